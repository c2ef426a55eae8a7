"""LLVM types. Equal types are one object, so `is` compares them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, cast
from weakref import WeakValueDictionary

MAX_BITS = 65_536


class Type:
    """An LLVM type. Equal types are one object, so `is` compares them. `void`, `label` and `token`
    have no subclass."""

    __slots__ = ("__weakref__", "bits", "depth", "mask", "members", "text")

    def __init__(self, text: str, members: tuple[Type, ...] = (), bits: int = 0) -> None:
        #: As LLVM prints it.
        self.text = text
        #: The types that it is made of.
        self.members = members
        #: Width of a number or of a vector of numbers; otherwise 0.
        self.bits = bits
        #: All ones for an integer; -1 where bits are not tracked.
        self.mask = -1
        self.depth: int = 1 + max(m.depth for m in members) if members else 0

    @property
    def scalar(self) -> Type:
        """The lane type of a vector, or else the type itself."""
        return self

    def __repr__(self) -> str:
        return self.text


class IntType(Type):
    """An integer of any width."""

    __slots__ = ()

    def __init__(self, bits: int) -> None:
        super().__init__(f"i{bits}", bits=bits)
        self.mask = (1 << bits) - 1


class FloatType(Type):
    """A floating-point type, which its `text` names."""

    __slots__ = ("exponent_bits", "precision")

    def __init__(self, text: str, bits: int, precision: int, exponent_bits: int) -> None:
        super().__init__(text, bits=bits)
        #: Significand bits, the leading one included.
        self.precision = precision
        self.exponent_bits = exponent_bits

    @property
    def fraction_bits(self) -> int:
        return self.precision - 1

    @property
    def stores_leading_one(self) -> bool:
        """x86_fp80 does, between the fraction and the exponent."""
        return self.bits > self.precision + self.exponent_bits

    @property
    def bias(self) -> int:
        return (1 << self.exponent_bits - 1) - 1

    @property
    def infinite_exponent(self) -> int:
        return (1 << self.exponent_bits) - 1


class PointerType(Type):
    """An opaque pointer."""

    __slots__ = ("space",)

    def __init__(self, space: int) -> None:
        super().__init__(f"ptr addrspace({space})" if space else "ptr")
        #: The address space.
        self.space = space


class VectorType(Type):
    """A vector of a fixed length."""

    __slots__ = ("count", "element")

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"<{count} x {element.text}>", (element,), count * element.bits)
        #: The number of lanes.
        self.count = count
        #: The type of a lane.
        self.element = element

    @property
    def scalar(self) -> Type:
        return self.element


class ScalableType(Type):
    """A vector whose length is a multiple of `vscale`."""

    __slots__ = ("count",)

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"<vscale x {count} x {element.text}>", (element,))
        self.count = count


class ArrayType(Type):
    __slots__ = ("count", "element")

    def __init__(self, count: int, element: Type) -> None:
        super().__init__(f"[{count} x {element.text}]", (element,))
        self.count = count
        self.element = element


class StructType(Type):
    """A literal struct, or with `name` (spelt as after `%`) one that belongs to a module."""

    __slots__ = ("name", "packed")

    def __init__(self, members: tuple[Type, ...], packed: bool, name: str | None = None) -> None:
        self.packed = packed
        self.name = name
        super().__init__("", members)
        self.text = self.body if name is None else "%" + name

    @property
    def body(self) -> str:
        text = "{ " + ", ".join(m.text for m in self.members) + " }" if self.members else "{}"
        return f"<{text}>" if self.packed else text


def parameter_list(parameters: list[str], variadic: bool) -> str:
    return ", ".join([*parameters, "..."] if variadic else parameters)


class FunctionType(Type):
    __slots__ = ("parameters", "result", "variadic")

    def __init__(self, result: Type, parameters: tuple[Type, ...], variadic: bool) -> None:
        listed = parameter_list([p.text for p in parameters], variadic)
        super().__init__(f"{result.text} ({listed})", (result, *parameters))
        self.result = result
        self.parameters = parameters
        self.variadic = variadic


class TargetType(Type):
    """A target extension type: `target("name", types..., numbers...)`."""

    __slots__ = ()

    @property
    def name(self) -> str:
        """Such as `spirv.Image`."""
        return self.text.split('"')[1]


T = TypeVar("T", bound=Type)
_integers: dict[int, IntType] = {}
# Weak, because a composite type may hold a module's named structs.
_composites: WeakValueDictionary[tuple[object, ...], Type] = WeakValueDictionary()
_lock = threading.Lock()


def _interned(make: Callable[..., T], *fields: object) -> T:
    key = (make, *fields)
    with _lock:
        found = _composites.get(key)
        if found is None:
            found = _composites[key] = make(*fields)
    return cast("T", found)


def int_type(bits: int) -> IntType:
    """The integer type of that width."""
    return _integers.get(bits) or _integers.setdefault(bits, IntType(bits))


def pointer_type(space: int = 0) -> PointerType:
    return _interned(PointerType, space)


def vector_type(count: int, element: Type) -> VectorType:
    """The type `<count x element>`."""
    return _interned(VectorType, count, element)


def scalable_type(count: int, element: Type) -> ScalableType:
    return _interned(ScalableType, count, element)


def array_type(count: int, element: Type) -> ArrayType:
    return _interned(ArrayType, count, element)


def struct_type(members: Iterable[Type], packed: bool = False) -> StructType:
    return _interned(StructType, tuple(members), packed)


def function_type(result: Type, parameters: Iterable[Type], variadic: bool) -> FunctionType:
    return _interned(FunctionType, result, tuple(parameters), variadic)


def target_type(text: str, parameters: Iterable[Type]) -> TargetType:
    return _interned(TargetType, text, tuple(parameters))


def shaped_like(shape: Type, element: Type) -> Type:
    """`element`, or a vector of it with as many lanes as `shape`."""
    if isinstance(shape, VectorType):
        return vector_type(shape.count, element)
    return scalable_type(shape.count, element) if isinstance(shape, ScalableType) else element


def is_aggregate(ty: Type) -> bool:
    return isinstance(ty, (StructType, ArrayType))


def holds_pointers(ty: Type) -> bool:
    return isinstance(ty, PointerType) or any(map(holds_pointers, ty.members))


def is_mask(ty: Type) -> bool:
    return isinstance(ty, VectorType) and ty.element is I1


def lane_count(ty: Type) -> int:
    """How many lanes `ty` has; a scalar has one."""
    return ty.count if isinstance(ty, VectorType) else 1


def member_type(ty: Type, index: int) -> Type:
    return ty.members[index if isinstance(ty, StructType) else 0]


def member_types(ty: Type) -> Iterator[Type]:
    """The type of each field, array element or lane."""
    if isinstance(ty, (ArrayType, VectorType)):
        return (ty.element for _ in range(ty.count))
    return iter(ty.members)


I1, I8, I16, I32, I64 = map(int_type, (1, 8, 16, 32, 64))
VOID, LABEL, TOKEN, METADATA = map(Type, ("void", "label", "token", "metadata"))
PTR = pointer_type()
HALF, BFLOAT = FloatType("half", 16, 11, 5), FloatType("bfloat", 16, 8, 8)
FLOAT, DOUBLE = FloatType("float", 32, 24, 8), FloatType("double", 64, 53, 11)
X86_FP80, FP128 = FloatType("x86_fp80", 80, 64, 15), FloatType("fp128", 128, 113, 15)
#: A pair of doubles, which the fields of an IEEE format do not describe.
PPC_FP128 = FloatType("ppc_fp128", 128, 106, 11)
FLOAT_TYPES = (HALF, BFLOAT, FLOAT, DOUBLE, X86_FP80, FP128, PPC_FP128)
KEYWORD_TYPES: dict[str, Type] = {
    ty.text: ty for ty in (VOID, LABEL, TOKEN, METADATA, PTR, Type("x86_amx"), *FLOAT_TYPES)
}
