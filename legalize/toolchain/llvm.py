"""The one door to llvmlite.

Importing `llvmlite.binding` would be a quarter of a short run, so parsing, verifying and printing
call its library directly. Those symbols are private, and so its version is pinned.
"""

from __future__ import annotations

import ctypes
import os
import re
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from ctypes import byref, c_bool, c_char_p, c_size_t, c_void_p
from functools import cache
from typing import Any

import llvmlite
from llvmlite.utils import get_library_name

from ..support.diagnostics import Diagnostic, InputError
from ..support.isolation import side_by_side

_SYNTAX_ERROR = r"<string>:(\d+):(\d+): error: (.*)\n(.*)"
_SPIR_LAYOUT = (
    "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
    "-n8:16:32:64-G1"
)
_WORTH_A_FORK = 1 << 20
#: The garbage collector might free a context before its module, and crash.
_IN_USE: list[object] = []


def _library_path() -> str:
    return os.path.join(os.path.dirname(llvmlite.__file__), "binding", get_library_name())


@contextmanager
def loading_meanwhile() -> Iterator[None]:
    """Another core loads the library. `ctypes` itself would hold the interpreter's lock."""
    if os.name != "posix":
        yield
        return
    arguments = os.fsencode(_library_path()), os.RTLD_NOW
    loader = threading.Thread(target=ctypes.CDLL(None).dlopen, args=arguments)
    loader.start()
    yield
    loader.join()


@cache
def _library() -> Any:
    """Calls hold the interpreter's lock, as the binding's hold one of its own."""
    library = ctypes.PyDLL(_library_path())
    for name in ("ContextCreate", "ParseAssembly", "ParseBitcode"):
        getattr(library, "LLVMPY_" + name).restype = c_void_p
    library.LLVMPY_VerifyModule.restype = c_bool
    # Otherwise the parser aborts the process on a module that has debug info and fails to verify.
    library.LLVMPY_SetCommandLine(b"igc-legalize", b"-disable-auto-upgrade-debug-info")
    return library


def binding() -> Any:
    """For code generation. Call it before forking children that would each import it."""
    import llvmlite.binding

    _library()
    return llvmlite.binding


def _taken(string: c_char_p, size: int = -1) -> bytes:
    """The contents of a string that LLVM has allocated, which is then freed."""
    contents = ctypes.string_at(string, size)
    _library().LLVMPY_DisposeString(string)
    return contents


def _dispose(library: Any, module: c_void_p, context: c_void_p) -> None:
    library.LLVMPY_DisposeModule(module)
    library.LLVMPY_ContextDispose(context)


class ParsedModule:
    """A module that LLVM has parsed, in a context of its own."""

    def __init__(self, source: str | bytes, verify: bool = True) -> None:
        """`source` is text or bitcode. Raises `InputError`."""
        library, error = _library(), c_char_p()
        context = c_void_p(library.LLVMPY_ContextCreate())
        if isinstance(source, str):
            module = library.LLVMPY_ParseAssembly(context, source.encode(), byref(error))
        else:
            size = c_size_t(len(source))
            module = library.LLVMPY_ParseBitcode(context, source, size, byref(error))
        self._module, self._source_size = c_void_p(module), len(source)
        self.close = weakref.finalize(self, _dispose, library, self._module, context)
        if not module:
            said = _taken(error).decode(errors="replace").strip()
            raise InputError(_syntax_error(said) if isinstance(source, str) else _damaged(said))
        library.LLVMPY_SetModuleName(self._module, b"<string>")
        if verify and (fault := self.fault()):
            raise invalid(fault)

    def fault(self) -> Diagnostic | None:
        """The first thing that LLVM's verifier objects to."""
        message = c_char_p()
        is_broken = _library().LLVMPY_VerifyModule(self._module, byref(message))
        reason, *quoted = _taken(message).decode(errors="replace").strip().split("\n")
        if not is_broken:
            return None
        return Diagnostic(reason, quote=quoted[0].strip() if quoted else None)

    def text(self) -> str:
        text = c_char_p()
        _library().LLVMPY_PrintModuleToString(self._module, byref(text))
        return _taken(text).decode()

    def fault_and_text(self, may_fork: bool) -> tuple[Diagnostic | None, str]:
        """Verifying takes nearly half as long as printing, and can go on meanwhile."""
        if may_fork and self._source_size > _WORTH_A_FORK:
            return side_by_side(self.fault, self.text)
        return self.fault(), self.text()

    def bitcode(self) -> bytes:
        data, size = c_char_p(), c_size_t()
        _library().LLVMPY_WriteBitcodeToString(self._module, byref(data), byref(size))
        return _taken(data, size.value)


def invalid(fault: Diagnostic) -> InputError:
    return InputError(fault._replace(message=f"invalid IR: {fault.message}"))


def _syntax_error(message: str) -> Diagnostic:
    if found := re.search(_SYNTAX_ERROR, message):
        return Diagnostic(found[3], quote=found[4], line=int(found[1]), column=int(found[2]))
    return Diagnostic(message.removeprefix("<string>: error: "))


def _damaged(message: str) -> Diagnostic:
    hint = "the file is damaged, or was written by an LLVM newer than 22"
    return Diagnostic(f"unreadable bitcode: {message}", hint=hint)


def parse_for_caller(text: str, context: Any) -> Any:
    return binding().parse_assembly(text, context)


def target_machine(triple: str) -> Any:
    binding().initialize_all_targets()
    binding().initialize_all_asmprinters()
    return binding().Target.from_triple(triple).create_target_machine(opt=0)


def _for_machine(text: str, machine: Any, triple: str) -> Any:
    """A module that is never freed, which suits a child process."""
    _IN_USE.append(context := binding().create_context())
    _IN_USE.append(module := binding().parse_assembly(text, context))
    module.triple, module.data_layout = triple, str(machine.target_data)
    return module


def emit_spirv(text: str, triple: str, extensions: Sequence[str]) -> bytes:
    """Call this in a child process: the option is global, and the back end exits on an error."""
    if extensions:
        binding().set_option("igc-legalize", "--spirv-ext=" + ",".join(extensions))
    machine = target_machine(triple)
    return bytes(machine.emit_object(_for_machine(text, machine, triple)))


def compile_for_host(text: str, symbols: Mapping[str, int]) -> Any:
    """A JIT engine. Raises `InputError`. The symbols are registered for the whole process, so call
    this in a child."""
    ParsedModule(text).close()
    machine = target_machine(binding().get_process_triple())
    for name, address in symbols.items():
        if not binding().address_of_symbol(name):
            binding().add_symbol(name, address)
    engine = binding().create_mcjit_compiler(_for_machine(text, machine, machine.triple), machine)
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
    return ".".join(map(str, binding().llvm_version_info))
