"""The `flatten-block-access` pass: N-dimensional tiles as Intel's 2D block instructions."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from legalize.pass_api import (
    I32,
    I64,
    VOID,
    Builder,
    Call,
    ConstantInt,
    Context,
    FloatType,
    Function,
    Instruction,
    InstructionPass,
    IntType,
    Module,
    PointerType,
    Type,
    UnsupportedError,
    Value,
    VectorType,
    constant,
    int_type,
    lane_count,
    vector_type,
)

_NAME = re.compile(r"igc\.block\.(load|store)\.\w+\.r(\d+)")
_SUB_GROUP = 16
_MAX_EXTENT = 1 << 24
#: The element sizes and widths, and the heights, that the hardware has.
_LOAD_TILES = {(1, 32), (2, 16), (4, 8), (4, 16)}, (1, 2, 4, 8, 16, 32)
_STORE_TILES = {(1, 16), (1, 32), (2, 16), (4, 16)}, (1, 2, 4, 8)
_LOAD = "_Z32__spirv_Subgroup2DBlockLoadINTELiiiiPU3AS1K{0}iiiDv2_iP{0}"
_STORE = "_Z33__spirv_Subgroup2DBlockStoreINTELiiiiPK{0}PU3AS1{0}iiiDv2_i"
_POINTEES = {1: "h", 2: "t", 4: "j"}
_SIZE_REQUIREMENT = "intel_reqd_sub_group_size"


class _Tile(NamedTuple):
    type: Type
    #: None for a load.
    stored: Value | None
    base: Value
    height: Value
    width: Value
    # In elements, outermost first.
    sizes: Sequence[Value]
    strides: Sequence[Value]
    offsets: Sequence[Value]

    @property
    def element_size(self) -> int:
        return self.type.scalar.bits // 8


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise UnsupportedError(rule, hint="docs/memory-passes.md lists the hardware's limits")


def _known(value: Value) -> int | None:
    return value.signed if isinstance(value, ConstantInt) else None


def _read(call: Call) -> _Tile:
    name = _NAME.fullmatch(call.callee_name)
    _require(bool(name), "the name must be igc.block.load.<type>.r<rank>, or the same with store")
    assert name
    arguments, rank, is_store = call.arguments, int(name[2]), name[1] == "store"
    _require(rank >= 2, "the rank must be at least 2")
    wanted = [I32] * (2 + rank) + [I64] * rank + [I32] * rank
    fits = [x.type for x in arguments[is_store + 1 :]] == wanted and (call.type is VOID) == is_store
    _require(
        fits,
        f"rank {rank} takes a base, a tile, and {rank} each of sizes, i64 strides and offsets",
    )
    stored = arguments.pop(0) if is_store else None
    base, height, width, *numbers = arguments
    groups = (numbers[at * rank : (at + 1) * rank] for at in range(3))
    return _Tile(stored.type if stored else call.type, stored, base, height, width, *groups)


def _check_tile(tile: _Tile) -> None:
    pointer, element = tile.base.type, tile.type.scalar
    _require(
        isinstance(pointer, PointerType) and pointer.space == 1,
        "the base must be in address space 1",
    )
    is_number = isinstance(element, (IntType, FloatType)) and element.bits in (8, 16, 32)
    _require(is_number, "an element must be a number of 1, 2 or 4 bytes")
    height, width = _known(tile.height), _known(tile.width)
    _require(height is not None and width is not None, "the tile's size must be constant")
    assert height is not None and width is not None
    shapes, heights = _STORE_TILES if tile.stored else _LOAD_TILES
    _require(
        (tile.element_size, width) in shapes and height in heights,
        f"the hardware cannot {'store' if tile.stored else 'load'} {height} x {width} of {element}",
    )
    count = lane_count(tile.type)
    _require(
        count * _SUB_GROUP == height * width,
        f"16 lanes of {tile.type} are not {height} x {width} elements",
    )
    _require(
        count in (2, 4, 8, 16) or not isinstance(tile.type, VectorType),
        "a lane holds a scalar, or 2, 4, 8 or 16 elements",
    )


def _check_surface(tile: _Tile) -> None:
    """What is not constant is the caller's duty."""
    sizes, strides = (list(map(_known, group)) for group in (tile.sizes, tile.strides))
    size, column, row = tile.element_size, _known(tile.offsets[-1]), strides[-2]
    _require(all(n is None or n >= 1 for n in sizes), "every size must be at least 1")
    _require(all(n is None or n >= 0 for n in strides), "a stride must not be negative")
    _require(strides[-1] in (1, None), "the innermost stride must be 1")
    _require(
        column is None or column * size % 4 == 0, "the column offset must be a multiple of 4 bytes"
    )
    width = sizes[-1] * size if sizes[-1] else 64
    _require(64 <= width <= _MAX_EXTENT, f"a row of {width} bytes is outside 64 to 2^24")
    _require(width % 4 == 0, f"a row of {width} bytes is not a multiple of 4")
    extent = sizes[-2] or 1
    if row is not None:
        pitch = row * size
        _require(pitch >= width, f"the pitch of {pitch} bytes is below the width")
        _require(pitch < 1 << 31, f"the pitch of {pitch} bytes does not fit an i32")
        _require(pitch % 16 == 0, f"the pitch of {pitch} bytes is not a multiple of 16")
        for count, stride in zip(sizes[:-2], strides[:-2], strict=True):
            _require((stride or 0) % row == 0, "a leading stride must be a whole number of rows")
            extent += ((count or 1) - 1) * (stride or 0) // row
    _require(extent <= _MAX_EXTENT, f"the surface has {extent} rows, which is over 2^24")


