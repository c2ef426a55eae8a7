"""Builtins that pick or pass on floats without looking into them."""

from __future__ import annotations

import re
from collections.abc import Callable

from legalize.ir.instructions import Call
from legalize.ir.mangling import CType, c_type, demangle, mangle
from legalize.ir.types import I32, PTR, VectorType, lane_count
from legalize.ir.values import Symbol, Value
from legalize.support.diagnostics import UnsupportedError

from ...lowering.signatures import retype_call
from ..site import Site, lanes_of

OF_BITS = (
    r"(work|sub)_group_broadcast(_first)?|sub_group_non_uniform_broadcast"
    r"|(intel_)?sub_group_shuffle(_xor|_up|_down)?|sub_group_(clustered_)?rotate"
    r"|async_work_group_(strided_)?copy|(__spirv_ocl_)?prefetch|atom(ic)?_xchg"
    r"|atomic_(init|load|store|exchange|compare_exchange_(strong|weak))(_explicit)?"
    r"|__spirv_(Atomic(Load|Store|Exchange)|GroupAsyncCopy|GroupBroadcast|SubgroupShuffle\w*INTEL)"
    r"|__spirv_GroupNonUniform(Broadcast|Shuffle|Rotate)\w*"
)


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


def call_on_integers(p: Site, call: Call, name: re.Match[str]) -> Value:
    """The overload for the integer of the same size."""

    def softened(ty: CType) -> CType:
        if ty.inner:
            return ty._replace(inner=softened(ty.inner))
        number = ty.value_type
        return c_type(p.softened(number)) if number and p.shared.is_soft(number) else ty

    module, mangled = p.context.module, demangle(call.callee_name)
    if not mangled or not mangled.parameters:
        reason = f"the name @{call.callee_name} does not give the types of its operands"
        raise UnsupportedError(reason, "declare it under the name that clang gives it in OpenCL C")
    result, *parameters = (p.storage.change(x.type) for x in (call, *call.arguments))
    symbol, types = mangle(name[0], map(softened, mangled.parameters)), [c.new for c in parameters]
    callee = module.declare(symbol, result.new, types, "spir_func", "convergent nounwind")
    operands = [Symbol(PTR, "@" + callee.name), *map(p.operand, call.operands[1:])]
    return p.b.append(retype_call(module, call, operands, result, parameters))
