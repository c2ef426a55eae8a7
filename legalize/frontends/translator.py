"""Reads SPIR-V with the Khronos translator, and keeps what that would lose."""

from __future__ import annotations

from collections import Counter

from ..ir.module import Module
from ..ir.types import I32, PTR
from ..ir.values import Symbol, constant, unquoted
from ..support.diagnostics import Diagnostic, InputError
from ..target.spirv_numbers import Decoration, ExecutionMode, Opcode
from ..toolchain import tools
from ..toolchain.loading import load
from ..toolchain.spirv.binary import Binary, Op, read_string
from . import specialization, tool_paths
from .spirv_input import trusting_operands

#: These come back in a form that the back end knows.
_READ_RIGHTLY = (
    ExecutionMode.LocalSize,
    ExecutionMode.LocalSizeHint,
    ExecutionMode.VecTypeHint,
    ExecutionMode.ContractionOff,
    ExecutionMode.SubgroupSize,
)
_WITH_TYPE_NAMES = "--preserve-ocl-kernel-arg-type-metadata-through-string"
_HOW_TO_GET_ONE = (
    "install one with pip install 'igc-legalize[translator]', "
    "or name an llvm-spirv of version 19 to 22 with --translator=PATH"
)


def installed() -> str:
    """Raises `InputError`."""
    if not (found := tool_paths.translator()):
        message = "reading this SPIR-V takes the Khronos translator, and none is installed"
        raise InputError(Diagnostic(message, hint=_HOW_TO_GET_ONE))
    return found


def translated(binary: Binary, translator: str, seconds: float) -> str:
    """As IR. This changes `binary`. Raises `InputError`."""
    with trusting_operands():
        _name_kernels(binary)
        _store_initial_values(binary)
        modes = _take_modes(binary)
        constants = specialization.hide(binary)
    module = load(_bitcode(binary.encode(), translator, seconds)).module
    specialization.restore(module, constants)
    _restore_modes(module, modes)
    _drop_base_types(module)
    return module.format() if module.changed else module.text


def _bitcode(spirv: bytes, translator: str, seconds: float) -> bytes:
    with tools.scratch_folder() as folder:
        (folder / "in.spv").write_bytes(spirv)
        # The default spelling turns atomics on `double` into functions that do not exist.
        arguments = "-r", "--spirv-target-env=SPV-IR", _WITH_TYPE_NAMES, "in.spv", "-o", "out.bc"
        status, said = tools.run(translator, *arguments, seconds=seconds, folder=folder)
        if status or not (folder / "out.bc").exists():
            reason = said.partition("\n")[0][: tools.MAX_SAID] or tools.ending(status)
            hint = f"if spirv-val accepts it, {translator} may be too old; {_HOW_TO_GET_ONE}"
            raise InputError(Diagnostic(f"the translator cannot read this: {reason}", hint=hint))
        return (folder / "out.bc").read_bytes()


def _name_given_by(op: Op) -> bytes | None:
    if op.code == Opcode.Decorate and op.words[1] == Decoration.LinkageAttributes:
        return read_string(op.words[2:])[0]
    return read_string(op.words[1:])[0] if op.code == Opcode.Name else None


def _wrapped_functions(binary: Binary) -> dict[int, int]:
    """For each function that only passes its arguments on, the function that no other calls."""
    bodies: dict[int, list[Op]] = {}
    body: list[Op] = []
    for op in binary.ops:
        if op.code == Opcode.Function:
            body = bodies[op.words[1]] = []
        elif op.code not in (Opcode.Label, Opcode.Line, Opcode.NoLine):
            body.append(op)
    calls = Counter(words[2] for words in binary.listed(Opcode.FunctionCall))
    wrapped = {}
    for function, body in bodies.items():
        parameters = [op.words[1] for op in body if op.code == Opcode.FunctionParameter]
        match body[len(parameters) :]:
            case [Op(Opcode.FunctionCall, [_, _, callee, *arguments]), Op(Opcode.Return), _]:
                if arguments == parameters and calls[callee] == 1:
                    wrapped[function] = callee
    return wrapped


def _name_kernels(binary: Binary) -> None:
    """The translator names a kernel after its function. It also takes any other function of that
    name for the kernel's body, which is right only for the wrappers that it writes itself."""
    kernels, wrapped = binary.kernels(), _wrapped_functions(binary)
    functions = set(kernels.values())

    def misleads(op: Op) -> bool:
        if (name := _name_given_by(op)) is None:
            return False
        is_namesake = name in kernels and op.words[0] != wrapped.get(kernels[name])
        return is_namesake or op.words[0] in functions

    binary.ops = [op for op in binary.ops if not misleads(op)]


def _store_initial_values(binary: Binary) -> None:
    """Some translators make a function's initialized variable into one for the whole module."""
    constants, ops, stores = binary.decorated(Decoration.Constant), list[Op](), list[Op]()
    is_in_a_function = False
    for op in binary.ops:
        is_in_a_function |= op.code == Opcode.Function
        if op.code not in (Opcode.Variable, Opcode.Line, Opcode.NoLine):
            ops += stores
            stores.clear()
        is_initialized = is_in_a_function and op.code == Opcode.Variable and len(op.words) == 4
        if is_initialized and op.words[1] not in constants:
            stores.append(Op(Opcode.Store, [op.words[1], op.words[3]]))
            op = Op(op.code, op.words[:3])
        ops.append(op)
    binary.ops = ops


def _take_modes(binary: Binary) -> list[tuple[bytes, list[int]]]:
    """The translator drops some, and makes a mode for one width of float into one for all."""
    names = {function: name for name, function in binary.kernels().items()}

    def is_taken(op: Op) -> bool:
        is_mode = op.code == Opcode.ExecutionMode and op.words[0] in names
        return is_mode and op.words[1] not in _READ_RIGHTLY

    taken = [(names[op.words[0]], list(op.words[1:])) for op in filter(is_taken, binary.ops)]
    binary.ops = [op for op in binary.ops if not is_taken(op)]
    return taken


def _restore_modes(module: Module, modes: list[tuple[bytes, list[int]]]) -> None:
    if not modes:
        return
    metadata = module.metadata
    symbols = {unquoted(f.name): Symbol(PTR, "@" + f.name) for f in module.functions}
    added = [
        metadata.add_tuple(symbols[name], *(constant(I32, number) for number in numbers))
        for name, numbers in modes
    ]
    metadata.set_named("spirv.ExecutionMode", [*metadata.named("spirv.ExecutionMode"), *added])


def _drop_base_types(module: Module) -> None:
    """SPIR-V has none. The translator spells the IR's types, which would seem to have changed."""
    for function in module.functions:
        if node := function.attachment("kernel_arg_base_type"):
            suffix = function.signature.suffix
            function.signature.suffix = suffix.replace(f" !kernel_arg_base_type {node}", "")
            function.changed = True
