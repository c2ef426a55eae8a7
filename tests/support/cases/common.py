"""The types that cases use, and the list that they join."""

from functools import partial
from itertools import product

from ..by_value import Case, Type

I1, I8, I16, I32, I64 = (Type(f"i{bits}") for bits in (1, 8, 16, 32, 64))
LANES = (0, 2, 3, 4, 8, 16)
BOOLEANS = [Type("i1", lanes) for lanes in LANES]
INTEGERS = [Type(f"i{bits}", lanes) for bits in (8, 16, 32, 64) for lanes in LANES]
FLOATS = [Type(name, lanes) for name in ("half", "float", "double") for lanes in LANES]
WHOLE = BOOLEANS + INTEGERS
VECTORS = [t for t in WHOLE + FLOATS if t.lanes]
#: For each opcode or intrinsic, a function that gives its cases.
CASES = {}


def cases_for(names):
    def register(make):
        for name in names.split():
            CASES[name] = partial(make, name)
        return make

    return register


def call(name, result, *operands, extra="", to="r"):
    listed = ", ".join(f"{ty} %{x}" for ty, x in zip(operands, "abc", strict=False))
    return f"%{to} = call {result} @llvm.{name}({listed}{extra})"


def intrinsic(name, result, *operands, extra="", **options):
    return Case(result, list(operands), call(name, result, *operands, extra=extra), **options)


def fields(name, members, *operands, **options):
    """One case for each field of a struct result, with the others unused."""
    struct = "{" + ", ".join(map(str, members)) + "}"
    for at, member in enumerate(members):
        code = f"{call(name, struct, *operands, to='s')}\n%r = extractvalue {struct} %s, {at}"
        yield Case(member, list(operands), code, **options)


def same_lanes(sources, results):
    return [(s, r) for s, r in product(sources, results) if s.lanes == r.lanes]


def amount(t):
    return f"%n = and {t} %b, {t.constant(t.bits - 1)}\n"


def divisor(t):
    """Neither 0 nor -1."""
    return f"%odd = or {t} %b, {t.constant(1)}\n%n = and {t} %odd, {t.constant(-3)}\n"
