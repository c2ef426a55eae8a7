"""Executes a function along one path, on symbolic or on concrete values."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce

from ..ir.instructions import (
    Access,
    Alloca,
    Block,
    Call,
    ConstantExpression,
    DebugRecord,
    GetElementPtr,
    Instruction,
    MemberAccess,
)
from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import (
    StructType,
    Type,
    VectorType,
    array_type,
    lane_count,
    member_type,
    member_types,
)
from ..ir.values import (
    Attributes,
    Constant,
    ConstantFloat,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    Zero,
    elements_of,
)
from . import floats
from .integers import Integers
from .memory import OFFSET_BITS, Byte, Codec, Object
from .terms import Lane, Lanes, Term, UnmodelledError, lane_types
from .world import World, is_barrier, is_work_item_query

_MAX_CALL_DEPTH = 40
_MAX_COPY = 4096
_NO_EFFECT = ("lifetime.start", "lifetime.end", "experimental.noalias.scope.decl", "donothing")


class PathEndedError(Exception):
    """The path is certainly undefined, or has gone beyond the bound."""


class Machine:
    """`decisions` says which way to go at the first branches that the values leave open."""

    def __init__(
        self, module: Module, world: World, side: str, decisions: Sequence[bool] = ()
    ) -> None:
        self.module, self.world, self.a, self._side = module, world, world.a, side
        self.codec, self._layout = Codec(world.a, module.layout), module.layout
        self._integers = Integers(world.a, self.undefined_if)
        self.objects: dict[str, Object] = {}
        self.decisions = list(decisions)
        self.conditions: list[Term] = []
        #: Each is a reason why the path is undefined.
        self.hazards: list[Term] = []
        #: What `freeze` made of poison.
        self.choices: list[Term] = []
        self.is_cut_short = False
        self._values: dict[Value, Lanes] = {}
        self._depth = self._steps = 0

    # Control

    def undefined_if(self, condition: Term) -> None:
        self.hazards.append(condition)
        if condition is True:
            raise PathEndedError

    def _decide(self, condition: Term) -> bool:
        if (known := self.a.known(self.a.bit(condition))) is not None:
            return bool(known)
        if len(self.conditions) == len(self.decisions):
            self.decisions.append(False)
        taken = self.decisions[len(self.conditions)]
        self.conditions.append(condition if taken else self.a.no(condition))
        return taken

    def call(self, function: Function, arguments: Sequence[Lanes]) -> Lanes:
        signature, caller = function.signature, self._values
        self._values, self._depth = {}, self._depth + 1
        for parameter, value in zip(signature.arguments, arguments, strict=False):
            self._values[parameter] = self._passed(value, parameter.attributes)
        block, turns = function.blocks[0], Counter[Block]()
        while True:
            *body, last = block.instructions
            self._steps += len(body) + 1
            turns[block] += bool(self.conditions)
            too_long = self._steps > self.world.max_steps or turns[block] > self.world.max_turns
            if too_long or self._depth > _MAX_CALL_DEPTH:
                self.is_cut_short = True
                raise PathEndedError
            for instruction in body:
                if instruction.opcode != "phi" and not isinstance(instruction, DebugRecord):
                    self._values[instruction] = self._execute(instruction)
            if last.opcode == "ret":
                result = self.value(last.operands[0]) if last.operands else []
                self._values, self._depth = caller, self._depth - 1
                return self._promised(result, signature.prefix)
            previous, block = block, self._successor(last)
            self._values |= {
                p: self.value(p.operands[p.blocks.index(previous)]) for p in block.phis()
            }

    def _successor(self, i: Instruction) -> Block:
        if i.opcode not in ("br", "switch"):
            self.undefined_if(i.opcode == "unreachable")
            raise UnmodelledError(f"{i.opcode} is not modelled")
        chosen = i.operands[0]
        if i.operands[1:]:
            (selector,) = self.value(chosen)
            self.undefined_if(selector.poison)
            values = [0] if i.opcode == "br" else [case.ones for case in i.operands[2::2]]
            targets = i.operands[2:] if i.opcode == "br" else i.operands[3::2]
            cases = zip(values, targets, strict=True)
            chosen = next(
                (to for v, to in cases if self._decide(selector.bits == v)), i.operands[1]
            )
        assert isinstance(chosen, Block)
        return chosen

    def _promised(self, value: Lanes, attributes: Attributes) -> Lanes:
        for attribute in attributes:
            if attribute.name == "range":
                value = self._within(
                    value, [int(n) for n in re.findall(r" (-?\d+)", attribute.text)]
                )
        if any(attribute.name == "noundef" for attribute in attributes):
            self.undefined_if(self.a.any(lane.poison for lane in value))
        return value

    def _within(self, value: Lanes, bounds: Sequence[int]) -> Lanes:
        """Poison outside the half-open ranges that `bounds` lists."""
        a, ranges = self.a, list(zip(bounds[::2], bounds[1::2], strict=True))

        def inside(x: Term) -> Term:
            return a.any(a.z.ULT(x - low, a.number(high - low, x.size())) for low, high in ranges)

        return [Lane(x.bits, a.any([x.poison, a.no(inside(x.bits))])) for x in value]

    def _passed(self, value: Lanes, attributes: Attributes) -> Lanes:
        for name, _, ty in attributes:
            if name == "byval" and ty:
                size = self._layout.alloc_size(ty)
                copy = self.allocate(size, 1 << 12)
                self._copy(copy, value[0], size)
                value = [copy]
        return self._promised(value, attributes)

    # Values

    def value(self, v: Value) -> Lanes:
        if not isinstance(v, Constant):
            return self._values[v]
        if isinstance(v, ConstantInt):
            return [Lane(self.a.number(v.value, v.type.bits))]
        if isinstance(v, (Undefined, Zero)):
            return self.blank(v.type, poison=isinstance(v, Undefined))
        if isinstance(v, Symbol):
            return [Lane(self.a.number(0, OFFSET_BITS), base=v.ref)]
        if isinstance(v, ConstantExpression):
            return self._execute(v.instruction)
        if isinstance(v, ConstantFloat):
            return [Lane(self.a.number(v.pattern, v.type.bits))]
        if (elements := elements_of(v)) is None:
            raise UnmodelledError(f"the constant {v.ref[:40]} is not modelled")
        return [lane for element in elements for lane in self.value(element)]

    def blank(self, ty: Type, poison: bool) -> Lanes:
        return [
            Lane(self.a.number(0, lane.bits or OFFSET_BITS), poison, None if lane.bits else "null")
            for lane in lane_types(ty)
        ]

    def _execute(self, i: Instruction) -> Lanes:
        if isinstance(i, Call):
            return self._annotated(i, self._promised(self._call(i), i.prefix))
        operands = [self.value(operand) for operand in i.operands]
        if isinstance(i, Access):
            return self._annotated(i, self._access(i, operands))
        if isinstance(i, Alloca):
            count = self._known(operands[0][0]) if operands else 1
            return [self.allocate(count * self._layout.alloc_size(i.allocated), i.align)]
        if isinstance(i, MemberAccess):
            return _member_access(i, *operands)
        if i.opcode == "bitcast" and i.type.bits:
            return self.a.regroup(operands[0], [i.type.scalar.bits] * lane_count(i.type))
        if i.opcode in ("extractelement", "insertelement", "shufflevector"):
            return self._across_lanes(i, operands)
        return self._lanewise(i, operands)

    def _annotated(self, i: Instruction, value: Lanes) -> Lanes:
        if node := i.attachment("range"):
            value = self._within(value, self.module.metadata.integers(node))
        if i.attachment("noundef"):
            self.undefined_if(self.a.any(lane.poison for lane in value))
        return value

    def _known(self, lane: Lane) -> int:
        self.undefined_if(lane.poison)
        if (number := self.a.known(lane.bits)) is None:
            raise UnmodelledError("a size is known only at run time")
        return number

    def _lanewise(self, i: Instruction, operands: Sequence[Lanes]) -> Lanes:
        count = max(map(len, operands), default=0)
        rows = zip(*(x if len(x) == count else [*x] * count for x in operands), strict=True)
        if i.operation.endswith(".with.overflow"):
            pairs = [self._integers.checked(i.operation, *row) for row in rows]
            return [pair[at] for at in (0, 1) for pair in pairs]
        if not operands:
            raise UnmodelledError(f"{i.operation} is not modelled")
        return [self._scalar(i, i.operation, row) for row in rows]

    def _scalar(self, i: Instruction, name: str, row: Sequence[Lane]) -> Lane:
        a, x, ty = self.a, row[0], i.type.scalar
        if name == "select":
            return self._choose(x.bits == 1, row[1], row[2], x.poison)
        if name == "freeze":
            if x.poison is False:
                return x
            self.choices.append(self.world.bits(f"{self._side} {len(self.choices)}", x.bits.size()))
            return Lane(a.pick(x.poison, self.choices[-1], x.bits), False, x.base)
        if name in ("addrspacecast", "bitcast", "expect", "threadlocal.address"):
            return x
        if isinstance(i, GetElementPtr):
            return self._element_pointer(i, row)
        if name in floats.OPERATIONS:
            source = i.operands[isinstance(i, Call)].type.scalar
            return floats.apply(a, name, i.flags, row, source, ty)
        if name == "icmp" and x.base != row[1].base:  # different objects
            if i.flags[-1] in ("eq", "ne"):
                return Lane(a.bit(i.flags[-1] == "ne"), a.any([x.poison, row[1].poison]))
        elif name == "ptrtoint":
            if x.base and x.base.startswith("stack"):
                raise UnmodelledError("it takes a stack address as a number")
            address = x.bits if x.base == "null" else self._object(x).address + x.bits
            address = a.resize(address, self._layout.bits(i.operands[0].type.scalar))
            return Lane(a.resize(address, ty.bits), x.poison)
        elif result := self._integers.apply(name, i.flags, row, ty.bits):
            return result
        raise UnmodelledError(f"{name} is not modelled")

    def _choose(self, condition: Term, x: Lane, y: Lane, poison: Term = False) -> Lane:
        a = self.a
        if x.base != y.base:
            x = y = x if self._decide(condition) else y
        poison = a.any([poison, a.pick(condition, x.poison, y.poison)])
        return Lane(a.pick(condition, x.bits, y.bits), poison, x.base)

    def _across_lanes(self, i: Instruction, operands: Sequence[Lanes]) -> Lanes:
        a, vector, blank = self.a, operands[0], self.blank(i.type.scalar, poison=True)[0]
        if i.opcode == "shufflevector":
            both = [*vector, *operands[1]]
            return [
                both[k.value] if isinstance(k, ConstantInt) else blank
                for k in elements_of(i.operands[2]) or ()
            ]
        (index,) = operands[-1]
        known, wide = a.known(index.bits), a.resize(index.bits, max(index.bits.size(), 32))
        hits = [wide == at if known is None else known == at for at in range(len(vector))]
        outside = a.any([index.poison, a.no(a.any(hits))])
        if i.opcode == "insertelement":
            return [
                self._choose(hit, operands[1][0], old, outside)
                for hit, old in zip(hits, vector, strict=True)
            ]
        found = vector[0]
        for hit, lane in zip(hits, vector, strict=True):
            found = self._choose(hit, lane, found, outside)
        return [found]

    # Memory

    def allocate(self, size: int, align: int) -> Lane:
        a, name = self.a, f"stack {len(self.objects)}"
        unwritten = Byte(a.number(0, 8), True)
        size_term, address = a.number(size, OFFSET_BITS), a.number(align, OFFSET_BITS)
        self.objects[name] = Object(a, size_term, address, lambda offset: unwritten)
        return Lane(a.number(0, OFFSET_BITS), base=name)

    def _object(self, pointer: Lane) -> Object:
        self.undefined_if(pointer.base == "null")
        assert pointer.base
        return self.named(pointer.base)

    def named(self, name: str) -> Object:
        """A buffer behind an argument, or a global, which starts with its initializer."""
        if name not in self.objects:
            self.objects[name] = self._global(name) if name[0] == "@" else self.world.buffer(name)
        return self.objects[name]

    def _global(self, name: str) -> Object:
        a, variable = self.a, self.module.variable(name[1:])
        if not variable or variable.definition.is_alias or not variable.definition.value:
            raise UnmodelledError(f"the contents of {name} are not known")
        definition = variable.definition
        filler = Byte(a.number(0, 8), isinstance(definition.value, Undefined))
        size = a.number(self._layout.alloc_size(definition.type), OFFSET_BITS)
        created = Object(a, size, self.world.bits(name, OFFSET_BITS) << 12, lambda offset: filler)
        created.is_constant = definition.prefix.endswith("constant")
        if definition.value and not isinstance(definition.value, (Undefined, Zero)):
            for offset, byte in self.codec.encode(definition.type, self.value(definition.value)):
                created.write(offset, byte)
        return created

    def _place(self, pointer: Lane, size: int, align: int, writes: bool) -> tuple[Object, Term]:
        a, z, offset = self.a, self.a.z, pointer.bits
        self.undefined_if(pointer.poison)
        found = self._object(pointer)
        outside = a.any([z.ULT(found.size, size), z.ULT(found.size - size, offset)])
        self.undefined_if(a.any([outside, (found.address + offset) & align - 1 != 0]))
        self.undefined_if(writes and found.is_constant)
        known = a.known(offset)
        return found, offset if known is None else known

    def _access(self, i: Access, operands: Sequence[Lanes]) -> Lanes:
        ty, writes = i.accessed, i.opcode == "store"
        found, offset = self._place(operands[-1][0], self.codec.extent(ty), i.align, writes)
        if not writes:
            return self.codec.decode(ty, lambda at: found.read(offset + at))
        for at, byte in self.codec.encode(ty, operands[0]):
            found.write(offset + at, byte)
        return []

    def _copy(self, to: Lane, source: Lane, size: int) -> None:
        """`source` is a pointer, or for `memset` the byte."""
        if size > _MAX_COPY:
            raise UnmodelledError(f"it copies more than {_MAX_COPY} bytes at once")
        data = [Byte(source.bits, source.poison)] * size
        if size and source.base:
            found, offset = self._place(source, size, 1, writes=False)
            data = [found.read(offset + at) for at in range(size)]
        if size:
            found, offset = self._place(to, size, 1, writes=True)
            for at, byte in enumerate(data):
                found.write(offset + at, byte)

    def _element_pointer(self, i: GetElementPtr, row: Sequence[Lane]) -> Lane:
        a, offset, width = self.a, row[0].bits, self._layout.index_bits(i.type.scalar)
        ty: Type = array_type(0, i.indexed)
        for index in row[1:]:
            field = self._known(index) if isinstance(ty, StructType) else 1
            steps = a.resize(a.resize(index.bits, width, True), OFFSET_BITS, True)
            distance = self._layout.member_offset(ty, field)
            offset = offset + (distance if isinstance(ty, StructType) else steps * distance)
            ty = member_type(ty, field)
        return Lane(offset, a.any(lane.poison for lane in row), row[0].base)

    # Calls

    def _call(self, i: Call) -> Lanes:
        name = i.operation
        if name in _NO_EFFECT:
            return []
        given = zip(i.arguments, i.argument_attributes, strict=True)
        arguments = [self._promised(self.value(x), attributes) for x, attributes in given]
        if not i.intrinsic:
            return self._call_function(i, arguments)
        if name in ("memcpy", "memmove", "memset"):
            self._copy(arguments[0][0], arguments[1][0], self._known(arguments[2][0]))
            return []
        if name == "assume":
            self.undefined_if(self.a.any([arguments[0][0].poison, arguments[0][0].bits == 0]))
            return []
        if name.startswith("vector.reduce."):
            lanes = [lane for argument in arguments for lane in argument]
            return [reduce(lambda x, y: self._scalar(i, name[14:], [x, y]), lanes)]
        return self._lanewise(i, arguments)

    def _call_function(self, i: Call, arguments: Sequence[Lanes]) -> Lanes:
        callee = self.module.function(i.callee.name) if isinstance(i.callee, Symbol) else None
        if callee and not callee.is_declaration:
            return self.call(callee, arguments)
        if callee and is_work_item_query(callee.name) and not isinstance(i.type, VectorType):
            number = self.world.work_item(f"{callee.name}{[self._known(x[0]) for x in arguments]}")
            return [Lane(self.a.resize(number, i.type.bits))]
        if callee and is_barrier(callee.name):
            return []
        raise UnmodelledError(f"it calls @{callee.name}" if callee else "it makes an indirect call")


def _member_access(i: MemberAccess, aggregate: Lanes, inserted: Lanes | None = None) -> Lanes:
    start, ty = 0, i.operands[0].type
    for index in i.path:
        start += sum(
            len(lane_types(m)) for m, _ in zip(member_types(ty), range(index), strict=False)
        )
        ty = member_type(ty, index)
    end = start + len(lane_types(ty))
    return (
        aggregate[start:end]
        if inserted is None
        else [*aggregate[:start], *inserted, *aggregate[end:]]
    )
