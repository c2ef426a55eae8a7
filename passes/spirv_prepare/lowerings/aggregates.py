"""The back end moves structs and arrays only through memory, calls and member access."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

from legalize.ir.builder import Builder
from legalize.ir.editing import replace_uses, sweep
from legalize.ir.instructions import Access, Block, Instruction, MemberAccess, Phi
from legalize.ir.layout import offset_alignment
from legalize.ir.symbols import Function
from legalize.ir.types import (
    VOID,
    ArrayType,
    StructType,
    Type,
    VectorType,
    is_aggregate,
    member_type,
    member_types,
)
from legalize.ir.values import ConstantAggregate, Undefined, Value
from legalize.support.diagnostics import UnsupportedError
from legalize.target.profile import BACK_END

from ..reshaping.variables import zero_filled
from ..table import Device, DeviceBuilder, Table

table = Table()

Path = Sequence[int]
_MOST_TEXT = 1 << 23


def leaves(ty: Type, path: tuple[int, ...] = ()) -> Iterator[tuple[Path, Type]]:
    """The index path and type of each scalar or vector in `ty`."""
    if is_aggregate(ty):
        for at, member in enumerate(member_types(ty)):
            yield from leaves(member, (*path, at))
    else:
        yield path, ty


def _paths(ty: Type) -> list[Path]:
    """For code that goes member by member, and spells out the type each time."""
    paths = [path for path, _ in leaves(ty)]
    if len(paths) * len(ty.text) > _MOST_TEXT:
        raise UnsupportedError(
            f"a value of {len(paths):,} members has too long a literal type to take apart",
            hint="name the struct, or keep it in memory",
        )
    return paths


def assemble(b: Builder, ty: Type, leaf: Callable[[Path], Value]) -> Value:
    result: Value = Undefined(ty)
    for path in _paths(ty):
        result = b.insert_value(result, leaf(path), *path)
    return result


def _gives_aggregate(device: Device, i: Instruction) -> bool:
    return is_aggregate(i.type)


@table.lowers("select", when=_gives_aggregate, needed_by=BACK_END)
def select_each_member(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on a `select` of an aggregate."""
    condition, x, y = i.operands
    chooser = b.freeze(condition)
    return assemble(
        b, i.type, lambda at: b.select(chooser, b.extract_value(x, *at), b.extract_value(y, *at))
    )


@table.lowers("freeze", when=_gives_aggregate, needed_by=BACK_END)
def freeze_each_member(b: DeviceBuilder, i: Instruction) -> Value:
    """The back end dies on a `freeze` of an aggregate."""
    return assemble(b, i.type, lambda at: b.freeze(b.extract_value(i.operands[0], *at)))


def _is_roundabout(device: Device, i: Instruction) -> bool:
    source = i.operands[0]
    return is_aggregate(i.type) or (
        isinstance(source, MemberAccess) and source.opcode == "extractvalue"
    )


@table.lowers("extractvalue", when=_is_roundabout, needed_by=BACK_END)
def extract_by_full_path(b: DeviceBuilder, i: MemberAccess) -> Value:
    """The back end dies on an `extractvalue` that yields an aggregate."""

    def leaf(path: Path) -> Value:
        return b.extract_value(i.operands[0], *i.path, *path)

    return assemble(b, i.type, leaf) if is_aggregate(i.type) else leaf(())


def phi_for_each_member(function: Function) -> None:
    """The back end dies on a `phi` of an aggregate."""
    if not any(is_aggregate(phi.type) for block in function.blocks for phi in block.phis()):
        return
    used = {operand for i in function.instructions() for operand in i.operands}
    unused_in_the_input = [i for i in function.instructions() if i not in used]
    rebuilt: dict[Value, Value] = {}
    for block in function.blocks:
        phis, split, scratch = list(block.phis()), list[Instruction](), Builder(Block())
        for phi in (phi for phi in phis if is_aggregate(phi.type)):
            members = {path: _member_phi(phi, path) for path in _paths(phi.type)}
            rebuilt[phi] = assemble(scratch, phi.type, members.__getitem__)
            split += members.values()
        kept = [phi for phi in phis if phi not in rebuilt]
        block.instructions[: len(phis)] = [*split, *kept, *scratch.block.instructions]
    replace_uses(function.blocks, rebuilt)
    sweep(function.blocks, (i for i in unused_in_the_input if i not in rebuilt), set())
    function.changed = True


