"""Copying and filling memory."""

from __future__ import annotations

from legalize.ir.builder import Builder
from legalize.ir.instructions import (
    Access,
    Call,
)
from legalize.ir.layout import offset_alignment
from legalize.ir.types import (
    I8,
    I16,
    I32,
    VOID,
    PointerType,
    pointer_type,
    vector_type,
)
from legalize.ir.values import (
    Attribute,
    Value,
    constant,
)
from legalize.target.profile import BACK_END

from ...lowering.builder import RuleBuilder
from ...lowering.fills import fill_with_pattern
from ...lowering.forms import join, single, split
from ...lowering.integers.operators import Bits
from ...lowering.routines import routine
from ..table import CONSTANT, GENERIC, Device, DeviceBuilder, Table

table = Table()

_MAX_INLINE_STORES = 16
#: By size in bytes.
_UNITS = {1: I8, 2: I16, 4: I32, 8: vector_type(2, I32), 16: vector_type(4, I32)}


def _flags(i: Call) -> tuple[str, ...]:
    return ("volatile",) if i.arguments[3].ones else ()


def _unit_size(i: Call, *alignments: int) -> int:
    """The most bytes that divide the length, and that each address is aligned to."""
    return offset_alignment(min(*alignments, max(_UNITS)), i.arguments[2].ones)


def _unit_count(b: RuleBuilder, i: Call, size: int) -> Bits:
    length = Bits(b, split(b, i.arguments[2]))
    return length.resize(max(length.width, 32)) >> size.bit_length() - 1


@table.lowers(
    *("memcpy", "memmove", "memset", "memcpy.inline", "memset.inline"),
    when=lambda device, i: i.arguments[2].ones == 0,
    needed_by=BACK_END,
)
def drop_an_empty_copy(b: DeviceBuilder, i: Call) -> None:
    """A constant size of zero is invalid SPIR-V."""


def _copy(b: Builder, i: Call) -> None:
    to, source, length, is_volatile = i.arguments
    length = b.zext(length, I32) if length.type.bits < 32 else length
    copy = b.call_intrinsic("memcpy", VOID, to, source, length, is_volatile)
    align = (Attribute.align(min(i.alignment(0), i.alignment(1))),)
    copy.argument_attributes = [align, align, (), ()]


def _is_unfit_copy(device: Device, i: Call) -> bool:
    is_narrow = i.arguments[2].type.bits < 32
    return i.operation == "memcpy.inline" or is_narrow or i.alignment(0) != i.alignment(1)


@table.lowers("memcpy", "memcpy.inline", when=_is_unfit_copy, needed_by=BACK_END)
def copy_at_one_alignment(b: DeviceBuilder, i: Call) -> None:
    """The back end takes the destination's alignment for that of the source."""
    _copy(b, i)


@routine
def _move(
    b: RuleBuilder, to: Value, source: Value, count: Bits, size: int, flags: tuple[str, ...]
) -> None:
    unit = _UNITS[size]
    step: Value = constant(I32, 1)
    if b.icmp("ugt", to, source):
        last, step = join(b, (count - 1).held), constant(I32, -1)
        to, source = b.element_pointer(unit, to, last), b.element_pointer(unit, source, last)
    while count != 0:
        b.append(Access(VOID, [b.append(Access(unit, [source], size, flags)), to], size, flags))
        to, source = b.element_pointer(unit, to, step), b.element_pointer(unit, source, step)
        count -= 1


@table.lowers("memmove", needed_by=BACK_END)
def move_in_a_loop(b: DeviceBuilder, i: Call) -> None:
    """The back end writes a plain copy, which is wrong where the two overlap."""
    to, source = i.arguments[:2]
    spaces = {x.type.space for x in (to, source) if isinstance(x.type, PointerType)}
    if len(spaces) > 1:
        if GENERIC not in spaces or CONSTANT in spaces:
            _copy(b, i)
            return
        generic = pointer_type(GENERIC)
        to, source = (x if x.type is generic else b.addrspacecast(x, generic) for x in (to, source))
    size, flags = _unit_size(i, i.alignment(0), i.alignment(1)), _flags(i)
    count = _unit_count(b, i, size).resize(b.layout.index_bits(to.type))
    name = " ".join(map(str, ["move", *flags, to.type, size]))
    b.helpers.call(b, name, _move, to, source, count, size, flags, pure=False)


@table.lowers("memset", "memset.inline", needed_by=BACK_END)
def fill_by_stores(b: DeviceBuilder, i: Call) -> None:
    """The back end copies from a constant as large as the memory, and misses long lengths."""
    to, byte = i.arguments[:2]
    size = _unit_size(i, i.alignment(0))
    word = _UNITS[size].scalar
    pattern = b.splat(b.mul(b.zext(byte, word), word.mask // 0xFF), _UNITS[size])
    count = _unit_count(b, i, size).held
    if count.value is None or count.value > _MAX_INLINE_STORES:
        fill_with_pattern(b, b.device.storage, i, to, single(pattern), count)
        return
    for at in range(count.value):
        b.append(Access(VOID, [pattern, b.offset(to, at * size)], size, _flags(i)))


@table.lowers("experimental.memset.pattern", needed_by=BACK_END)
def fill_in_a_loop(b: DeviceBuilder, i: Call) -> None:
    """The back end knows it only for some types."""
    to, pattern, count, _ = i.arguments
    fill_with_pattern(b, b.device.storage, i, to, single(pattern), split(b, count))
