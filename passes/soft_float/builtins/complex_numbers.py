"""`__muldc3`, `__divdc3` and their kin, however a target passes complex numbers."""

from __future__ import annotations

from legalize.ir.instructions import Call
from legalize.ir.types import (
    VOID,
    FloatType,
    PointerType,
    StructType,
    Type,
    array_type,
    int_type,
    is_aggregate,
    vector_type,
)
from legalize.ir.values import Value

from ...lowering.float_core.complex_numbers import Complex, complex_product, complex_quotient
from ...lowering.float_core.reals import Real
from ...lowering.runtime_library import not_supplied
from ..modes import following
from ..site import Site, opened
from .mathematics import inexact
from .names import complex_format

OF_ONE_NUMBER = ("cabs", "carg", "creal", "cimag")


def _operand(p: Site, x: Value, form: FloatType) -> Real:
    value = p.operand(x)
    if isinstance(x.type, PointerType):
        value = p.b.load(p.softened(form), value, p.b.layout.alignment(form).abi)
    real: Real = opened(p.b, value, form)[0]
    return real


def _returned(p: Site, z: Complex, ty: Type) -> Value:
    form = z.real.format
    if is_aggregate(ty):
        return p.b.aggregate(p.softened(ty), [p.result([x], form) for x in z])
    return p.b.bitcast(p.result(z, vector_type(2, form)), p.softened(ty))


def _store(p: Site, z: Complex, pointer: Value) -> None:
    b, form = p.b, z.real.format
    for at, x in enumerate(z):
        address = b.offset(pointer, at * b.layout.alloc_size(form))
        b.store(p.result([x], form), address, b.layout.alignment(form).abi)


def of_one_number(p: Site, call: Call, name: str) -> Value:
    """One of `OF_ONE_NUMBER`, which SYCL's library takes behind a pointer."""
    b, form, pointer = p.b, call.type, p.operand(call.arguments[0])
    assert isinstance(form, FloatType)
    addresses = (b.offset(pointer, at * b.layout.alloc_size(form)) for at in range(2))
    real, imaginary = (_operand(p, address, form) for address in addresses)
    if name in ("creal", "cimag"):
        return p.result([real if name == "creal" else imaginary], form)
    function = "hypot" if name == "cabs" else "atan2"
    rule = following(p.modes(call), function, inexact(p, call, function, form), form)
    return p.result([rule(b, imaginary, real)], form)


def _is_passed_as_known(call: Call, form: FloatType) -> bool:
    types = [x.type for x in call.arguments]
    pairs = (array_type(2, form), vector_type(2, form), int_type(2 * form.bits))
    if call.type is VOID:
        has_result = bool(types) and isinstance(types.pop(0), PointerType)
    else:
        is_struct = isinstance(call.type, StructType) and call.type.members == (form, form)
        has_result = is_struct or call.type in pairs
    are_parts = all(ty is form or isinstance(ty, PointerType) for ty in types)
    return has_result and are_parts and len(types) == 4


def lower(p: Site, call: Call) -> Value | None:
    """Any other run-time routine that is still a declaration is refused."""
    name, form = call.callee_name, complex_format(call.callee_name)
    if not form or not _is_passed_as_known(call, form):
        raise not_supplied(name)
    routine = complex_product if "__mul" in name else complex_quotient
    parts = [_operand(p, x, form) for x in call.arguments[-4:]]
    rule = following(p.modes(call), name, routine, form)
    result = rule(p.b, Complex(*parts[:2]), Complex(*parts[2:]))
    if call.type is not VOID:
        return _returned(p, result, call.type)
    _store(p, result, p.operand(call.arguments[0]))
    return None
