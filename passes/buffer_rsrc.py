"""The `lower-buffer-rsrc` pass."""

from __future__ import annotations

from functools import partial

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
#: Plain 32-bit data: for gfx9, for gfx10 and later, and the same without bounds checks.
_PLAIN_FLAGS = (0x27000, 0x31027000, 0x21027000)


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise UnsupportedError(rule, hint="docs/buffer-rsrc.md lists the forms that are lowered")


def _space(value: Value) -> int | None:
    return value.type.space if isinstance(value.type, PointerType) else None


def _descriptor(b: Builder, base: Value, stride: Value, size: Value, flags: Value) -> Value:
    """An address has 48 bits. Above them are the stride and the swizzle controls."""
    address = b.cast("ptrtoint", base, I64)
    high = b.and_(b.trunc(b.lshr(address, 32), I32), 0xFFFF)
    words = [b.trunc(address, I32), b.or_(high, b.shl(b.zext(stride, I32), 16))]
    return b.vector([*words, b.trunc(size, I32), flags])


class LowerBufferRsrc(InstructionPass):
    """Builds AMDGPU buffer descriptors, or on other targets checks each access's bounds."""

    symbols = ("llvm." + _MAKE, ".ptr.buffer.", ".ptr.tbuffer.", ".ptr.atomic.buffer.")

    def __init__(self) -> None:
        #: For each user of a resource, the call that made it.
        self._makers: dict[Instruction, Call] = {}

    def matches(self, instruction: Instruction) -> bool:
        return instruction.operation == _MAKE or instruction.operation.startswith(_USERS)

    def rewrite(self, b: Builder, instruction: Instruction) -> Value | None:
        assert isinstance(instruction, Call)
        is_native = self.context.module.triple.startswith("amdgcn")
        if instruction.operation == _MAKE:
            self._check_resource(instruction, is_native)
            return _descriptor(b, *instruction.arguments) if is_native else instruction.arguments[0]
        _require(instruction.operation in (_LOAD, _STORE), "only raw loads and stores are lowered")
        _require(instruction in self._makers, f"the resource must come straight from llvm.{_MAKE}")
        if is_native:
            name = instruction.operation.replace(".ptr", "")
            return b.call_intrinsic(name, instruction.type, *instruction.arguments)
        return self._bounds_checked(b, instruction)

    def _check_resource(self, make: Call, is_native: bool) -> None:
        users = self.users.get(make, [])
        self._makers |= dict.fromkeys(users, make)
        base, stride, size, flags = make.arguments
        _require(_space(make) == 8, "fat pointers, in address spaces 7 and 9, are not lowered")
        _require(_space(base) in (0, 1, 4), "the base must be in address space 0, 1 or 4")
        _require(
            not isinstance(size, ConstantInt) or size.value < 1 << 32,
            "the size must be below 2^32 bytes",
        )
        for user in users:
            is_access = isinstance(user, Call) and user.operation in (_LOAD, _STORE)
            is_stored = user.operation == _STORE and user.operands[1] is make
            _require(is_access and not is_stored, f"the resource is also used by {user.operation}")
        if is_native:
            processor = self.context.module.function_attribute(self.function, "target-cpu") or ""
            _require(
                not processor.startswith("gfx125"), f"{processor} has another descriptor layout"
            )
        else:
            _require(stride.ones == 0, "off AMDGPU, the stride must be a constant zero")
            is_plain = isinstance(flags, ConstantInt) and flags.value in _PLAIN_FLAGS
            _require(is_plain, "off AMDGPU, the flags must be 0x27000, 0x31027000 or 0x21027000")

    def _bounds_checked(self, b: Builder, access: Call) -> Value | None:
        """An element that is not wholly inside loads as zero, and is not stored."""
        base, _, size, _ = self._makers[access].arguments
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
