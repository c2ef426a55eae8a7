"""The `igc-legalize` command."""

from __future__ import annotations

import argparse
import gc
import os
import signal
import sys
from collections.abc import Sequence

from . import __version__, files
from .diagnostics import Diagnostic, InputError, LegalizeError, UsageError, format_all
from .isolation import ChildDiedError, isolated

_EXAMPLES = """\
examples:
  igc-legalize in.ll -o out.ll
  clang --target=spirv64 -O2 -S -emit-llvm k.cl -o - | igc-legalize -o k.spv --validate
  igc-legalize in.ll --legal-widths=8,16,32 --llvm-version=15 > out.ll
  igc-legalize in.bc -o out.bc --keep-width=4 --unsupported=keep

exit status: 0 done, 1 bad or unsupported input, 2 usage, 3 internal error"""
_FORMATS = {".bc": "bc", ".spv": "spirv"}
_WIDTH_SETS = ("8,16,32,64", "8,16,32")


def _width(text: str) -> int:
    if not text.isdecimal() or len(text) > 6 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a width in bits")
    return int(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _width_set(text: str) -> list[int]:
    widths = sorted(set(map(_width, _names(text))))
    if ",".join(map(str, widths)) not in _WIDTH_SETS:
        raise argparse.ArgumentTypeError(f"the supported sets are {' and '.join(_WIDTH_SETS)}")
    return widths


def _extensions(text: str) -> list[str]:
    for entry in _names(text):
        if entry[0] not in "+-" or not entry[1:].isidentifier():
            raise argparse.ArgumentTypeError(f"{entry!r} is not +NAME or -NAME")
    return _names(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="igc-legalize",
        description="Rewrite LLVM IR to use only the types that SPIR-V and Intel GPUs have.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("input", nargs="?", default="-", help="text or bitcode (default: standard input)")
    add("-o", dest="output", metavar="FILE", default="-", help="default: standard output")
    add("-S", action="store_true", help="write text, whatever the output is called")
    add("--emit", choices=["ll", "bc", "spirv"], help="default: from the output's extension")
    add(
        "-passes",
        "--passes",
        type=_names,
        metavar="A,B",
        help="default: type-legalizer, and for SPIR-V spirv-prepare",
    )
    add(
        "--legal-widths",
        type=_width_set,
        default=_WIDTH_SETS[0],
        metavar="LIST",
        help=f"the device's integers: {' (default) or '.join(_WIDTH_SETS)}",
    )
    add(
        "--keep-width",
        type=_width,
        action="append",
        default=[],
        metavar="BITS",
        help="treat this integer width as legal; may be repeated",
    )
    add(
        "--unsupported",
        choices=["error", "keep"],
        default="error",
        help="what to do where the width is part of the meaning, as in a 128-bit atomic",
    )
    add(
        "--llvm-version",
        type=int,
        choices=range(15, 23),
        metavar="15..22",
        help="write text that this LLVM reads",
    )
    add = parser.add_argument_group("SPIR-V").add_argument
    add(
        "--spirv-ext",
        type=_extensions,
        action="extend",
        default=[],
        metavar="+NAME,-NAME",
        help="allow or forbid extensions; +all allows every one",
    )
    add(
        "--spirv-version",
        "--spirv-max-version",
        choices=[f"1.{minor}" for minor in range(7)],
        metavar="1.0..1.6",
        help="default: 1.4",
    )
    add("--validate", action="store_true", help="check the result with spirv-val")
    add("--device", help="check that ocloc builds the result for this Intel GPU, such as dg2")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def _convert(source: bytes, arguments: argparse.Namespace) -> tuple[bytes, Sequence[Diagnostic]]:
    gc.disable()  # the IR is one large graph that lives until the process ends
    from .pipeline import Options, transform

    options = Options(
        passes=arguments.passes,
        widths=arguments.legal_widths,
        kept_widths=arguments.keep_width,
        keep_unsupported=arguments.unsupported == "keep",
        for_spirv=arguments.emit == "spirv" or arguments.validate or bool(arguments.device),
        emit=arguments.emit,
        llvm_version=arguments.llvm_version or 22,
    )
    result = transform(source, options)
    data = _spirv(result.text, arguments) if options.for_spirv else b""
    if arguments.emit == "bc":
        data = result.module.bitcode()
    elif arguments.emit == "ll" and options.llvm_version < 22:
        from .downgrade import downgrade

        data = downgrade(result.text, options.llvm_version).encode()
    elif arguments.emit == "ll":
        data = result.text.encode()
    return data, result.diagnostics


def _spirv(text: str, arguments: argparse.Namespace) -> bytes:
    from . import spirv

    binary = spirv.emit(text, arguments.spirv_version, arguments.spirv_ext)
    if arguments.validate:
        spirv.validate(binary)
    if arguments.device:
        spirv.build(binary, arguments.device)
    return binary


def _run(arguments: argparse.Namespace) -> None:
    try:
        source = files.read(arguments.input)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot read the input: {error.strerror}")) from None
    try:
        data, warnings = isolated(lambda: _convert(source, arguments))
    except ChildDiedError as death:
        hint = "the input may be damaged, or need more memory than there is"
        raise InputError(Diagnostic(f"LLVM stopped on this input: {death}", hint=hint)) from None
    _show(warnings, arguments)
    try:
        files.write(arguments.output, data)
    except BrokenPipeError:
        raise InputError from None  # the reader has left, as `head` does: nobody to tell
    except OSError as error:
        message = f"cannot write {arguments.output!r}: {error.strerror}"
        raise InputError(Diagnostic(message)) from None


def _show(diagnostics: Sequence[Diagnostic], arguments: argparse.Namespace) -> None:
    if diagnostics:
        path = "<stdin>" if arguments.input == "-" else arguments.input
        colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
        print(format_all(diagnostics, path, colour), file=sys.stderr)


def _settle_format(arguments: argparse.Namespace) -> None:
    if arguments.S and arguments.emit not in (None, "ll"):
        raise UsageError(Diagnostic(f"-S contradicts --emit={arguments.emit}"))
    extension = "" if arguments.S else os.path.splitext(arguments.output)[1].lower()
    arguments.emit = arguments.emit or _FORMATS.get(extension, "ll")
    if arguments.llvm_version and arguments.emit != "ll":
        hint = "write text, and assemble it with that version's llvm-as"
        raise UsageError(Diagnostic("--llvm-version applies only to text", hint=hint))
    if arguments.emit != "ll" and arguments.output == "-" and os.isatty(1):
        raise UsageError(Diagnostic("the output is binary", hint="name a file with -o"))


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        from .llvm import version

        print(f"igc-legalize {__version__} (LLVM {version()})")
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _settle_format(arguments)
        _run(arguments)
    except UsageError as error:
        print(format_all(error.diagnostics, parser.prog), file=sys.stderr)
        return error.exit_status
    except LegalizeError as error:
        _show(error.diagnostics, arguments)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    return 0
