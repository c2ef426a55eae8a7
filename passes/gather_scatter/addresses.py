"""Vectors of pointers: how far apart their lanes are, and each lane as a scalar."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.pass_api import (
    I32,
    Builder,
    ConstantInt,
    DataLayout,
    GetElementPtr,
    Instruction,
    PointerType,
    Undefined,
    UnsupportedError,
    Value,
    VectorType,
    definition,
    elements_of,
    lane_count,
)

#: Each lane's constant distance from a value that all the lanes share; None if it has none.
Offsets = Sequence[int] | None
_LINEAR = ("add", "sub", "or", "mul", "shl")
_MAX_DEPTH = 24
#: The longest chain of vectors of pointers that one access rebuilds, if it cannot stop short.
_MAX_STEPS = 256


def _picks(shuffle: Instruction) -> list[int | None]:
    lanes = elements_of(shuffle.operands[2]) or ()
    return [lane.value if isinstance(lane, ConstantInt) else None for lane in lanes]


def is_uniform(offsets: Offsets) -> bool:
    return offsets is not None and len(set(offsets)) == 1


class Strides:
    def __init__(self, layout: DataLayout, count: int) -> None:
        self._layout, self._count = layout, count
        self._known: dict[tuple[Value, str], Offsets] = {}
        #: Whether the answer holds only for the lanes that are not poison.
        self.relies_on_flags = False

    def of(self, value: Value, promise: str = "", depth: int = 0) -> Offsets:
        """Below an extension, `promise` is the flag without which arithmetic might wrap."""
        if not isinstance(value.type, VectorType):
            return [0] * self._count
        if (value, promise) not in self._known and depth < _MAX_DEPTH:
            self._known[value, promise] = self._compute(value, promise, depth + 1)
        return self._known.get((value, promise))

    def _compute(self, value: Value, promise: str, depth: int) -> Offsets:
        if lanes := elements_of(value):
            numbers = [
                x.value if promise == "nuw" else x.signed
                for x in lanes
                if isinstance(x, ConstantInt)
            ]
            is_splat = len({lane.ref for lane in lanes}) == 1 and lanes[0].defined
            return (
                numbers if len(numbers) == len(lanes) else [0] * self._count if is_splat else None
            )
        i = definition(value)
        if isinstance(i, GetElementPtr):
            return self._of_pointers(i, depth)
        if i and i.opcode == "shufflevector":
            picks = set(_picks(i))
            return [0] * self._count if len(picks) == 1 and None not in picks else None
        if i and (i.opcode == "zext" or (i.opcode == "sext" and promise != "nuw")):
            return self.of(i.operands[0], "nuw" if i.opcode == "zext" else "nsw", depth)
        return self._of_arithmetic(i, promise, depth) if i and i.opcode in _LINEAR else None

    def _of_arithmetic(self, i: Instruction, promise: str, depth: int) -> Offsets:
        x, y = (self.of(operand, promise, depth) for operand in i.operands)
        if x is None or y is None:
            return None
        if is_uniform(x) and is_uniform(y):
            return [0] * self._count
        needed = "disjoint" if i.opcode == "or" else promise
        if needed and needed not in i.flags:
            return None
        self.relies_on_flags |= bool(needed)
        if i.opcode in ("add", "sub", "or"):
            return [p - q if i.opcode == "sub" else p + q for p, q in zip(x, y, strict=True)]
        if elements_of(i.operands[1]) is None or not is_uniform(y):
            return None
        if i.opcode == "shl":
            return [p << y[0] for p in x] if 0 <= y[0] < i.type.scalar.bits else None
        return [p * y[0] for p in x]

    def _of_pointers(self, i: GetElementPtr, depth: int) -> Offsets:
        width, total = self._layout.index_bits(i.type.scalar), self.of(i.operands[0], "", depth)
        for index, stride in zip(
            i.operands[1:], self._layout.strides(i.indexed, i.operands[1:]), strict=True
        ):
            steps = self.of(index, "nsw" if index.type.scalar.bits < width else "", depth)
            if total is None or steps is None:
                return None
            total = [
                (sum_ + step * stride) % 2**width for sum_, step in zip(total, steps, strict=True)
            ]
        return total


class Scalarizer:
    def __init__(self, b: Builder, through_arithmetic: bool, may_extract: bool) -> None:
        """With `through_arithmetic`, index arithmetic is redone on scalars too."""
        self._b, self._through_arithmetic = b, through_arithmetic
        self._may_extract = may_extract
        self._depth = 0
        self._lanes: dict[tuple[Value, int], Value] = {}
        self._chains: dict[Value, tuple[dict[int, Value], Value]] = {}
        #: The vectors of pointers that were taken apart.
        self.visited: list[Instruction] = []

    def lane(self, value: Value, at: int) -> Value:
        if not isinstance(value.type, VectorType):
            return value
        if (value, at) not in self._lanes:
            self._depth += 1
            try:
                self._lanes[value, at] = self._rebuild(value, at)
            finally:
                self._depth -= 1
        return self._lanes[value, at]

    def _rebuild(self, value: Value, at: int) -> Value:
        b, i, ty = self._b, definition(value), value.type.scalar
        is_pointer = isinstance(ty, PointerType)
        if not i and not isinstance(lane := b.extract_element(value, at), Instruction):
            return lane  # of a constant
        if self._depth > _MAX_DEPTH and (self._may_extract or not is_pointer):
            return b.extract_element(value, at)
        if self._depth > _MAX_STEPS:
            raise UnsupportedError(
                f"the vector of pointers is over {_MAX_STEPS} steps from its scalars",
                hint="compute it from the base, or use lower-gather-scatter<any-address>",
            )
        if i and is_pointer:
            self.visited.append(i)
        if i and i.opcode == "shufflevector":
            pick = b.extract_element(i.operands[2], at)
            if not isinstance(pick, ConstantInt):
                return Undefined(ty)
            source, place = divmod(pick.value, lane_count(i.operands[0].type))
            return self.lane(i.operands[source], place)
        if not is_pointer:
            return self._integer(i, at) or b.extract_element(value, at)
        if i and i.opcode == "insertelement":
            vector, inserted, index = i.operands
            if isinstance(index, ConstantInt):
                lanes, base = self._insertions(value)
                return lanes.get(at) or self.lane(base, at)
            return b.select(b.icmp("eq", b.resize(index, I32), at), inserted, self.lane(vector, at))
        if i and i.opcode in ("getelementptr", "select", "addrspacecast"):
            first, *rest = (self.lane(operand, at) for operand in i.operands)
            if isinstance(i, GetElementPtr):
                return b.element_pointer(i.indexed, first, *rest)
            return b.select(first, *rest) if rest else b.cast(i.opcode, first, ty)
        if self._may_extract:
            return b.extract_element(value, at)
        origin = f"a {i.opcode}" if i else "an argument"
        raise UnsupportedError(
            f"the vector of pointers comes from {origin}, so its lanes cannot be rebuilt",
            hint="build it with getelementptr, insertelement, shufflevector and select",
        )

    def _insertions(self, last: Value) -> tuple[dict[int, Value], Value]:
        """What a chain of `insertelement` puts at constant places, and the vector under it."""
        lanes: dict[int, Value] = {}
        base = last
        while base not in self._chains and (i := definition(base)) and i.opcode == "insertelement":
            vector, inserted, index = i.operands
            if not isinstance(index, ConstantInt):
                break
            self.visited.append(i)
            lanes.setdefault(index.value, inserted)
            base = vector
        if lanes:
            earlier, base = self._chains.get(base, ({}, base))
            self._chains[last] = earlier | lanes, base
        return self._chains[last]

    def _integer(self, i: Instruction | None, at: int) -> Value | None:
        if not i or not self._through_arithmetic or i.opcode not in (*_LINEAR, "sext", "zext"):
            return None
        b, operands = self._b, [self.lane(operand, at) for operand in i.operands]
        if i.opcode in ("sext", "zext"):
            return b.resize(operands[0], i.type.scalar, signed=i.opcode == "sext")
        return {"add": b.add, "sub": b.sub, "or": b.or_, "mul": b.mul, "shl": b.shl}[i.opcode](
            *operands
        )
