"""What the families share: matching a call to a builtin, and making one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence

from legalize.ir.instructions import Call, GetElementPtr
from legalize.ir.mangling import UNKNOWN, CType, c_type, mangle, source_name
from legalize.ir.types import I32, Type
from legalize.ir.values import Value, zero
from legalize.support.diagnostics import UnsupportedError
from legalize.target.opencl import Builtin, called_entry, callee_of
from legalize.target.overloads import fits
from legalize.target.spirv_spellings import spelling_of

from ..table import Device, DeviceBuilder, Test

MANGLING_HINT = "declare it under the name that clang gives it in OpenCL C"


def name_of(call: Call) -> str:
    return source_name(call.callee_name)


def calls(names: Iterable[str], condition: Callable[[Call], bool] = lambda call: True) -> Test:
    """The test for a call to one of some builtins."""
    wanted = frozenset(names)

    def applies(device: Device, call: Call) -> bool:
        if name_of(call) not in wanted or not called_entry(device.context.module, call):
            return False
        return condition(call)

    return applies


def instruction_of(call: Call) -> str:
    return spelling_of(call.callee_name).instruction


def spells(
    overloads: Mapping[str, str], condition: Callable[[Call], bool] = lambda call: True
) -> Test:
    """The test for a call to the `__spirv_*` spelling of some instructions, by their overloads."""
    wanted = {name: types for types, listed in overloads.items() for name in listed.split()}

    def applies(device: Device, call: Call) -> bool:
        if not (types := wanted.get(instruction_of(call))):
            return False
        callee = callee_of(device.context.module, call)
        has_types = fits(types, [x.type for x in (call, *call.arguments)])
        return bool(callee and callee.is_declaration) and has_types and condition(call)

    return applies


def without(extension: str, test: Test) -> Test:
    return lambda device, call: test(device, call) and not device.allows(extension)


def pointing_to(b: DeviceBuilder, pointee: Type, pointer: Value) -> Value:
    """`pointer`, with a pointee that the back end knows: it casts for a `getelementptr`."""
    return b.append(GetElementPtr(pointer.type, pointee, [pointer, zero(I32)]))


def builtin_of(b: DeviceBuilder, call: Call) -> Builtin:
    """For a call that `calls` has matched."""
    builtin = called_entry(b.device.context.module, call)
    assert builtin
    return builtin


def is_signed(b: DeviceBuilder, call: Call, at: int) -> bool:
    """Whether an integer argument, or the integer that it points to, is signed."""
    signed = builtin_of(b, call).parameter(at).is_signed
    if signed is None:
        reason = f"the name @{call.callee_name} does not say whether its operands are signed"
        raise UnsupportedError(reason, MANGLING_HINT)
    return signed


def parameters_of(b: DeviceBuilder, call: Call) -> list[CType]:
    """The source type of each argument."""
    parameters = list(map(builtin_of(b, call).parameter, range(len(call.arguments))))
    if any(parameter.core is UNKNOWN for parameter in parameters):
        reason = f"the name @{call.callee_name} does not give the types of its operands"
        raise UnsupportedError(reason, MANGLING_HINT)
    return parameters


def call_builtin(
    b: DeviceBuilder, name: str, parameters: Iterable[CType], result: Type, *arguments: Value
) -> Value:
    return call_symbol(b, mangle(name, parameters), result, *arguments)


def call_overload(
    b: DeviceBuilder, name: str, result: Type, *arguments: Value, signed: bool = True
) -> Value:
    """Call the builtin that takes these numbers and vectors."""
    return call_builtin(b, name, [c_type(x.type, signed) for x in arguments], result, *arguments)


def call_symbol(b: DeviceBuilder, symbol: str, result: Type, *arguments: Value) -> Value:
    context, types = b.device.context, [x.type for x in arguments]
    if (known := context.module.function(symbol)) and not known.is_declaration:
        symbol += ".builtin"  # the user's own function has the name; demanglers ignore a suffix
    callee = context.module.declare(symbol, result, types, "spir_func", "convergent nounwind")
    for ty in (result, *types):
        if not context.target.is_legal(ty):  # as wide as a pointer, and the replaced call had it
            context.retain(callee, ty)
    return b.call(callee, *arguments)


def call_again(b: DeviceBuilder, call: Call, arguments: Sequence[Value]) -> Value:
    """The same call, with other arguments of the same types."""
    rest = call.operands[1 + len(arguments) :]
    return b.append(call.remade(call.type, [call.callee, *arguments, *rest]))
