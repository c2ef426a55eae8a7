"""Executes a function along one path, on symbolic or on concrete values."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ...ir.instructions import Block, Call, DebugRecord, Instruction
from ...ir.module import Module
from ...ir.symbols import Function, calling_convention
from ...ir.types import VOID, FloatType, PointerType, Type
from ...ir.values import Argument, Symbol, has_attribute
from . import abi, builtins, concrete, promises, statements
from .claims import Claim
from .floats import Approximation
from .instructions import Instructions
from .outside import StoppedError
from .path import PathEndedError
from .spelling import Spelling
from .terms import Lanes, UnmodelledError, lane_types
from .world import World

_MAX_CALL_DEPTH = 40
#: The float routines of libgcc and compiler-rt, such as `__divdc3`, which nobody legalizes.
_COMPILER_RUN_TIME = re.compile(r"__[a-z]+[hbsdxt][fc]([23]|[sdt]i)|__float(un)?[sdt]i[hbsdxt]f")
#: For these the callee's own statement counts.
_AS_DECLARED = statements.EXTENSIONS | {"convention"}
#: A block without these does the same each time.
_MOVING_ON = frozenset("phi call store atomicrmw cmpxchg fence freeze load".split())


class Machine(Instructions):
    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        super().__init__(spelling, original, world, decisions)
        #: The calls to functions that the original lacks.
        self.helper_calls: list[Approximation] = []
        self.max_steps, self.steps, self._depth = world.max_steps, 0, 0
        self._calls = Counter[str]()
        #: Whether it was cut short in a loop that is known to have no end.
        self.is_endless = False

    def call(self, function: Function, arguments: Sequence[Lanes]) -> Lanes:
        parameters, caller = function.signature.arguments, self.values
        may = promises.permission(self, function, arguments)
        arguments = list(map(self._received, parameters, arguments))
        self.values, self._depth = dict(zip(parameters, arguments, strict=True)), self._depth + 1
        self.permissions.append(may)
        was_in_helper, self.is_in_helper = (
            self.is_in_helper,
            not self.original.function(function.name),
        )
        outer_modes = self.modes
        attributes = self.module.attribute_groups.of(function.signature.suffix)
        self.modes = outer_modes.within(attributes, self.is_in_helper)
        result = promises.on_return(self, function, arguments, self._run(function.blocks[0]))
        self.permissions.pop()
        self.is_in_helper, self.modes = was_in_helper, outer_modes
        self.values, self._depth = caller, self._depth - 1
        return result

    def _received(self, parameter: Argument, value: Lanes) -> Lanes:
        attributes = parameter.attributes
        if ty := next((a.type for a in attributes if a.name == "byval"), None):
            size = self.layout.alloc_size(ty)
            copy = self.allocate(size, promises.pointee_alignment(self.module, ty, attributes))
            self.copy(copy, value[0], size)
            value = [copy]
        if not self._depth and isinstance(parameter.type, PointerType):
            self.note_space(value[0], parameter.type)
        return promises.kept(self, value, parameter.type, attributes)

    def _run(self, block: Block) -> Lanes:
        turns = Counter[Block]()
        while True:
            *body, last = block.instructions
            self.steps += len(body) + 1
            turns[block] += bool(self.conditions)
            too_long = self.steps > self.max_steps or turns[block] > self.world.max_turns
            if too_long or self._depth > _MAX_CALL_DEPTH:
                self.is_cut_short = True
                raise PathEndedError
            for instruction in body:
                if instruction.opcode != "phi" and not isinstance(instruction, DebugRecord):
                    self.values[instruction] = self.execute(instruction)
            if last.opcode == "ret":
                return self.value(last.operands[0]) if last.operands else []
            previous, block = block, self._successor(last)
            if block is previous and not any(i.opcode in _MOVING_ON for i in body):
                self.is_cut_short = self.is_endless = True
                raise PathEndedError
            self.values |= {
                p: self.with_flags(p, self.value(p.operands[p.blocks.index(previous)]))
                for p in block.phis()
            }

    def _successor(self, i: Instruction) -> Block:
        if i.opcode not in ("br", "switch"):
            self.undefined_if(i.opcode == "unreachable")
            raise UnmodelledError(f"{i.opcode} is not modelled")
        chosen = i.operands[0]
        if i.operands[1:]:
            selector = self.settled(*self.value(chosen))
            self.undefined_if(selector.poison)
            values = [0] if i.opcode == "br" else [case.ones for case in i.operands[2::2]]
            targets = i.operands[2:] if i.opcode == "br" else i.operands[3::2]
            cases = zip(values, targets, strict=True)
            chosen = next((to for v, to in cases if self.decide(selector.bits == v)), i.operands[1])
        assert isinstance(chosen, Block)
        return chosen

    def call_function(self, i: Call, arguments: Sequence[Lanes]) -> Lanes:
        if i.is_assembly:
            raise UnmodelledError("inline assembly is not modelled")
        callee = self.module.function(i.callee.name) if isinstance(i.callee, Symbol) else None
        if not callee or self.original.function(callee.name):
            self._note_statements(i, callee)
        if not callee:
            self.vague.add(f"an indirect call with {[x.type for x in (i, *i.arguments)]}")
            given = [*self.value(i.callee), *(lane for x in arguments for lane in x)]
            return self.event("an indirect call", given, i.type, is_foreign=True)
        signature = callee.signature
        declared = [signature.result, *(a.type for a in signature.arguments)]
        if (
            declared
            != [x.type for x in (i, *i.arguments)][: len(declared) if signature.variadic else None]
        ):
            raise UnmodelledError(f"it calls @{callee.name} with other types than its own")
        self.undefined_if(calling_convention(i.prefix) != calling_convention(signature.prefix))
        if callee.is_declaration:
            return self._call_outside(i, callee, arguments)
        result = self.call(callee, arguments)
        if self.a.z is concrete and result and not self.original.function(callee.name):
            numbers = frozenset(
                self.a.join([lane.bits for lane in x]).value for x in arguments if x
            )
            self.helper_calls.append(Approximation(numbers, self.a.join([x.bits for x in result])))
        return result

    def _note_statements(self, i: Call, callee: Function | None) -> None:
        """What is said of a call must stay on that call."""
        name = f"@{callee.name}" if callee else "a pointer"
        self._calls[name] += 1
        if callee and callee.is_declaration and builtins.is_known_by_name(self.module, callee):
            return  # whose calls are all alike, and may be more
        where, is_foreign = (
            f"call {self._calls[name]} to {name}",
            not callee or callee.is_declaration,
        )
        declared = len(callee.signature.arguments) if callee else 0
        for stated in statements.on_a_call(self.spelling, i):
            is_declared = callee and (stated.argument is None or stated.argument < declared)
            if stated.name == "convergent" or (is_declared and stated.name in _AS_DECLARED):
                continue
            claim = Claim(f"{stated._replace(callee='')} in {where}", detail=stated.text)
            self.claims.append(claim)
            if stated.name in statements.PASSING and is_foreign:
                self.guarantees.append(claim)
        if types := [x.type.text for x in i.arguments[declared:]]:
            self.claims.append(Claim(f"the types {', '.join(types)} in {where}"))

    def _call_outside(self, i: Call, callee: Function, arguments: Sequence[Lanes]) -> Lanes:
        """The original's declaration says what the function is."""
        pairs = zip(callee.signature.arguments, arguments, strict=False)
        kept = [promises.kept(self, x, a.type, a.attributes) for a, x in pairs]
        arguments = [*kept, *arguments[len(kept) :]]
        if (result := builtins.meaning(self, i, callee, arguments)) is not None:
            return result
        known = self.original.function(callee.name)
        module, old = (self.original, known.signature) if known else (self.module, callee.signature)
        new, name = callee.signature, "@" + callee.name
        if len(old.arguments) != len(new.arguments):
            raise UnmodelledError(f"the number of arguments of {name} differs")
        types = [old.result, *(a.type for a in old.arguments)]
        is_retyped = str(types) != str([new.result, *(a.type for a in new.arguments)])
        if is_retyped and _COMPILER_RUN_TIME.fullmatch(callee.name):
            raise UnmodelledError(f"the compiler's run-time library has {name} with other types")
        given = [
            lane
            for x, was, now in zip(arguments, old.arguments, new.arguments, strict=False)
            for lane in abi.lifted(self, x, was.type, now.type, abi.extends(was.attributes))
        ]
        given += [lane for x in arguments[len(kept) :] for lane in x]
        is_known_by_name = builtins.is_known_by_name(self.module, callee)
        if is_known_by_name or any(map(_has_floats, types)):
            self.vague.add(name)  # the other side may compute it in place
        attributes = module.attribute_groups.of(old.suffix)
        if promises.is_pure(attributes):
            result = self.pure(name, given, old.result)
            if has_attribute(attributes, "convergent"):  # other work items may take part
                self.guarantees.append(Claim(f"call {self._calls[name]} to {name}"))
        else:
            is_foreign = not (is_known_by_name or has_attribute(attributes, "willreturn"))
            result = self.event(name, given, old.result, is_foreign=is_foreign)
        if has_attribute(attributes + self.module.attribute_groups.of(i.suffix), "noreturn"):
            raise StoppedError
        if old.result is VOID:
            return []
        junk = f"{name} {len(self.events)}"
        return abi.lowered(self, junk, result, old.result, new.result, abi.extends(old.prefix))


def _has_floats(ty: Type) -> bool:
    return any(isinstance(lane, FloatType) for lane in lane_types(ty))
