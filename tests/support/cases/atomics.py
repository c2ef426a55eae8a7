"""Atomics on each type, in each address space, with each ordering and scope."""

from itertools import product

from ..by_value import GLOBAL, Type
from .common import (
    FLOATS,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    cases_for,
)
from .memory import SPACES, at, on_memory

INTEGER_UPDATES = (
    "xchg add sub and nand or xor min max umin umax uinc_wrap udec_wrap usub_cond usub_sat"
)
ORDERINGS = ("monotonic", "acquire", "release", "acq_rel", "seq_cst")
SCOPES = ("", *(f'syncscope("{s}")' for s in ("device", "workgroup", "subgroup", "singlethread")))


def atomically(pointer, t, code):
    """`code` works on `%p`, and gives `%old`."""
    offset = 8 + t.bits * (t.lanes or 1) // 8
    code = f"{at('p', pointer, offset)}store {t} %c, {pointer} %p, align 1\n{code}"
    return on_memory(pointer, f"{code}\nstore {t} %old, {pointer} %m, align 8", t, t)


@cases_for("atomicrmw")
def updates(name):
    pairs = list(product(INTEGER_UPDATES.split(), (t for t in INTEGERS if not t.lanes)))
    floats = [t.within("positive") for t in FLOATS if t.lanes in (0, 2) and t != Type("double", 2)]
    pairs += product("fadd fsub fmin fmax fminimum fmaximum".split(), floats)
    pairs += [("xchg", t) for t in floats if not t.lanes]
    for k, (update, t) in enumerate(pairs):
        pointer, order = list(SPACES)[k // 4 % 4], f"{SCOPES[k // 5 % 5]} {ORDERINGS[k % 5]}"
        yield atomically(pointer, t, f"%old = atomicrmw {update} {pointer} %p, {t} %b {order}")
    for pointer in SPACES:
        code = f"""
        %x = inttoptr i64 %b to {GLOBAL}
        %was = atomicrmw xchg {pointer} %p, {GLOBAL} %x seq_cst
        %old = ptrtoint {GLOBAL} %was to i64"""
        yield atomically(pointer, I64, code)


@cases_for("cmpxchg")
def swaps(name):
    orders = list(product(ORDERINGS, ("monotonic", "acquire", "seq_cst")))
    for k, (pointer, t) in enumerate(product(SPACES, (I8, I16, I32, I64))):
        order = " ".join([SCOPES[k % 5], *orders[k % 15]])
        code = f"""
        %pair = cmpxchg {"volatile" if k % 3 else ""} {pointer} %p, {t} %b, {t} 77 {order}
        %swapped = extractvalue {{{t}, i1}} %pair, 1
        {at("flag", pointer, 64)}store i1 %swapped, {pointer} %flag
        %old = extractvalue {{{t}, i1}} %pair, 0"""
        yield atomically(pointer, t.within("small"), code)
    code = f"""
    %x = inttoptr i64 %b to {GLOBAL}
    %pair = cmpxchg {GLOBAL} %p, {GLOBAL} %x, {GLOBAL} null seq_cst seq_cst
    %was = extractvalue {{{GLOBAL}, i1}} %pair, 0
    %old = ptrtoint {GLOBAL} %was to i64"""
    yield atomically(GLOBAL, I64.within("small"), code)


@cases_for("fence")
def atomic_accesses(name):
    types = [t for t in INTEGERS + FLOATS if not t.lanes]
    loads, stores = (
        ("unordered", "monotonic", "acquire", "seq_cst"),
        ("unordered", "monotonic", "release", "seq_cst"),
    )
    for k, (pointer, t) in enumerate(product(SPACES, types)):
        scope, align = SCOPES[k % 5], t.bits // 8
        code = f"""
        %old = load atomic {t}, {pointer} %p {scope} {loads[k % 4]}, align {align}
        fence {scope} {ORDERINGS[1 + k % 4]}
        store atomic {t} %b, {pointer} %p {scope} {stores[k % 4]}, align {align}"""
        yield atomically(pointer, t, code)
