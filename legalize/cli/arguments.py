"""The command line of `igc-legalize`."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial

from ..driver.options import FORMATS, LANGUAGES, TOOL_TIMEOUT, Options, listed
from ..support.diagnostics import Diagnostic, nearest
from ..target.profile import DEFAULT_WIDTHS, INLINE_BUDGET

_EPILOG = """\
exit status: 0 done, 1 bad or unsupported input, 2 usage, 3 internal error

examples:
  igc-legalize in.ll -o out.ll
  igc-legalize in.spv --mcpu=dg2 -o out.spv
  igc-legalize k.cl -DN=4 --mcpu=dg2 -o k.spv
  igc-legalize --mcpu=dg2 --sycl-tools=tools && icpx -fsycl -Btools a.cpp
  igc-legalize in.ll --device=dg2,pvc --emit=native -o k.bin
  igc-legalize in.ll --explain --check -o out.ll
  igc-legalize *.ll --out-dir legal -j 8"""


def _positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 6 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above zero")
    return int(text)


def _listed(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def _widths(text: str) -> list[int]:
    return list(map(_positive, _listed(text)))


def _device_names(text: str) -> list[str]:
    """An unset variable in a script must not pass for a device that has everything."""
    if not (names := listed(text)):
        raise argparse.ArgumentTypeError("no device is named")
    return names


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="igc-legalize",
        usage="%(prog)s [INPUT ...] [-o FILE] [options]",
        description="Rewrite a kernel to use only the types that SPIR-V and Intel GPUs have.",
        epilog=_EPILOG,
        # Each option makes a formatter, and without a width that imports `shutil` to ask for one.
        formatter_class=partial(argparse.HelpFormatter, width=80),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "inputs",
        nargs="*",
        metavar="INPUT",
        help="LLVM IR, SPIR-V or OpenCL C (default: standard input)",
    )
    add("--version", action="store_true", help="print the version and exit")

    add = parser.add_argument_group("reading the input").add_argument
    add(
        "--entry",
        dest="entries",
        action="append",
        default=[],
        metavar="NAME",
        help="keep only this function and what it needs; may be repeated",
    )
    add("--translator", default="", metavar="PATH", help="the llvm-spirv that reads SPIR-V")

    add = parser.add_argument_group("compiling OpenCL C (-cl-* goes to clang too)").add_argument
    add("-x", dest="language", choices=LANGUAGES, default="", help="default: from the input's name")
    add("--clang", default="", metavar="PATH", help="the clang that compiles it")
    for flag, name, meaning in (
        ("-D", "NAME[=VALUE]", "define a macro"),
        ("-I", "DIR", "look here for headers"),
    ):
        add(
            flag,
            dest="clang_options",
            type=flag.__add__,
            action="append",
            default=[],
            metavar=name,
            help=meaning,
        )
    add("-g", dest="clang_options", action="append_const", const="-g", help="keep source lines")

    add = parser.add_argument_group("building SYCL").add_argument
    add("--sycl-tools", metavar="DIR", help="write the tools for `icpx -fsycl -BDIR`, and exit")

    add = parser.add_argument_group("writing the output").add_argument
    add("-o", dest="output", metavar="FILE", help="default: standard output")
    add("-S", action="store_true", help="write text, whatever the output is called")
    add("--emit", choices=FORMATS, help="default: from the output's extension")
    add("--llvm-version", type=int, metavar="15..22", help="write text that this LLVM reads")
    add("--out-dir", metavar="DIR", help="write each input's result here")
    add("-j", "--jobs", type=_positive, metavar="N", help="with --out-dir (default: every core)")
    add("--native-output", metavar="FILE", help="also write ocloc's binary here")

    add = parser.add_argument_group("describing the device").add_argument
    for flag, destination, meaning in (
        ("--mcpu", "mcpu", "take the floats, SPIR-V version and extensions of a device"),
        ("--device", "devices", "the same, and build the result with ocloc"),
    ):
        add(
            flag,
            dest=destination,
            type=_device_names,
            action="extend",
            default=[],
            metavar="dg2,pvc",
            help=meaning,
        )
    add(
        "--ocloc-options",
        default="",
        metavar="'-cl-...'",
        help="build options for ocloc, after an equals sign",
    )
    add("--list-devices", action="store_true", help="list the devices and what they have")
    add(
        "--legal-widths",
        dest="widths",
        type=_widths,
        default=DEFAULT_WIDTHS,
        metavar="LIST",
        help="the device's integers: 8,16,32,64 (default) or 8,16,32",
    )
    add(
        "--keep-width",
        dest="kept_widths",
        type=_positive,
        action="append",
        default=[],
        metavar="BITS",
        help="treat this width as legal; may be repeated",
    )
    add(
        "--legal-floats",
        dest="floats",
        type=listed,
        metavar="LIST",
        help="the device's floats, such as half,float; the others are computed in software",
    )
    add(
        "--unsupported",
        choices=["error", "keep"],
        default="error",
        help="what to do with an instruction that cannot be rewritten, as a 128-bit atomic",
    )
    add(
        "--inline-budget",
        type=int,
        default=INLINE_BUDGET,
        metavar="N",
        help="the instructions that a driver may add by inlining routines (default: %(default)s)",
    )

    add = parser.add_argument_group("making SPIR-V").add_argument
    add(
        "--spirv-ext",
        dest="spirv_extensions",
        type=_listed,
        action="extend",
        default=[],
        metavar="+NAME,-NAME",
        help="allow or forbid extensions; +all allows nearly every one",
    )
    add(
        "--spirv-version",
        "--spirv-max-version",
        metavar="1.0..1.6",
        help="default: 1.4, or the device's",
    )
    add(
        "--validate",
        action=argparse.BooleanOptionalAction,
        help="check the result with spirv-val; by default SPIR-V is checked if that is on PATH",
    )
    add(
        "--tool-timeout",
        type=float,
        default=TOOL_TIMEOUT,
        metavar="SECONDS",
        help="for each run of an outside tool, such as ocloc (default: %(default)s)",
    )

    add = parser.add_argument_group("choosing passes (as in opt, one dash will do)").add_argument
    add("--passes", "-passes", metavar="A,B<OPTION=VALUE>", help="the pipeline")
    add(
        "--load-pass-plugin",
        "-load-pass-plugin",
        dest="plugins",
        action="append",
        default=[],
        metavar="FILE.py",
        help="take passes from a Python file",
    )
    for name, meaning in (
        ("list-passes", "list the passes and their options"),
        ("print-after-all", "print the module after each pass"),
        ("verify-each", "verify the module after each pass"),
        ("time-passes", "print the time that each pass takes"),
        ("stats", "print counts of what the passes did"),
    ):
        add("--" + name, "-" + name, action="store_true", help=meaning)

    add = parser.add_argument_group("seeing what happened").add_argument
    add("--explain", action="store_true", help="show each illegal type, its fate and its places")
    add(
        "--verify-only",
        action="store_true",
        help="only list illegal types and what SPIR-V output would refuse; exit 1 if there are any",
    )
    add("-w", dest="hides_warnings", action="store_true", help="show no warnings")
    add("--check", action="store_true", help="compare the result with the input, as igc-check does")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    return parser


def parse(argv: Sequence[str] | None) -> tuple[argparse.Namespace, Options]:
    """Exits with status 2 on bad usage."""
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    arguments.clang_options += [word for word in rest if word.startswith("-cl-")]
    rest = [word for word in rest if not word.startswith("-cl-")]
    for word in rest:
        if word.startswith("-") and word != "-":
            known = parser._option_string_actions
            parser.error(
                f"unknown option {word}; {nearest(word.partition('=')[0], known, 'see --help')}"
            )
    arguments.inputs = arguments.inputs + rest or ["-"]
    if arguments.out_dir and (arguments.output or "-" in arguments.inputs):
        parser.error("--out-dir takes named inputs, and no -o")
    if arguments.out_dir and arguments.native_output:
        parser.error("--native-output is one file; with --out-dir, use --emit=native")
    if native := arguments.native_output:
        if arguments.verify_only:
            parser.error("--verify-only writes nothing, and so takes no --native-output")
        if os.path.realpath(native) == os.path.realpath(arguments.output or "-"):
            parser.error("--native-output needs a file of its own")
    if arguments.inputs[1:] and not (arguments.out_dir or arguments.verify_only):
        parser.error("several inputs need --out-dir")
    if arguments.S and arguments.emit not in (None, "ll"):
        parser.error(f"-S contradicts --emit={arguments.emit}")
    if arguments.sycl_tools and (arguments.inputs != ["-"] or arguments.output or arguments.emit):
        parser.error("--sycl-tools takes no input or output; the build supplies them")
    arguments.names_a_format = bool(arguments.emit or arguments.S)
    arguments.path, arguments.is_in_a_build = "", False
    arguments.output = arguments.output or "-"
    extension = "" if arguments.S else os.path.splitext(arguments.output)[1].lower()
    arguments.emit = arguments.emit or {".bc": "bc", ".spv": "spirv"}.get(extension, "ll")
    is_silent = arguments.names_a_format or arguments.hides_warnings or arguments.verify_only
    if extension == ".bin" and not is_silent:
        hint = "for a GPU's binary pass --emit=native; -S says that text is meant"
        warning = Diagnostic(f"{arguments.output} will hold LLVM IR as text", "warning", hint=hint)
        print(warning.format(parser.prog), file=sys.stderr)
    arguments.keeps_native = bool(arguments.native_output)
    if (
        arguments.emit != "ll"
        and arguments.output == "-"
        and not arguments.out_dir
        and os.isatty(1)
    ):
        parser.error("the output is binary; name a file with -o")
    return arguments, Options(*(getattr(arguments, field) for field in Options._fields))