def _member_phi(phi: Phi, path: Path) -> Phi:
    member, brought = Phi(reduce(member_type, path, phi.type)), dict[Block, Value]()
    for value, block in zip(phi.operands, phi.blocks, strict=True):
        if block not in brought:
            scratch = Builder(Block())
            brought[block] = scratch.extract_value(value, *path)
            block.instructions[-1:-1] = scratch.block.instructions
        member.add_incoming(brought[block], block)
    return member


def _holds_undefined_aggregate(x: Value) -> bool:
    if not isinstance(x, ConstantAggregate) or x.defined:
        return False
    nested = (member for member in x.elements if is_aggregate(member.type))
    return any(isinstance(m, Undefined) or _holds_undefined_aggregate(m) for m in nested)


def fill_undefined_members(function: Function) -> None:
    """The back end dies on a constant with an undefined struct or array in it, such as padding."""
    for i in function.instructions():
        for at, x in enumerate(i.operands):
            if type(x) is ConstantAggregate and _holds_undefined_aggregate(x):
                i.operands[at], function.changed = zero_filled(x), True


def _is_computed_aggregate(x: Value) -> bool:
    return isinstance(x, Instruction) and is_aggregate(x.type)


def freeze_vectors_from_aggregates(function: Function) -> None:
    """The back end takes a stored vector's first operand for a lane, and dies if that is an
    aggregate that it has seen stored. A `freeze` goes between them, and costs nothing."""
    code = list(function.instructions())
    if not any(i.opcode == "store" and _is_computed_aggregate(i.operands[0]) for i in code):
        return
    vectors = (i for i in code if isinstance(i.type, VectorType) and i.inputs)
    frozen: dict[Value, Instruction] = {
        i: Instruction("freeze", i.type, [i]) for i in vectors if is_aggregate(i.inputs[0].type)
    }
    for block in function.blocks if frozen else ():
        code, block.instructions = block.instructions, []
        for i in code:
            if i.opcode in ("store", "insertvalue"):
                i.operands = [frozen.get(x, x) for x in i.operands]
            block.instructions += [i, frozen[i]] if i in frozen else [i]
        function.changed = True


def _is_computed_array_of_structs(x: Value) -> bool:
    """The back end derives the struct's fields from the operands of the instruction's first
    operand, and once that is one of its intrinsics, those include a function."""
    ty = x.type
    while isinstance(ty, ArrayType):
        ty = ty.element
    return isinstance(x, Instruction) and ty is not x.type and isinstance(ty, StructType)


@table.lowers(
    "store", when=lambda device, i: _is_computed_array_of_structs(i.operands[0]), needed_by=BACK_END
)
def store_each_element(b: DeviceBuilder, i: Access) -> None:
    """The back end dies on a computed array of structs, or makes a pointer to a function type."""
    array, pointer = i.operands
    for at, element in enumerate(member_types(array.type)):
        start = at * b.layout.alloc_size(element)
        operands = [b.extract_value(array, at), b.offset(pointer, start)]
        b.append(Access(VOID, operands, offset_alignment(i.align, start), i.flags))


@table.lowers(
    "insertvalue",
    when=lambda device, i: _is_computed_array_of_structs(i.operands[1]),
    needed_by=BACK_END,
)
def insert_member_by_member(b: DeviceBuilder, i: MemberAccess) -> Value:
    """The back end dies on a computed array of structs that is stored within another value."""
    whole, array = i.operands
    for path, _ in leaves(array.type):
        whole = b.insert_value(whole, b.extract_value(array, *path), *i.path, *path)
    return whole
