"""The routines of compiler-rt and libgcc.

Retyping one would be wrong: its user cannot legalize the library, and a device has none. So a
declaration gets a body of ordinary instructions, which is then legalized as any other.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from legalize.ir.builder import Builder
from legalize.ir.editing import define
from legalize.ir.instructions import Block
from legalize.ir.symbols import Function, calling_convention
from legalize.ir.types import (
    BFLOAT,
    DOUBLE,
    FLOAT,
    FP128,
    HALF,
    I1,
    I32,
    I64,
    X86_FP80,
    IntType,
    PointerType,
    Type,
    int_type,
    struct_type,
)
from legalize.ir.values import FALSE, Attribute, Value, constant, zero
from legalize.support.diagnostics import UnsupportedError

#: GCC's machine modes, by which the routines are named.
MODES: dict[str, Type] = {
    "si": I32,
    "di": I64,
    "ti": int_type(128),
    "hf": HALF,
    "bf": BFLOAT,
    "sf": FLOAT,
    "df": DOUBLE,
    "xf": X86_FP80,
    "tf": FP128,
}
_INTEGER, _FLOAT = "([sdt]i)", "([hbsdxt]f)"
_ANY_ROUTINE = re.compile(
    r"__(u?(div|mod|divmod|cmp)|(abs|add|sub|mul|neg)v?|mulo|ashl|ashr|lshr|clz|ctz|clrsb|ffs"
    r"|parity|popcount|bswap|powi|eq|ne|lt|le|gt|ge|unord|extend|trunc|fix(uns)?|float(uns?)?)"
    r"([qhsdt]i|[hbsdxtk][fc]|bitint){1,2}\d?"
    r"|__(aeabi|gcc_q|gnu_[dfh]2[fh]|bid_|dpd_)\w+|__(atomic|sync)_\w+_16"
)


class _Routine(NamedTuple):
    #: The result and the parameters: the name's first or second mode, any integer, or a pointer.
    types: str
    #: Takes the builder, the result's type and the arguments.
    build: Callable[..., Value]


def _binary(opcode: str, b: Builder, ty: Type, x: Value, y: Value) -> Value:
    return b.binary(opcode, x, b.resize(y, ty) if isinstance(ty, IntType) else y)


def _cast(opcode: str, b: Builder, ty: Type, x: Value) -> Value:
    return b.cast(opcode, x, ty)


def _between_floats(b: Builder, ty: Type, x: Value) -> Value:
    if x.type.bits == ty.bits:  # no instruction converts between `half` and `bfloat`
        x = b.fpext(x, FLOAT)
    return b.fpext(x, ty) if x.type.bits < ty.bits else b.fptrunc(x, ty)


def _intrinsic(name: str, b: Builder, ty: Type, *operands: Value) -> Value:
    return b.intrinsic(name, ty, *operands)


def _order(if_unordered: int, b: Builder, ty: Type, x: Value, y: Value) -> Value:
    """Its sign is that of `x - y`."""
    order = b.sub(b.resize(b.fcmp("ogt", x, y), ty), b.resize(b.fcmp("olt", x, y), ty))
    return b.select(b.fcmp("uno", x, y), constant(ty, if_unordered), order)


def _integer_order(name: str, b: Builder, ty: Type, x: Value, y: Value) -> Value:
    return b.resize(b.add(b.intrinsic(name, I32, x, y), 1), ty)


def _count(name: str, b: Builder, ty: Type, x: Value) -> Value:
    is_zero_poison = [] if name == "ctpop" else [FALSE]
    return b.resize(b.intrinsic(name, x.type, x, *is_zero_poison), ty)


def _first_set(b: Builder, ty: Type, x: Value) -> Value:
    return b.select(b.icmp("ne", x, 0), b.add(_count("cttz", b, ty, x), 1), 0)


def _with_remainder(opcode: str, b: Builder, ty: Type, x: Value, y: Value, to: Value) -> Value:
    quotient = b.binary(opcode, x, y)
    rest = b.sub(x, b.mul(quotient, y))
    b.guarded(b.icmp("ne", to, zero(to.type)), lambda: b.store(rest, to, 4))
    return quotient


def _with_overflow(b: Builder, ty: Type, x: Value, y: Value, to: Value) -> Value:
    pair = b.intrinsic("smul.with.overflow", struct_type([ty, I1]), x, y)
    b.store(b.zext(b.extract_value(pair, 1), I32), to, 4)
    return b.extract_value(pair, 0)


_ROUTINES = {
    **{
        f"{name}{_FLOAT}3": _Routine("1:11", partial(_binary, "f" + name))
        for name in ("add", "sub", "mul", "div")
    },
    f"neg{_FLOAT}2": _Routine("1:1", lambda b, ty, x: b.fneg(x)),
    f"powi{_FLOAT}2": _Routine("1:1n", partial(_intrinsic, "powi")),
    f"(?:cmp|eq|ne|lt|le){_FLOAT}2": _Routine("n:11", partial(_order, 1)),
    f"(?:gt|ge){_FLOAT}2": _Routine("n:11", partial(_order, -1)),
    f"unord{_FLOAT}2": _Routine("n:11", lambda b, ty, x, y: b.resize(b.fcmp("uno", x, y), ty)),
    f"(?:extend|trunc){_FLOAT}{_FLOAT}2": _Routine("2:1", _between_floats),
    f"fix{_FLOAT}{_INTEGER}": _Routine("2:1", partial(_intrinsic, "fptosi.sat")),
    f"fixuns{_FLOAT}{_INTEGER}": _Routine("2:1", partial(_intrinsic, "fptoui.sat")),
    f"float{_INTEGER}{_FLOAT}": _Routine("2:1", partial(_cast, "sitofp")),
    f"floatun{_INTEGER}{_FLOAT}": _Routine("2:1", partial(_cast, "uitofp")),
    f"mul{_INTEGER}3": _Routine("1:11", partial(_binary, "mul")),
    f"div{_INTEGER}3": _Routine("1:11", partial(_binary, "sdiv")),
    f"mod{_INTEGER}3": _Routine("1:11", partial(_binary, "srem")),
    f"udiv{_INTEGER}3": _Routine("1:11", partial(_binary, "udiv")),
    f"umod{_INTEGER}3": _Routine("1:11", partial(_binary, "urem")),
    f"divmod{_INTEGER}4": _Routine("1:11p", partial(_with_remainder, "sdiv")),
    f"udivmod{_INTEGER}4": _Routine("1:11p", partial(_with_remainder, "udiv")),
    f"mulo{_INTEGER}4": _Routine("1:11p", _with_overflow),
    f"neg{_INTEGER}2": _Routine("1:1", lambda b, ty, x: b.neg(x)),
    f"ashl{_INTEGER}3": _Routine("1:1n", partial(_binary, "shl")),
    f"ashr{_INTEGER}3": _Routine("1:1n", partial(_binary, "ashr")),
    f"lshr{_INTEGER}3": _Routine("1:1n", partial(_binary, "lshr")),
    f"cmp{_INTEGER}2": _Routine("n:11", partial(_integer_order, "scmp")),
    f"ucmp{_INTEGER}2": _Routine("n:11", partial(_integer_order, "ucmp")),
    f"clz{_INTEGER}2": _Routine("n:1", partial(_count, "ctlz")),
    f"ctz{_INTEGER}2": _Routine("n:1", partial(_count, "cttz")),
    f"popcount{_INTEGER}2": _Routine("n:1", partial(_count, "ctpop")),
    f"parity{_INTEGER}2": _Routine("n:1", lambda b, ty, x: b.and_(_count("ctpop", b, ty, x), 1)),
    f"ffs{_INTEGER}2": _Routine("n:1", _first_set),
    f"bswap{_INTEGER}2": _Routine("1:1", partial(_intrinsic, "bswap")),
}


def is_runtime_routine(name: str) -> bool:
    """Whether the library has it, even if we have not."""
    return bool(_ANY_ROUTINE.fullmatch(name))


def not_supplied(name: str) -> UnsupportedError:
    return UnsupportedError(
        f"the compiler's run-time routine @{name} cannot be supplied with these types",
        "define it in this module",
    )


def _meant(letter: str, declared: Type, modes: list[Type]) -> Type | None:
    """The type that a parameter stands for. Some ABIs pass a `half` as its bits."""
    if letter.isdigit():
        mode = modes[int(letter) - 1]
        return mode if declared in (mode, int_type(mode.bits)) else None
    return declared if isinstance(declared, IntType if letter == "n" else PointerType) else None


def _match(function: Function) -> tuple[_Routine, list[Type]] | None:
    """The routine, and the types that its result and parameters stand for."""
    signature = function.signature
    declared = [signature.result, *(argument.type for argument in signature.arguments)]
    for pattern, routine in _ROUTINES.items():
        letters, name = routine.types.replace(":", ""), re.fullmatch("__" + pattern, function.name)
        if name and len(letters) == len(declared) and not signature.variadic:
            modes = [MODES[mode] for mode in name.groups()]
            meant = list(map(partial(_meant, modes=modes), letters, declared))
            return (routine, list(filter(None, meant))) if all(meant) else None
    return None


def can_supply(function: Function, is_legal: Callable[[Type], bool] = lambda ty: False) -> bool:
    """If the types in its name are legal, a back end would make the body a call to itself."""
    named = (re.fullmatch("__" + pattern, function.name) for pattern in _ROUTINES)
    modes = [MODES[mode] for name in named if name for mode in name.groups()]
    return _match(function) is not None and not all(map(is_legal, modes))


def supply(function: Function) -> None:
    """Make the declaration of a run-time routine an internal definition."""
    if not (found := _match(function)):
        raise not_supplied(function.name)
    (routine, (result, *parameters)), signature = found, function.signature
    b = Builder(Block("entry"))
    arguments = map(b.bitcast, signature.arguments, parameters)
    b.ret(b.bitcast(routine.build(b, result, *arguments), signature.result))
    extension = (a for a in signature.prefix if a.name in ("zeroext", "signext"))
    convention = calling_convention(signature.prefix)
    signature.prefix = (Attribute.keyword("internal"), *convention, *extension)
    signature.suffix, signature.attachments = " nounwind", ""
    define(function, [b.entry, *b.added_blocks])
