"""The one door to llvmlite.

Importing `llvmlite.binding` would be a quarter of a short run, so all but the JIT calls its library
directly. Those symbols are private, and so its version is pinned.
"""

from __future__ import annotations

import ctypes
import os
import re
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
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
_RETURN_POINTERS = """
    ContextCreate ParseAssembly ParseBitcode GetTargetFromTriple CreateTargetMachine
    CreateTargetMachineData TargetMachineEmitToMemory GetBufferStart
""".split()
_WORTH_A_FORK = 1 << 20
#: A child frees nothing: that takes time, and freeing a context before its module would crash.
_IN_USE: list[object] = []


def _library_path() -> str:
    return os.path.join(os.path.dirname(llvmlite.__file__), "binding", get_library_name())


@contextmanager
def loading_meanwhile() -> Iterator[None]:
    """Another core loads the library. `ctypes` itself would hold the interpreter's lock."""
    with ExitStack() as stack:
        if os.name == "posix":
            arguments = os.fsencode(_library_path()), os.RTLD_NOW
            loader = threading.Thread(target=ctypes.CDLL(None).dlopen, args=arguments)
            with suppress(RuntimeError):  # without room for a thread, its first use loads it
                loader.start()
                stack.callback(loader.join)
        yield


@cache
def _library() -> Any:
    """Calls hold the interpreter's lock, as the binding's hold one of its own."""
    library = ctypes.PyDLL(_library_path())
    for name in _RETURN_POINTERS:
        getattr(library, "LLVMPY_" + name).restype = c_void_p
    library.LLVMPY_VerifyModule.restype = c_bool
    library.LLVMPY_GetBufferSize.restype = c_size_t
    # Otherwise the parser aborts the process on a module that has debug info and fails to verify.
    library.LLVMPY_SetCommandLine(b"igc-legalize", b"-disable-auto-upgrade-debug-info")
    return library


def binding() -> Any:
    """For the JIT. Call it before forking children that would each import it."""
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

    def object_code(self, triple: str) -> bytes:
        """This changes the module."""
        library, machine, error = _library(), _machine(triple), c_char_p()
        assert machine
        library.LLVMPY_SetTarget(self._module, triple.encode())
        library.LLVMPY_SetDataLayout(self._module, _layout(machine))
        code = library.LLVMPY_TargetMachineEmitToMemory(machine, self._module, True, byref(error))
        if not (buffer := c_void_p(code)):
            raise RuntimeError(_taken(error).decode(errors="replace"))
        start, size = library.LLVMPY_GetBufferStart(buffer), library.LLVMPY_GetBufferSize(buffer)
        contents = ctypes.string_at(start, size)
        library.LLVMPY_DisposeMemoryBuffer(buffer)
        return contents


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


@cache
def _machine(triple: str) -> c_void_p | None:
    """It does not optimize. None if LLVM has no such target."""
    library, error = _library(), c_char_p()
    for part in ("TargetInfos", "Targets", "TargetMCs", "AsmPrinters"):
        getattr(library, "LLVMPY_InitializeAll" + part)()
    target = c_void_p(library.LLVMPY_GetTargetFromTriple(triple.encode(), byref(error)))
    if not target:
        _taken(error)
        return None
    processor = features = abi = b""
    level, models, prints_code, is_jit = 0, (b"default", b"jitdefault"), False, False
    machine = library.LLVMPY_CreateTargetMachine(
        target, triple.encode(), processor, features, level, *models, prints_code, is_jit, abi
    )
    return c_void_p(machine) or None


def _layout(machine: c_void_p) -> bytes:
    library, text = _library(), c_char_p()
    data = c_void_p(library.LLVMPY_CreateTargetMachineData(machine))
    library.LLVMPY_CopyStringRepOfTargetData(data, byref(text))
    library.LLVMPY_DisposeTargetData(data)
    return _taken(text)


def emit_spirv(text: str, triple: str, extensions: Sequence[str]) -> bytes:
    """Call this in a child process: the option is global, and the back end exits on an error."""
    if extensions:
        option = "--spirv-ext=" + ",".join(extensions)
        _library().LLVMPY_SetCommandLine(b"igc-legalize", option.encode())
    _IN_USE.append(module := ParsedModule(text, verify=False))
    return module.object_code(triple)


def compile_for_host(text: str, symbols: Mapping[str, int]) -> Any:
    """A JIT engine. Raises `InputError`. The symbols are registered for the whole process, so call
    this in a child."""
    ParsedModule(text).close()
    llvm = binding()
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(opt=0)
    for name, address in symbols.items():
        if not llvm.address_of_symbol(name):
            llvm.add_symbol(name, address)
    _IN_USE.append(context := llvm.create_context())
    _IN_USE.append(module := llvm.parse_assembly(text, context))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


def default_layout(triple: str) -> str:
    """The data layout that `opt` would give a module that has none; empty if it is unknown."""
    architecture = triple.partition("-")[0]
    if architecture == "spir" or architecture.startswith("spirv32"):
        return "e-p:32:32-" + _SPIR_LAYOUT
    if architecture.startswith(("spir64", "spirv64")):
        return "e-" + _SPIR_LAYOUT
    machine = _machine(triple) if triple else None
    return _layout(machine).decode() if machine else ""


def version() -> str:
    return ".".join(map(str, binding().llvm_version_info))
