"""The `lower-buffer-rsrc` pass."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from legalize.pass_api import (
    I8,
    I32,
    I64,
    VOID,
    Builder,
    Call,
    ConstantInt,
    Instruction,
    InstructionPass,
    PointerType,
    UnsupportedError,
    Value,
    VectorType,
    lane_count,
    zero,
)

_MAKE = "amdgcn.make.buffer.rsrc"
_LOAD, _STORE = "amdgcn.raw.ptr.buffer.load", "amdgcn.raw.ptr.buffer.store"
_USERS = tuple(
    f"amdgcn.{addressing}.ptr.{kind}."
    for addressing in ("raw", "struct")
    for kind in ("buffer", "tbuffer", "atomic.buffer")
)
#: Plain 32-bit data, for gfx9 and for gfx10 and later.
_CHECKED_FLAGS = (0x27000, 0x31027000)
#: The latter with 2 in bits 28 and 29, OOB_SELECT: only a size of zero puts an access outside.
_UNCHECKED_FLAGS = 0x21027000


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise UnsupportedError(rule, hint="docs/memory-passes.md lists the forms that are lowered")


def _space(value: Value) -> int | None:
    return value.type.space if isinstance(value.type, PointerType) else None


def _narrow_descriptor(b: Builder, base: Value, stride: Value, size: Value, flags: Value) -> Value:
    """An address has 48 bits. Above them are the stride and the swizzle controls."""
    address = b.cast("ptrtoint", base, I64)
    high = b.and_(b.trunc(b.lshr(address, 32), I32), 0xFFFF)
    words = [b.trunc(address, I32), b.or_(high, b.shl(b.zext(stride, I32), 16))]
    return b.vector([*words, b.trunc(size, I32), flags])


def _wide_descriptor(b: Builder, base: Value, stride: Value, size: Value, flags: Value) -> Value:
    """57 bits of address, 45 of size, the stride from bit 108 and four flags from bit 124."""
    address = b.cast("ptrtoint", base, I64)
    high = b.and_(b.trunc(b.lshr(address, 32), I32), 0x1FFFFFF)
    size_top = b.and_(b.trunc(b.lshr(size, 39), I32), 0x3F)
    controls = b.or_(b.shl(b.zext(stride, I32), 12), b.shl(flags, 28))
    words = [b.trunc(address, I32), b.or_(high, b.shl(b.trunc(size, I32), 25))]
    return b.vector([*words, b.trunc(b.lshr(size, 7), I32), b.or_(size_top, controls)])


class _Format(NamedTuple):
    #: A pattern for their names, those from before the gfx numbers included.
    processors: str
    size_bits: int
    build: Callable[[Builder, Value, Value, Value, Value], Value]


_NARROW = _Format(
    r"gfx([6-9]\d[\da-f]|1[01]\d\d|120\d|(9|9-4|10-1|10-3|11|12)-generic)|generic(-hsa)?"
    r"|tahiti|pitcairn|verde|oland|hainan|kaveri|hawaii|kabini|mullins|bonaire|carrizo|iceland"
    r"|tonga|fiji|polaris1[01]|stoney|tongapro",
    32,
    _narrow_descriptor,
)
_WIDE = _Format(r"gfx125\d", 45, _wide_descriptor)


def _format_of(processor: str) -> _Format | None:
    return next((f for f in (_NARROW, _WIDE) if re.fullmatch(f.processors, processor)), None)


def _check_size(make: Call, bits: int) -> None:
    size = make.arguments[2]
    fits = not isinstance(size, ConstantInt) or size.value < 1 << bits
    _require(fits, f"the size must be below 2^{bits} bytes")


def _check_plain(make: Call) -> None:
    """Off AMDGPU, only a plain run of bytes can be imitated."""
    _, stride, _, flags = make.arguments
    _check_size(make, _NARROW.size_bits)
    _require(stride.ones == 0, "off AMDGPU, the stride must be a constant zero")
    is_plain = isinstance(flags, ConstantInt) and flags.value in (*_CHECKED_FLAGS, _UNCHECKED_FLAGS)
    _require(is_plain, "off AMDGPU, the flags must be 0x27000, 0x31027000 or 0x21027000")


class LowerBufferRsrc(InstructionPass):
    """Builds AMDGPU buffer descriptors, or on other targets checks each access's bounds."""

    symbols = ("llvm." + _MAKE, ".ptr.buffer.", ".ptr.tbuffer.", ".ptr.atomic.buffer.")

    def __init__(self, processor: str = "") -> None:
        if processor and not _format_of(processor):
            raise ValueError(f"{processor} is no known AMD processor, such as gfx942 or gfx1250")
        self._default_processor = processor
        self._has_warned = False
        #: For each user of a resource, the call that made it.
        self._makers: dict[Instruction, Call] = {}

    def matches(self, instruction: Instruction) -> bool:
        return instruction.operation == _MAKE or instruction.operation.startswith(_USERS)

    def rewrite(self, b: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        is_native = self.context.module.triple.startswith("amdgcn")
        if instruction.operation == _MAKE:
            self._check_resource(instruction)
            if is_native:
                return self._descriptor(b, instruction)
            _check_plain(instruction)
            return instruction.arguments[0]
        _require(instruction.operation in (_LOAD, _STORE), "only raw loads and stores are lowered")
        _require(instruction in self._makers, f"the resource must come straight from llvm.{_MAKE}")
        if is_native:
            name = instruction.operation.replace(".ptr", "")
            return b.call_intrinsic(name, instruction.type, *instruction.arguments)
        return self._bounds_checked(b, instruction)

    def _check_resource(self, make: Call) -> None:
        users = self.users.get(make, [])
        self._makers |= dict.fromkeys(users, make)
        _require(_space(make) == 8, "fat pointers, in address spaces 7 and 9, are not lowered")
        _require(
            _space(make.arguments[0]) in (0, 1, 4), "the base must be in address space 0, 1 or 4"
        )
        for user in users:
            is_access = isinstance(user, Call) and user.operation in (_LOAD, _STORE)
            is_stored = user.operation == _STORE and user.operands[1] is make
            _require(is_access and not is_stored, f"the resource is also used by {user.operation}")

    def _descriptor(self, b: Builder, make: Call) -> Value:
        named = self.context.module.function_attribute(self.function, "target-cpu")
        processor = (
            self._default_processor if named in (None, "", "generic", "generic-hsa") else named
        )
        layout = _format_of(processor) if processor else self._assumed_format(make)
        if layout is None:
            raise UnsupportedError(
                f"the descriptor format of {processor} is not known",
                "docs/memory-passes.md lists the processors",
            )
        _check_size(make, layout.size_bits)
        return layout.build(b, *make.arguments)

    def _assumed_format(self, make: Call) -> _Format:
        if not self._has_warned:
            message = (
                "no processor is named, so the descriptor format of gfx6 to gfx120x is assumed"
            )
            hint = "gfx125x has another; name yours, as in lower-buffer-rsrc<processor=gfx1250>"
            self.context.report("warning", message, self.function, make, hint)
            self._has_warned = True
        return _NARROW

    def _bounds_checked(self, b: Builder, access: Call) -> Value | None:
        """An element that is not wholly inside loads as zero, and is not stored."""
        base, _, size, flags = self._makers[access].arguments
        *stored, _, offset, scalar_offset, aux = access.arguments
        _require(
            scalar_offset.ones == aux.ones == 0,
            "off AMDGPU, soffset and aux must be constant zeros",
        )
        ty = stored[0].type if access.type is VOID else access.type
        bits, is_vector = self.context.module.layout.bits(ty.scalar), isinstance(ty, VectorType)
        _require(bits % 8 == 0, "an element must be whole bytes")
        start, size, loaded = b.zext(b.freeze(offset), I64), b.freeze(size), []
        for at in range(lane_count(ty)):
            if flags.ones == _UNCHECKED_FLAGS:
                inside = b.icmp("ne", size, 0)
            else:
                inside = b.icmp("ule", b.add(start, (at + 1) * bits // 8), size)
            address = b.element_pointer(I8, base, b.add(start, at * bits // 8))
            if stored:
                lane = b.extract_element(stored[0], at) if is_vector else stored[0]
                b.guarded(inside, partial(b.store, lane, address, 1))
            elif value := b.guarded(
                inside, partial(b.load, ty.scalar, address, 1), zero(ty.scalar)
            ):
                loaded.append(value)
        return None if stored else b.vector(loaded) if is_vector else loaded[0]
