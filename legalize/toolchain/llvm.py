"""The one door to llvmlite.

Importing `llvmlite.binding` would be a quarter of a short run, so all but the JIT calls its library
directly. Those symbols are private, and so its version is pinned.
"""

from __future__ import annotations

import ctypes
import os
import re
import weakref
from collections.abc import Mapping, Sequence
from ctypes import POINTER, byref, c_bool, c_char_p, c_int, c_size_t, c_void_p
from functools import cache
from types import SimpleNamespace
from typing import Any

import llvmlite
from llvmlite.utils import get_library_name

from ..support.diagnostics import Diagnostic, InputError

_SYNTAX_ERROR = r"<string>:(\d+):(\d+): error: (.*)\n(.*)"
_SPIR_LAYOUT = (
    "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
    "-n8:16:32:64-G1"
)
_OUT = POINTER(c_char_p)
_TARGET_PARTS = [
    f"InitializeAll{part}s" for part in ("TargetInfo", "Target", "TargetMC", "AsmPrinter")
]
#: The result and the parameters of each `LLVMPY_` function, as in llvmlite's `ffi/` folder.
_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    **dict.fromkeys(_TARGET_PARTS, (None,)),
    "ContextCreate": (c_void_p,),
    "ContextDispose": (None, c_void_p),
    "CopyStringRepOfTargetData": (None, c_void_p, _OUT),
    "CreateTargetMachine": (
        *(c_void_p, c_void_p, c_char_p, c_char_p, c_char_p),
        *(c_int, c_char_p, c_char_p, c_int, c_int, c_char_p),
    ),
    "CreateTargetMachineData": (c_void_p, c_void_p),
    "DisposeMemoryBuffer": (None, c_void_p),
    "DisposeModule": (None, c_void_p),
    "DisposeString": (None, c_char_p),
    "DisposeTargetData": (None, c_void_p),
    "GetBufferSize": (c_size_t, c_void_p),
    "GetBufferStart": (c_void_p, c_void_p),
    "GetTargetFromTriple": (c_void_p, c_char_p, _OUT),
    "ParseAssembly": (c_void_p, c_void_p, c_char_p, _OUT),
    "ParseBitcode": (c_void_p, c_void_p, c_char_p, c_size_t, _OUT),
    "PrintModuleToString": (None, c_void_p, _OUT),
    "SetCommandLine": (None, c_char_p, c_char_p),
    "SetDataLayout": (None, c_void_p, c_char_p),
    "SetModuleName": (None, c_void_p, c_char_p),
    "SetTarget": (None, c_void_p, c_char_p),
    "TargetMachineEmitToMemory": (c_void_p, c_void_p, c_void_p, c_int, _OUT),
    "VerifyModule": (c_bool, c_void_p, _OUT),
    "WriteBitcodeToString": (None, c_void_p, _OUT, POINTER(c_size_t)),
}
#: A child frees nothing: that takes time, and freeing a context before its module would crash.
_IN_USE: list[object] = []


@cache
def _library() -> Any:
    """Calls hold the interpreter's lock, as the binding's hold one of its own."""
    path = os.path.join(os.path.dirname(llvmlite.__file__), "binding", get_library_name())
    loaded, functions = ctypes.PyDLL(path), SimpleNamespace()
    for name, (result, *parameters) in _PROTOTYPES.items():
        prototype = ctypes.PYFUNCTYPE(result, *parameters)
        setattr(functions, name, prototype(("LLVMPY_" + name, loaded)))
    # Otherwise the parser aborts the process on a module that has debug info and fails to verify.
    functions.SetCommandLine(b"igc-legalize", b"-disable-auto-upgrade-debug-info")
    return functions


def binding() -> Any:
    """For the JIT. Call it before forking children that would each import it."""
    import llvmlite.binding

    _library()
    return llvmlite.binding


def _taken(string: c_char_p, size: int = -1) -> bytes:
    """The contents of a string that LLVM has allocated, which is then freed."""
    contents = ctypes.string_at(string, size)
    _library().DisposeString(string)
    return contents