def _surface(b: Builder, tile: _Tile) -> list[Value]:
    """The width, height, pitch and coordinate.

    The surface ends with the tile's own plane, so that rows which overhang it are outside. A
    tile whose start is outside gets row 1 of a surface that has only row 0.
    """
    sizes, offsets = ([b.freeze(x) for x in group] for group in (tile.sizes, tile.offsets))
    first: Value = constant(I32, 0)
    for offset, stride in zip(offsets[:-2], tile.strides[:-2], strict=True):
        first = b.add(first, b.mul(offset, b.trunc(b.udiv(stride, tile.strides[-2]), I32)))
    inside = b.icmp("ult", offsets[-2], sizes[-2])
    for offset, size in zip(offsets[:-2], sizes[:-2], strict=True):
        inside = b.and_(inside, b.icmp("ult", offset, size))
    height, row = (b.select(inside, b.add(first, x), 1) for x in (sizes[-2], offsets[-2]))
    width, pitch = (
        b.mul(b.trunc(x, I32), tile.element_size) for x in (sizes[-1], tile.strides[-2])
    )
    return [width, height, pitch, b.vector([offsets[-1], row])]


class FlattenBlockAccess(InstructionPass):
    """Lowers N-dimensional tile loads and stores to Intel's 2D block instructions."""

    symbols = ("igc.block.",)

    def run(self, module: Module, context: Context) -> None:
        defined = (function for function in module.functions if not function.is_declaration)
        has_tiles = any(function.name.startswith(self.symbols) for function in module.functions)
        self._callers = module.callers_of(defined if has_tiles else ())
        self._settled: set[Function] = set()
        super().run(module, context)

    def matches(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and instruction.callee_name.startswith(self.symbols)

    def rewrite(self, b: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        module, tile = self.context.module, _read(instruction)
        _check_tile(tile)
        _check_surface(tile)
        self._require_in_kernels()
        size, count = tile.element_size, lane_count(tile.type)
        raw = vector_type(count, int_type(8 * size)) if count > 1 else int_type(8 * size)
        align = module.layout.alloc_size(raw)
        slot = b.stack_slot(raw, align, 0)
        places = (
            [slot, tile.base, *_surface(b, tile)]
            if tile.stored
            else [tile.base, *_surface(b, tile), slot]
        )
        arguments = [constant(I32, size), tile.width, tile.height, constant(I32, 1), *places]
        name = (_STORE if tile.stored else _LOAD).format(_POINTEES[size])
        callee = module.declare(
            name, VOID, [x.type for x in arguments], "spir_func", "convergent nounwind"
        )
        if tile.stored:
            b.store(b.bitcast(tile.stored, raw), slot, align)
        b.call(callee, *arguments)
        return None if tile.stored else b.bitcast(b.load(raw, slot, align), tile.type)

    def _require_in_kernels(self) -> None:
        """In those from which the current function can be reached."""
        pending, reached = [self.function], set[Function]()
        while pending:
            function = pending.pop()
            if function not in reached and function not in self._settled:
                reached.add(function)
                if function.is_kernel:
                    self._require_sub_group(function)
                else:
                    pending += reversed(self._callers.get(function, ()))
        self._settled |= reached

    def _require_sub_group(self, kernel: Function) -> None:
        metadata = self.context.module.metadata
        if node := kernel.attachment(_SIZE_REQUIREMENT):
            _require(
                metadata.integers(node) == [_SUB_GROUP],
                f"@{kernel.name} requires a sub-group size other than 16",
            )
        else:
            kernel.attach(_SIZE_REQUIREMENT, metadata.add_tuple(constant(I32, _SUB_GROUP)))
