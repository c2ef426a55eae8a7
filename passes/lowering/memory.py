"""Loads and stores. Together the pieces touch exactly the bytes that the original did."""

from __future__ import annotations

from collections.abc import Iterator

from legalize.ir.instructions import Access
from legalize.ir.layout import offset_alignment
from legalize.ir.types import (
    I8,
    VOID,
    Type,
    int_type,
    is_aggregate,
    lane_count,
    member_types,
    vector_type,
)
from legalize.ir.values import Value, zero
from legalize.support.diagnostics import UnsupportedError

from . import bits, promises
from .builder import Int, Lowered, RuleBuilder
from .forms import from_bits, from_members, lanes_to_bits, members, single, to_bits
from .promises import Change
from .storage import Storage, is_empty


class Place:
    """The memory that one load or store refers to."""

    def __init__(self, b: RuleBuilder, storage: Storage, pointer: Value, access: Access) -> None:
        self._b, self._storage, self._access = b, storage, access
        self._pointer = pointer
        ty = access.accessed
        if "atomic" in access.flags and (count := self._piece_count(ty)) > 1:
            raise UnsupportedError(
                f"an atomic {ty} access would become {count} separate accesses",
                hint=f"use an atomic of at most {b.word.bits} bits",
            )

    def _piece_count(self, ty: Type) -> int:
        if self._storage.is_bits(ty):
            return len(list(self._pieces(ty)))
        return len(self._b.target.plan(ty).parts)

    def _pieces(self, ty: Type) -> Iterator[tuple[int, int]]:
        """The offset and size in bytes of each piece, the widest first."""
        offset, size = 0, self._b.layout.store_size(ty)
        for width in reversed(self._b.target.widths):
            while size - offset >= width // 8:
                yield offset, width // 8
                offset += width // 8

    def _emit(
        self, ty: Type, stored: list[Value], offset: int, has_spare_bits: bool = False
    ) -> Value:
        b, access = self._b, self._access
        align = offset_alignment(access.align, offset)
        address = b.offset(self._pointer, offset, 32 if offset < 1 << 31 else 64)
        piece = Access(ty, [*stored, address], align, access.flags, access.ordering, access.scope)
        change = Change(access.accessed, piece.accessed, is_exact=not has_spare_bits)
        piece.metadata = promises.metadata(access, change)
        return b.assume(b.append(piece), defined=access.has_attachment("noundef"))

    def load(self, ty: Type, offset: int = 0) -> Lowered:
        b = self._b
        if b.target.is_legal_in_memory(ty):
            return single(zero(ty) if is_empty(ty) else self._emit(ty, [], offset))
        parts = b.target.plan(ty).parts
        if is_aggregate(ty):
            inner = enumerate(member_types(ty))
            return from_members(
                b, ty, [self.load(m, offset + b.layout.member_offset(ty, at)) for at, m in inner]
            )
        if not self._storage.is_bits(ty):
            values = []
            for part in parts:
                values.append(self._emit(part, [], offset))
                offset += b.layout.store_size(part)
            return Lowered(ty, tuple(values))
        fields = [self._load_piece(ty, offset + at, size) for at, size in self._pieces(ty)]
        return from_bits(b, bits.resize(b, bits.concatenate(b, fields, clean=True), ty.bits), ty)

    def _load_piece(self, ty: Type, offset: int, size: int) -> Int:
        b, piece = self._b, int_type(size * 8)
        has_lanes = lane_count(ty) > 1
        if has_lanes and size > 1 and not self._access.has_attachment("noundef"):
            # Loaded as an integer, one poison byte would poison the lanes in the others. SPIR-V
            # has no poison, so `spirv-finish` makes it an integer again.
            value = b.bitcast(b.freeze(self._emit(vector_type(size, I8), [], offset)), piece)
        else:
            value = self._emit(piece, [], offset, has_spare_bits=ty.bits % 8 != 0)
        return Int(piece.bits, (b.freeze(value) if has_lanes else value,))

    def store(self, value: Lowered, offset: int = 0) -> None:
        b, ty = self._b, value.type
        if is_empty(ty):
            return
        if is_aggregate(ty) and not b.target.is_legal_in_memory(ty):
            for at, member in enumerate(members(b, value)):
                self.store(member, offset + b.layout.member_offset(ty, at))
        elif b.target.is_legal_in_memory(ty) or not self._storage.is_bits(ty):
            for part in value.parts:
                self._emit(VOID, [part], offset)
                if len(value.parts) > 1:
                    offset += b.layout.store_size(part.type)
        else:
            self._store_bits(value, offset)

    def _store_bits(self, value: Lowered, offset: int) -> None:
        b, ty = self._b, value.type
        whole = to_bits(b, value) if b.target.is_dense(ty) else lanes_to_bits(b, value)
        pieces = list(self._pieces(ty))
        if len(pieces) > len(whole.parts):
            whole = whole.with_top(b.freeze(whole.top))
        whole = bits.resize(b, whole, 8 * b.layout.store_size(ty))
        for at, size in pieces:
            self._emit(VOID, [bits.read_bits(b, whole, 8 * at, 8 * size).top], offset + at)
