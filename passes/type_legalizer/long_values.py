"""Reads and writes one member or lane of a value of many parts, without copying the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import lcm
from typing import Any, NamedTuple

from legalize.ir.instructions import Instruction, MemberAccess
from legalize.ir.types import I32, ArrayType, Type, VectorType, lane_count, member_type, vector_type
from legalize.ir.values import ConstantInt, Value, constant
from legalize.target.actions import Target

from ..lowering import forms
from ..lowering.builder import Lowered, RuleBuilder
from ..lowering.vectors import across

#: The most parts that are simply copied, and the most children of a node.
_FEW = 32
ACCESSES = ("extractvalue", "insertvalue", "extractelement", "insertelement")


class PartTree(NamedTuple):
    """A sequence that shares all but one path with the one that it was made from."""

    children: tuple[Any, ...]
    #: The parts under each child. If that is 1, the children are the parts.
    reach: int

    @classmethod
    def of(cls, parts: Sequence[Value]) -> PartTree:
        tree = cls(tuple(parts), 1)
        while len(tree.children) > _FEW:
            nodes, reach = tree
            groups = (cls(nodes[at : at + _FEW], reach) for at in range(0, len(nodes), _FEW))
            tree = cls(tuple(groups), reach * _FEW)
        return tree

    def parts(self) -> Iterator[Value]:
        for child in self.children:
            yield from child.parts() if self.reach > 1 else (child,)

    def part(self, at: int) -> Value:
        child = self.children[at // self.reach]
        found: Value = child.part(at % self.reach) if self.reach > 1 else child
        return found

    def with_part(self, at: int, part: Value) -> PartTree:
        (index, rest), children = divmod(at, self.reach), list(self.children)
        children[index] = children[index].with_part(rest, part) if self.reach > 1 else part
        return PartTree(tuple(children), self.reach)


class Window(NamedTuple):
    """The parts that an access touches, which make up a value of a smaller type."""

    start: int
    type: Type
    #: The access's indices within that.
    path: Sequence[int]


class LongValues:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._starts: dict[Type, list[int]] = {}
        self.trees: dict[Value, PartTree] = {}

    def _size(self, ty: Type) -> int:
        return len(self._target.plan(ty).parts)

    def window(self, access: Instruction) -> Window | None:
        """None if the value is short, or the lane is not known."""
        ty, index = access.operands[0].type, access.operands[-1]
        if self._size(ty) <= _FEW:
            return None
        if isinstance(access, MemberAccess):
            return self._around_member(ty, access.path)
        if isinstance(index, ConstantInt) and index.value < lane_count(ty):
            return self._around_lane(ty, index.value)
        return None

    def _around_member(self, ty: Type, path: Sequence[int]) -> Window:
        start = 0
        while path and not self._target.is_legal(ty):
            start += self._start_of(ty, path[0])
            ty, path = member_type(ty, path[0]), path[1:]
        return Window(start, ty, path)

    def _start_of(self, ty: Type, member: int) -> int:
        if isinstance(ty, ArrayType):
            return member * self._size(ty.element)
        if ty not in self._starts:
            self._starts[ty] = [0, *accumulate(map(self._size, ty.members))]
        return self._starts[ty][member]

    def _around_lane(self, ty: Type, lane: int) -> Window:
        """Groups of lanes that fill whole parts. The last takes what is left over as well."""
        first, count, width = self._target.plan(ty).parts[0], lane_count(ty), ty.scalar.bits
        lanes = lcm(width, first.bits) // width if self._target.is_dense(ty) else lane_count(first)
        last = max(count // lanes - 1, 0)
        group = min(lane // lanes, last)
        start = group and group * self._size(vector_type(lanes, ty.scalar))
        inner = vector_type(lanes if group < last else count - last * lanes, ty.scalar)
        return Window(start, inner, [lane - group * lanes])

    def _seen_through(self, window: Window, whole: Value) -> Lowered:
        places = range(window.start, window.start + self._size(window.type))
        return Lowered(window.type, tuple(map(self.trees[whole].part, places)))

    def read(self, b: RuleBuilder, access: Instruction, window: Window) -> Lowered:
        whole = access.operands[0]
        inner = self._seen_through(window, whole)
        if isinstance(whole.type, VectorType):
            return across.extract(b, inner, forms.single(constant(I32, *window.path)))
        return forms.member(b, inner, window.path)

    def write(self, b: RuleBuilder, access: Instruction, window: Window, new: Lowered) -> Lowered:
        """Records the result of `access`, and returns only what is now in the window."""
        whole = access.operands[0]
        inner, tree = self._seen_through(window, whole), self.trees[whole]
        if isinstance(whole.type, VectorType):
            inner = across.insert(b, inner, new, forms.single(constant(I32, *window.path)))
        else:
            inner = forms.with_member(b, inner, window.path, new)
        for at, part in enumerate(inner.parts, window.start):
            tree = tree.with_part(at, part)
        self.trees[access] = tree
        return inner
