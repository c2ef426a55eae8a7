"""What a call to a group reduction or scan asks for, in OpenCL C's spelling or SPIR-V's."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeVar

from legalize.ir.instructions import Call
from legalize.ir.mangling import source_name
from legalize.ir.types import BFLOAT, DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64, FloatType, Type
from legalize.ir.values import ConstantInt, Value
from legalize.support.diagnostics import UnsupportedError
from legalize.target.spirv_numbers import GroupOperation, Scope

_IN_OPENCL = re.compile(
    r"(?:(?:(?P<work>work_group)|sub_group(?P<non_uniform>_non_uniform)?)"
    r"_(?P<kind>reduce|scan_inclusive|scan_exclusive)|(?P<clustered>sub_group_clustered_reduce))"
    r"_(?P<operator>add|mul|min|max|(logical_)?(and|or|xor))"
)
_IN_SPIRV = re.compile(
    r"__spirv_Group(?P<non_uniform>NonUniform)?"
    r"(?:[FI]|Bitwise|(?P<logical>Logical))(?P<operator>Add|Mul|Min|Max|And|Or|Xor)(?:KHR)?"
)
_KINDS = {
    "reduce": GroupOperation.Reduce,
    "scan_inclusive": GroupOperation.InclusiveScan,
    "scan_exclusive": GroupOperation.ExclusiveScan,
}
_ON_FLOATS = ("add", "mul", "min", "max")
_SCALARS = (HALF, BFLOAT, FLOAT, DOUBLE, I1, I8, I16, I32, I64)
Number = TypeVar("Number", bound=IntEnum)


class Spelling(NamedTuple):
    #: As OpenCL C has it, such as "mul" or "logical_and".
    operator: str
    #: Whether every work-item of the group makes the call.
    is_uniform: bool


class Collective(NamedTuple):
    scope: Scope
    kind: GroupOperation
    is_uniform: bool

    @property
    def name(self) -> str:
        words = [self.scope.name, "" if self.is_uniform else "NonUniform", self.kind.name]
        return " ".join(re.findall("[A-Z][a-z]+", "".join(words))).lower()


class Request(NamedTuple):
    collective: Collective
    operand: Value
    #: Empty unless the reduction is clustered.
    cluster_size: tuple[Value, ...]


def _has_types(call: Call, *parameters: Type) -> bool:
    return call.type.scalar in _SCALARS and tuple(x.type for x in call.arguments) == parameters


def spelling_of(call: Call) -> Spelling | None:
    """None unless `call` has the name and the types of a reduction or a scan."""
    name, ty = source_name(call.callee_name), call.type
    if found := _IN_OPENCL.fullmatch(name):
        operator, is_uniform = found["operator"], not (found["non_uniform"] or found["clustered"])
        fits = _has_types(call, ty, I32) if found["clustered"] else _has_types(call, ty)
    elif found := _IN_SPIRV.fullmatch(name):
        operator = ("logical_" if found["logical"] else "") + found["operator"].lower()
        is_uniform = not found["non_uniform"]
        fits = _has_types(call, I32, I32, ty) or _has_types(call, I32, I32, ty, I32)
    else:
        return None
    is_defined = operator in _ON_FLOATS or not isinstance(ty.scalar, FloatType)
    return Spelling(operator, is_uniform) if fits and is_defined else None


def scope_of(operand: Value, is_uniform: bool) -> Scope:
    allowed = [Scope.Workgroup, Scope.Subgroup] if is_uniform else [Scope.Subgroup]
    return _one_of(allowed, operand, "scope")


def _one_of(allowed: Sequence[Number], operand: Value, role: str) -> Number:
    for number in allowed:
        if isinstance(operand, ConstantInt) and operand.value == number:
            return number
    hint = "use " + " or ".join(f"{number.value} ({number.name})" for number in allowed)
    raise UnsupportedError(f"{operand.ref} is not supported as this group operation's {role}", hint)


def request_of(call: Call, spelling: Spelling) -> Request:
    if found := _IN_OPENCL.fullmatch(source_name(call.callee_name)):
        operand, *cluster = call.arguments
        scope = Scope.Workgroup if found["work"] else Scope.Subgroup
        kind = _KINDS[found["kind"]] if found["kind"] else GroupOperation.ClusteredReduce
    else:
        execution, operation, operand, *cluster = call.arguments
        scope = scope_of(execution, spelling.is_uniform and not cluster)
        kinds = [GroupOperation.ClusteredReduce] if cluster else list(_KINDS.values())
        kind = _one_of(kinds, operation, "kind")
    return Request(Collective(scope, kind, spelling.is_uniform), operand, tuple(cluster))
