"""The reductions and scans of `SPV_KHR_uniform_group_instructions`, where it is not allowed."""

from __future__ import annotations

from functools import partial

from legalize.ir.float_literals import encode_magnitude
from legalize.ir.instructions import Call
from legalize.ir.types import I1, I32, FloatType, Type, int_type, shaped_like
from legalize.ir.values import Value
from legalize.target.opencl import callee_of, is_supplied_by_device
from legalize.target.profile import BACK_END, TRANSLATOR

from ...lowering.builder import RuleBuilder
from ...lowering.forms import join, split
from ...lowering.groups.scans import Operator, collective
from ...lowering.groups.spelling import request_of, spelling_of
from ...lowering.integers.operators import Bits
from ..table import Device, DeviceBuilder, Table

table = Table()

_EXTENSION = "SPV_KHR_uniform_group_instructions"
#: A logical operator is the bitwise one, on 0 and 1.
_IDENTITIES = {"mul": 1, "and": -1, "or": 0, "xor": 0}


def _lacks_the_extension(device: Device, call: Call) -> bool:
    module, spelling = device.context.module, spelling_of(call)
    if not spelling or not spelling.is_uniform or device.allows(_EXTENSION):
        return False
    callee = callee_of(module, call)
    is_builtin = callee is not None and is_supplied_by_device(module, callee)
    return is_builtin and spelling.operator.removeprefix("logical_") in _IDENTITIES


def _combine(opcode: str, ty: Type, b: RuleBuilder, x: Bits, y: Bits) -> Bits:
    left, right = (b.bitcast(join(b, z.held), ty) for z in (x, y))
    return Bits(b, split(b, b.bitcast(b.binary(opcode, left, right), int_type(ty.bits))))


@table.lowers("call", when=_lacks_the_extension, needed_by=BACK_END | TRANSLATOR)
def group_operation_by_shuffles(b: DeviceBuilder, call: Call) -> Value:
    """Products and bitwise operations over a whole group need an extension."""
    spelling = spelling_of(call)
    assert spelling
    request, ty = request_of(call, spelling), call.type.scalar
    opcode = spelling.operator.removeprefix("logical_")
    identity, operand = _IDENTITIES[opcode], request.operand
    if is_logical := opcode != spelling.operator:
        ty, identity = I32, identity & 1
        operand = b.zext(b.icmp("ne", operand, 0), shaped_like(call.type, ty))
    elif isinstance(ty, FloatType):
        opcode, identity = "fmul", encode_magnitude(ty, 1)
    operator = Operator(f"{spelling.operator} {ty}", partial(_combine, opcode, ty), identity)
    bits = b.bitcast(operand, shaped_like(call.type, int_type(ty.bits)))
    result = collective(b, b.device.context.profile, request._replace(operand=bits), operator)
    if not is_logical:
        return b.bitcast(result, call.type)
    return b.icmp("ne", result, 0) if call.type.scalar is I1 else b.resize(result, call.type)
