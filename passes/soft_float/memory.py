"""Loads, stores and atomic updates of softened values."""

from __future__ import annotations

from functools import partial

from legalize.ir.instructions import Access, AtomicUpdate
from legalize.ir.layout import offset_alignment
from legalize.ir.types import VOID, Type, int_type, is_aggregate, member_types
from legalize.ir.values import Value, constant
from legalize.support.diagnostics import UnsupportedError

from ..lowering import promises
from ..lowering.builder import RuleBuilder
from ..lowering.float_core import arithmetic, ordering
from ..lowering.float_modes import Modes
from ..lowering.routines import routine
from .modes import departures, following
from .site import Rule, Site, closed, opened

UPDATES: dict[str, Rule] = {
    "fadd": arithmetic.add,
    "fsub": arithmetic.subtract,
    "fmin": ordering.fmin,
    "fmax": ordering.fmax,
    "fminimum": ordering.minimum,
    "fmaximum": ordering.maximum,
}


def access(p: Site, i: Access) -> Value:
    *stored, pointer = map(p.operand, i.operands)
    return _piece(p, i, i.accessed, stored, pointer, 0)


def _piece(p: Site, i: Access, ty: Type, stored: list[Value], pointer: Value, offset: int) -> Value:
    """An aggregate whose members would move is accessed member by member."""
    b, new = p.b, p.softened(ty)
    if is_aggregate(ty) and not p.storage.keeps_layout(ty):
        members = []
        for at, member in enumerate(member_types(ty)):
            given = [b.extract_value(whole, at) for whole in stored]
            start = offset + b.layout.member_offset(ty, at)
            members.append(_piece(p, i, member, given, pointer, start))
        return stored[0] if stored else b.aggregate(new, members)
    piece = i.remade(VOID if stored else new, [*stored, b.offset(pointer, offset)])
    piece.align = offset_alignment(i.align, offset)
    if new is i.accessed:
        piece.metadata = i.attachments(but=("dbg",))
    else:
        piece.metadata = promises.metadata(i, promises.Change(i.accessed, new))
    return b.append(piece)


def from_bytes(p: Site, argument: Value, ty: Type) -> Value:
    """The softened value of a kernel argument that comes as the storage type of `ty`."""
    align = p.b.layout.alignment(ty).abi
    slot = p.b.stack_slot(argument.type, align, p.b.layout.stack_space)
    p.b.store(argument, slot, align)
    return _piece(p, Access(ty, [slot], align), ty, [], slot, 0)


def _updated(b: RuleBuilder, rule: Rule, ty: Type, old: Value, operand: Value) -> Value:
    pairs = zip(opened(b, old, ty), opened(b, operand, ty), strict=True)
    return closed(b, [rule(b, x, y) for x, y in pairs], old.type)


@routine
def _retry_until_unchanged(
    b: RuleBuilder, pointer: Value, operand: Value, like: AtomicUpdate, rule: Rule
) -> Value:
    word, orderings = int_type(like.accessed.bits), (*like.orderings, "monotonic")
    guess: Value = constant(word, 0)  # if wrong it costs one turn, and it saves an atomic load
    while True:
        old = b.bitcast(guess, operand.type)
        new = b.bitcast(_updated(b, rule, like.accessed, old, operand), word)
        swap = b.cmpxchg(pointer, guess, new, like.align, orderings, like.scope)
        swap.flags = like.flags
        found = b.extract_value(swap, 0)
        if b.icmp("eq", found, guess):
            return old
        guess = found


def atomic_update(p: Site, i: AtomicUpdate, modes: Modes) -> Value:
    b, word, (pointer, operand) = p.b, p.context.target.word, i.operands
    if i.accessed.bits > word.bits:
        hint = f"use an atomic of at most {word.bits} bits"
        raise UnsupportedError(f"an atomic operation on {i.accessed} cannot be split", hint)
    traits = [*i.flags, i.update, i.accessed, pointer.type, i.scope, *i.orderings, i.align]
    form = i.accessed.scalar
    name = " ".join(map(str, ["atomic", *traits, *departures(modes, i.update, form)]))
    rule = following(modes, i.update, UPDATES[i.update], form)
    body = partial(_retry_until_unchanged, like=i, rule=rule)
    old = b.helpers.call(b, name, body, p.operand(pointer), p.bits(operand), pure=False)
    return b.bitcast(old, p.softened(i.type))