def _dispose(library: Any, module: int | None, context: int) -> None:
    library.DisposeModule(module)
    library.ContextDispose(context)


class ParsedModule:
    """A module that LLVM has parsed, in a context of its own."""

    def __init__(self, source: str | bytes, verify: bool = True) -> None:
        """`source` is text or bitcode. Raises `InputError`."""
        library, error = _library(), c_char_p()
        context = library.ContextCreate()
        if isinstance(source, str):
            module = library.ParseAssembly(context, source.encode(), byref(error))
        else:
            module = library.ParseBitcode(context, source, len(source), byref(error))
        self._module = module
        self.close = weakref.finalize(self, _dispose, library, self._module, context)
        if not module:
            said = _taken(error).decode(errors="replace").strip()
            raise InputError(_syntax_error(said) if isinstance(source, str) else _damaged(said))
        library.SetModuleName(self._module, b"<string>")
        if verify and (fault := self.fault()):
            raise invalid(fault)

    def fault(self) -> Diagnostic | None:
        """The first thing that LLVM's verifier objects to."""
        message = c_char_p()
        is_broken = _library().VerifyModule(self._module, byref(message))
        reason, *quoted = _taken(message).decode(errors="replace").strip().split("\n")
        if not is_broken:
            return None
        return Diagnostic(reason, quote=quoted[0].strip() if quoted else None)

    def text(self) -> str:
        text = c_char_p()
        _library().PrintModuleToString(self._module, byref(text))
        return _taken(text).decode()

    def bitcode(self) -> bytes:
        data, size = c_char_p(), c_size_t()
        _library().WriteBitcodeToString(self._module, byref(data), byref(size))
        return _taken(data, size.value)

    def object_code(self, triple: str) -> bytes:
        """This changes the module."""
        library, machine, error = _library(), _machine(triple), c_char_p()
        assert machine
        library.SetTarget(self._module, triple.encode())
        library.SetDataLayout(self._module, _layout(machine))
        buffer = library.TargetMachineEmitToMemory(machine, self._module, True, byref(error))
        if not buffer:
            raise RuntimeError(_taken(error).decode(errors="replace"))
        start, size = library.GetBufferStart(buffer), library.GetBufferSize(buffer)
        contents = ctypes.string_at(start, size)
        library.DisposeMemoryBuffer(buffer)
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
def _machine(triple: str) -> int | None:
    """It does not optimize. None if LLVM has no such target."""
    library, error = _library(), c_char_p()
    for part in _TARGET_PARTS:
        getattr(library, part)()
    target = library.GetTargetFromTriple(triple.encode(), byref(error))
    if not target:
        _taken(error)
        return None
    processor = features = abi = b""
    level, models, prints_code, is_jit = 0, (b"default", b"jitdefault"), False, False
    machine: int | None = library.CreateTargetMachine(
        target, triple.encode(), processor, features, level, *models, prints_code, is_jit, abi
    )
    return machine


def _layout(machine: int) -> bytes:
    library, text = _library(), c_char_p()
    data = library.CreateTargetMachineData(machine)
    library.CopyStringRepOfTargetData(data, byref(text))
    library.DisposeTargetData(data)
    return _taken(text)


def emit_spirv(text: str, triple: str, extensions: Sequence[str]) -> bytes:
    """Call this in a child process: the option is global, and the back end exits on an error."""
    if extensions:
        option = "--spirv-ext=" + ",".join(extensions)
        _library().SetCommandLine(b"igc-legalize", option.encode())
    _IN_USE.append(module := ParsedModule(text, verify=False))
    return module.object_code(triple)


def compile_for_host(text: str, symbols: Mapping[str, int]) -> Any:
    """A JIT engine. Raises `InputError`. The symbols are registered for the whole process, so call
    this in a child."""
    ParsedModule(text).close()
    llvm = binding()
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    # Without this, x86 computes with `half` by calling a library that the process may lack.
    features = "+f16c" if llvm.get_host_cpu_features().get("f16c") else ""
    target = llvm.Target.from_triple(llvm.get_process_triple())
    machine = target.create_target_machine(features=features, opt=0)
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
