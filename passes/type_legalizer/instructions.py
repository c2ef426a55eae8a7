"""The rule for each opcode. Each builds the replacement, and returns its result."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NoReturn

from legalize.ir.instructions import (
    BINARY_OPCODES,
    CAST_OPCODES,
    Access,
    Alloca,
    Call,
    GetElementPtr,
    Instruction,
    MemberAccess,
    definition,
)
from legalize.ir.types import (
    I32,
    VOID,
    IntType,
    VectorType,
    lane_count,
)
from legalize.ir.values import (
    ConstantInt,
    Symbol,
    Value,
    constant,
    elements_of,
)
from legalize.support.diagnostics import UnsupportedError
from legalize.target.builtins import has_reserved_prefix

from ..lowering import bits, forms, promises
from ..lowering.builder import Lowered
from ..lowering.integers.comparisons import compare_with
from ..lowering.memory import Place
from ..lowering.promises import Change
from ..lowering.vectors import across, elementwise
from . import conversions, phis
from .calls import lower_call
from .site import Site


def _elementwise(p: Site, i: Instruction) -> Lowered:
    return elementwise.apply(p.b, i, p.operands(i))


def _conversion(p: Site, i: Instruction) -> Lowered:
    return conversions.under_modes(p, i) or _elementwise(p, i)


def _bitcast(p: Site, i: Instruction) -> Lowered:
    return across.bitcast(p.b, p.lowered(i.operands[0]), i.type)


def _freeze(p: Site, i: Instruction) -> Lowered:
    return forms.frozen_parts(p.b, p.lowered(i.operands[0]))


def _select(p: Site, i: Instruction) -> Lowered:
    b, (chooser, x, y) = p.b, p.operands(i)
    if isinstance(chooser.type, VectorType) or isinstance(i.type, IntType):
        result = elementwise.apply(b, i, (chooser, x, y))
    else:
        condition = b.freeze(*chooser.parts) if x.parts[1:] else chooser.parts[0]
        result = Lowered(i.type, tuple(map(partial(b.select, condition), x.parts, y.parts)))
    for part in result.parts:
        if isinstance(part, Instruction) and part.opcode == "select" and not part.source:
            inherited = promises.metadata(i, Change(i.type, part.type))
            part.metadata = part.attachments(only=("dbg",)) + inherited
    return result


def _switch(p: Site, i: Instruction) -> None:
    """The edges stay as they are, and with them phis and branch weights."""
    b, x = p.b, forms.to_bits(p.b, p.lowered(i.operands[0]))
    cases = [case for case in i.operands[2::2] if isinstance(case, ConstantInt)]
    if x.is_wide:
        # No register holds the value, so switch on the number of the case that matches.
        x, labels = bits.frozen(b, x), [constant(I32, at + 1) for at in range(len(cases))]
        selector: Value = constant(I32, 0)
        for case, label in zip(cases, labels, strict=True):
            selector = b.select(compare_with(b, "eq", x, case.value), label, selector)
    else:
        signed = x.is_sign_extended and not x.is_zero_extended
        selector = bits.extended(b, x, signed).top
        labels = [constant(selector.type, c.signed if signed else c.value) for c in cases]
    new = i.remade(VOID, i.operands)
    new.operands[::2] = [selector, *labels]
    new.metadata = i.attachments(but=("dbg",))
    b.append(new)


def _ret(p: Site, i: Instruction) -> None:
    (value,), send = i.operands, p.shared.boundary.send
    p.b.ret(p.forwarded.get(p.b.block) or send(p.b, p.lowered(value), p.signature.prefix))


def _call(p: Site, i: Instruction) -> Lowered | None:
    assert isinstance(i, Call)
    if i.intrinsic is None:
        return lower_call(p, i)
    from .intrinsics import lower_intrinsic  # start-up counts

    return lower_intrinsic(p, i)


def _extractelement(p: Site, i: Instruction) -> Lowered:
    users = p.users.get(i)
    unsigned = bool(users) and all(phis.needed_extension(u) == phis.ZERO for u in users or ())
    vector, index = p.operands(i)
    return across.extract(p.b, vector, index, signed=not unsigned)


def _insertelement(p: Site, i: Instruction) -> Lowered:
    return across.insert(p.b, *p.operands(i))


def _shufflevector(p: Site, i: Instruction) -> Lowered:
    *sources, mask = i.operands
    p.target.plan(i.type)
    picks = [
        lane.value if isinstance(lane, ConstantInt) else None for lane in elements_of(mask) or ()
    ]
    if all(pick is None or pick < lane_count(sources[0].type) for pick in picks):
        del sources[1]  # which may be long
    return across.shuffle(p.b, list(map(p.lowered, sources)), picks)


def _member(p: Site, i: Instruction) -> Lowered:
    assert isinstance(i, MemberAccess)
    aggregate, *inserted = p.operands(i)
    if inserted:
        return forms.with_member(p.b, aggregate, i.path, inserted[0])
    return forms.member(p.b, aggregate, i.path)


def _access(p: Site, i: Instruction) -> Lowered | None:
    assert isinstance(i, Access)
    if p.is_size(i.accessed) and _is_builtin_variable(i.operands[-1]):
        return p.keep_between_casts(i)
    place = Place(p.b, p.shared.storage, p.operand(i.operands[-1]), i)
    if i.opcode == "load":
        return place.load(i.type)
    place.store(p.lowered(i.operands[0]))
    return None


def _alloca(p: Site, i: Instruction) -> Lowered:
    assert isinstance(i, Alloca)
    width = p.b.layout.index_bits(i.type)
    new = i.remade(i.type, [p.addressing.operand(x, width) for x in p.operands(i)])
    new.allocated = p.shared.storage.type(i.allocated)
    new.metadata = i.attachments(but=("dbg",))
    return forms.single(p.b.append(new))


def _getelementptr(p: Site, i: Instruction) -> Lowered:
    assert isinstance(i, GetElementPtr)
    return _each_pointer(p, partial(p.addressing.element_pointer, i), i)


def _pointer_cast(p: Site, i: Instruction) -> Lowered:
    if not any(p.target.is_dense(x.type) for x in (i, *i.operands)):
        return _elementwise(p, i)
    return _each_pointer(p, partial(p.addressing.cast, i.opcode), i)


def _each_pointer(p: Site, rule: elementwise.ScalarRule, i: Instruction) -> Lowered:
    operands = p.operands(i)
    if isinstance(i.type, VectorType) and not all(
        p.target.is_legal(x.type) for x in (i, *i.operands)
    ):
        return elementwise.lanewise(p.b, rule, operands, i.type)
    return rule(operands, i.type)


def _atomic_update(p: Site, i: Instruction) -> NoReturn:
    raise UnsupportedError(
        f"an atomic operation on {i.operands[1].type} cannot be split",
        hint=f"use an atomic of at most {p.target.word.bits} bits",
    )


def refuse_other(p: Site, i: Instruction) -> NoReturn:
    ty = next(x.type for x in (*i.operands, i) if not p.target.is_legal(x.type))
    raise UnsupportedError(f"the width of {ty} is part of the meaning of {i.opcode}")


def _is_builtin_variable(pointer: Value) -> bool:
    while (step := definition(pointer)) and step.opcode in ("getelementptr", "addrspacecast"):
        pointer = step.operands[0]
    return isinstance(pointer, Symbol) and has_reserved_prefix(pointer.name)


RULES: dict[str, Callable[[Site, Instruction], Lowered | None]] = {
    **dict.fromkeys([*BINARY_OPCODES, *CAST_OPCODES, "icmp", "fcmp", "fneg"], _elementwise),
    **dict.fromkeys("trunc zext sext fptoui fptosi uitofp sitofp".split(), _conversion),
    **dict.fromkeys(["ptrtoint", "ptrtoaddr", "inttoptr"], _pointer_cast),
    **dict.fromkeys(["extractvalue", "insertvalue"], _member),
    **dict.fromkeys(["load", "store"], _access),
    **dict.fromkeys(["call", "invoke", "callbr"], _call),
    **dict.fromkeys(["atomicrmw", "cmpxchg"], _atomic_update),
    "alloca": _alloca,
    "bitcast": _bitcast,
    "extractelement": _extractelement,
    "freeze": _freeze,
    "getelementptr": _getelementptr,
    "insertelement": _insertelement,
    "ret": _ret,
    "select": _select,
    "shufflevector": _shufflevector,
    "switch": _switch,
}
