"""Builtins that pick or pass on floats without looking into them."""

from __future__ import annotations

import re
from collections.abc import Callable

from legalize.ir.instructions import Call
from legalize.ir.mangling import CType, c_type, demangle, mangle, template_argument
from legalize.ir.types import I32, FloatType, Type, VectorType, lane_count
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from ..site import Site, lanes_of
from .overloads import call_overload, source_types

OF_BITS = (
    r"(work|sub)_group_broadcast(_first)?|sub_group_non_uniform_broadcast"
    r"|(intel_)?sub_group_shuffle(_xor|_up|_down)?|sub_group_(clustered_)?rotate"
    r"|async_work_group_(strided_)?copy|(__spirv_ocl_)?prefetch|atom(ic)?_xchg"
    r"|atomic_(init|load|store|exchange|compare_exchange_(strong|weak))(_explicit)?"
    r"|__spirv_((Atomic)?(Load|Store)|Atomic(Exchange|CompareExchange(Weak)?)|SpecConstant\w*)"
    r"|__spirv_Group(AsyncCopy|Broadcast|NonUniform(Broadcast|Shuffle|Rotate|Quad)\w*)"
    r"|__spirv_Subgroup(Shuffle|Block(Read|Write)|(First|Read)Invocation)\w*"
)
SELECT, SAME_BITS = "__spirv_Select", r"__spirv_(Bitcast|CopyObject)(_R\w+)?"
EXTRACT, INSERT = "__spirv_VectorExtractDynamic", "__spirv_VectorInsertDynamic"


def _select(p: Site, call: Call) -> Value:
    b, (x, y, chooser) = p.b, map(p.operand, call.arguments)
    return b.select(b.icmp("slt" if isinstance(x.type, VectorType) else "ne", chooser, 0), y, x)


def _bitselect(p: Site, call: Call) -> Value:
    b, (x, y, mask) = p.b, map(p.bits, call.arguments)
    mask = b.freeze(mask)
    return b.bitcast(b.or_(b.and_(x, b.not_(mask)), b.and_(y, mask)), p.softened(call.type))


def _shuffle(p: Site, call: Call) -> Value:
    b, (*sources, mask) = p.b, map(p.operand, call.arguments)
    count, lanes = lane_count(sources[0].type), []
    for pick in lanes_of(b, b.freeze(mask)):
        index = b.resize(pick, I32)
        given = [b.extract_element(x, b.and_(index, count - 1)) for x in sources]
        lanes.append(b.select(b.icmp("eq", b.and_(index, count), 0), given[0], given[-1]))
    return b.vector(lanes)


CHOICES: dict[str, Callable[[Site, Call], Value]] = {
    "select": _select,
    "bitselect": _bitselect,
    "shuffle": _shuffle,
    "shuffle2": _shuffle,
}


def select(p: Site, call: Call, name: re.Match[str]) -> Value:
    chooser, x, y = map(p.operand, call.arguments)
    return p.b.select(p.b.icmp("ne", chooser, 0), x, y)


def same_bits(p: Site, call: Call, name: re.Match[str]) -> Value:
    (x,) = call.arguments
    if x.type.bits != call.type.bits:
        raise UnsupportedError(f"{x.type} and {call.type} differ in size")
    return p.b.bitcast(p.operand(x), p.softened(call.type))


def extract(p: Site, call: Call, name: re.Match[str]) -> Value:
    return p.b.extract_element(*map(p.operand, call.arguments))


def insert(p: Site, call: Call, name: re.Match[str]) -> Value:
    return p.b.insert_element(*map(p.operand, call.arguments))


def _softened(p: Site, ty: CType) -> CType:
    if ty.inner:
        return ty._replace(inner=_softened(p, ty.inner))
    number = ty.value_type
    return c_type(p.softened(number)) if number and p.shared.is_soft(number) else ty


def _element(call: Call) -> Type:
    """What the pointers of a call point to: the type that it moves, or its template's."""
    floats = (x.type for x in (call, *call.arguments) if isinstance(x.type.scalar, FloatType))
    element = next(floats, None) or template_argument(call.callee_name)
    if not element:
        raise UnsupportedError(f"@{call.callee_name} does not say what its pointers point to")
    return element.scalar if "Block" in call.callee_name else element


def call_on_integers(p: Site, call: Call, name: re.Match[str]) -> Value:
    """The overload for the integer of the same size."""
    mangled, operands = demangle(call.callee_name), list(map(p.operand, call.arguments))
    if mangled and mangled.parameters:
        parameters = [_softened(p, ty) for ty in mangled.parameters]
    elif name[0].startswith("__spirv_"):
        parameters = source_types(operands, lambda: p.softened(_element(call)))
    else:
        reason = f"the name @{call.callee_name} does not give the types of its operands"
        raise UnsupportedError(reason, "declare it under the name that clang gives it in OpenCL C")
    spelling = name[0].replace("_Rdouble", "_Rlong").replace("_Rhalf", "_Rshort")
    return call_overload(p, call, mangle(spelling, parameters), operands)
