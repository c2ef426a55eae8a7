"""The one door to llvmlite: parsing, verifying and printing."""

from __future__ import annotations

import re
import weakref
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import llvmlite.binding as binding

from ..support.diagnostics import Diagnostic, InputError

_SYNTAX_ERROR = re.compile(r"<string>:(\d+):(\d+): error: (.*)\n(.*)")
_SPIR_LAYOUT = (
    "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
    "-n8:16:32:64-G1"
)
#: An engine owns its module, whose context must outlive it, whenever the collector frees it.
_IN_USE_BY_ENGINES: list[object] = []


@cache
def _configure() -> None:
    # Otherwise the parser aborts the process on a module that has debug info and fails to verify.
    binding.set_option("igc-legalize", "-disable-auto-upgrade-debug-info")


def _message(error: RuntimeError | UnicodeDecodeError) -> str:
    """llvmlite fails to decode a message that quotes a name which is not UTF-8."""
    if isinstance(error, UnicodeDecodeError):
        return error.object.decode(errors="replace")
    return str(error)


def _dispose(module: Any, context: Any) -> None:
    module.close()
    context.close()


class ParsedModule:
    """A module that LLVM has parsed, in a context of its own."""

    def __init__(self, source: str | bytes, verify: bool = True) -> None:
        """`source` is text or bitcode. Raises `InputError`."""
        _configure()
        parse = binding.parse_assembly if isinstance(source, str) else binding.parse_bitcode
        context = binding.create_context()
        try:
            self.handle: Any = parse(source, context)
        except (RuntimeError, UnicodeDecodeError) as error:
            raise InputError(_parse_diagnostic(_message(error))) from None
        #: The garbage collector alone might free the context before its module, and crash.
        self.close = weakref.finalize(self, _dispose, self.handle, context)
        self.handle.name = "<string>"
        if verify and (fault := self.fault()):
            raise invalid(fault)

    def fault(self) -> Diagnostic | None:
        """The first thing that LLVM's verifier objects to."""
        try:
            self.handle.verify()
        except (RuntimeError, UnicodeDecodeError) as error:
            reason, *quoted = _message(error).strip().split("\n")
            return Diagnostic(reason, quote=quoted[0].strip() if quoted else None)
        return None

    def text(self) -> str:
        return str(self.handle)

    def bitcode(self) -> bytes:
        return bytes(self.handle.as_bitcode())


def invalid(fault: Diagnostic) -> InputError:
    return InputError(fault._replace(message=f"invalid IR: {fault.message}"))


def _parse_diagnostic(message: str) -> Diagnostic:
    if found := _SYNTAX_ERROR.search(message):
        return Diagnostic(found[3], quote=found[4], line=int(found[1]), column=int(found[2]))
    heading, _, reason = message.strip().partition("\n")
    if "bitcode" in heading:
        hint = "the file is damaged, or was written by an LLVM newer than 22"
        return Diagnostic(f"unreadable bitcode: {reason}", hint=hint)
    return Diagnostic(reason.removeprefix("<string>: error: ") or heading)


def parse_for_caller(text: str, context: Any) -> Any:
    return binding.parse_assembly(text, context)


def target_machine(triple: str) -> Any:
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    return binding.Target.from_triple(triple).create_target_machine(opt=0)


def emit_spirv(text: str, triple: str, extensions: Sequence[str]) -> bytes:
    """Call this in a child process: the option is global, and the back end exits on an error."""
    if extensions:
        binding.set_option("igc-legalize", "--spirv-ext=" + ",".join(extensions))
    machine, parsed = target_machine(triple), ParsedModule(text)
    module = parsed.handle
    module.triple, module.data_layout = triple, str(machine.target_data)
    return bytes(machine.emit_object(module))


def compile_for_host(text: str, symbols: Mapping[str, int]) -> Any:
    """A JIT engine. The symbols are registered for the whole process, so call this in a child."""
    machine, parsed = target_machine(binding.get_process_triple()), ParsedModule(text)
    _IN_USE_BY_ENGINES.append(parsed.close.detach())
    parsed.handle.triple, parsed.handle.data_layout = machine.triple, str(machine.target_data)
    for name, address in symbols.items():
        if not binding.address_of_symbol(name):
            binding.add_symbol(name, address)
    engine = binding.create_mcjit_compiler(parsed.handle, machine)
    engine.finalize_object()
    return engine


def default_layout(triple: str) -> str:
    """The data layout that `opt` would give a module that has none; empty if it is unknown."""
    architecture = triple.partition("-")[0]
    if architecture == "spir" or architecture.startswith("spirv32"):
        return "e-p:32:32-" + _SPIR_LAYOUT
    if architecture.startswith(("spir64", "spirv64")):
        return "e-" + _SPIR_LAYOUT
    try:
        return str(target_machine(triple).target_data) if triple else ""
    except RuntimeError:
        return ""


def version() -> str:
    return ".".join(map(str, binding.llvm_version_info))
