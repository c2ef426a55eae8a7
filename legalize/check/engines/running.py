"""Refinement by running. The interpreter says what the original allows, poison and undefined
behaviour included; the new function runs on the JIT, and the interpreter confirms any mismatch."""

from __future__ import annotations

import copy
import ctypes
import itertools
import random
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from ...ir.mangling import source_name
from ...ir.module import Module
from ...ir.symbols import Entity, Function, Global
from ...ir.types import VOID, PointerType, Type
from ...ir.values import format_attributes
from ...support.diagnostics import InputError
from ...support.isolation import ChildDiedError, forked
from ...target.opencl import WORK_ITEMS
from ...toolchain import llvm
from ..semantics.memory import ELSEWHERE
from ..semantics.objects import Byte
from ..semantics.terms import Lanes, UnmodelledError, lane_types
from .differences import observed
from .inputs import BUFFER_SIZE, MOODS, OverlappingWorld, RandomWorld
from .pair import Outcome, Pair
from .verdicts import Verdict, counterexample, mismatch

_EXHAUSTIVE_BITS = 16
_FIRST_STEPS = 1000
#: One input in so many. It is prime to `MOODS`, so that each kind of input has its turn.
_INTERPRETED = 7
_ALIGNMENT = 4096
_ENTRY = "the check"
_STRING_OR_CONVENTION = re.compile(
    r'("[^"]*")| (?:spir_kernel|spir_func|amdgpu_kernel|ptx_kernel)(?= )'
)


def _entry(function: Function) -> str:
    """Calls `function` with each argument in, or as, a buffer of its own; the result goes first."""
    signature, lines, arguments = function.signature, [], []
    for at, argument in enumerate(signature.arguments):
        lines.append(f"%p{at} = getelementptr i8, ptr %frame, i32 {(at + 1) * _ALIGNMENT}")
        if isinstance(argument.type, PointerType):
            cast = "addrspacecast" if argument.type.space else "bitcast"
            lines.append(f"%x{at} = {cast} ptr %p{at} to {argument.type}")
        else:
            lines.append(f"%x{at} = load {argument.type}, ptr %p{at}")
        arguments.append(f"{argument.type} {format_attributes(argument.attributes)}%x{at}")
    convention = "".join(a.text + " " for a in signature.prefix if a.name.endswith("cc"))
    call = f"call {convention}{signature.result} @{function.name}({', '.join(arguments)})"
    if signature.result is VOID:
        lines.append(call)
    else:
        lines += [f"%r = {call}", f"store {signature.result} %r, ptr %frame"]
    return f'define void @"{_ENTRY}"(ptr %frame) {{\n' + "\n".join(lines) + "\nret void\n}\n"


def _fits_a_frame(module: Module, function: Function) -> bool:
    signature = function.signature

    def is_plain(ty: Type) -> bool:
        return (
            all(lane.bits for lane in lane_types(ty))
            and module.layout.store_size(ty) <= BUFFER_SIZE
        )

    types = [a.type for a in signature.arguments if not isinstance(a.type, PointerType)]
    if signature.result is not VOID:
        types.append(signature.result)
    return not signature.variadic and all(map(is_plain, types))


def runs_alone(pair: Pair, needed: Sequence[Entity]) -> bool:
    """Whether the JIT can run the new function: it has stand-ins only for work-item queries."""
    imports = (f.name for f in needed if isinstance(f, Function) and f.is_declaration)
    return _fits_a_frame(pair.after, pair.new) and all(
        name.startswith("llvm.") or source_name(name) in WORK_ITEMS for name in imports
    )


class Jit:
    """The new function with all that it needs, compiled for this machine in a child process."""

    def __init__(self, module: Module, function: Function, needed: Sequence[Entity]) -> None:
        self.work_item = 0
        self._query = ctypes.CFUNCTYPE(ctypes.c_int64)(lambda: self.work_item)
        stand_in = ctypes.cast(self._query, ctypes.c_void_p).value or 0
        part = copy.copy(module)
        part.functions = [f for f in needed if isinstance(f, Function)]
        part.globals = [g for g in needed if isinstance(g, Global)]
        imports = [f.name for f in part.functions if f.is_declaration and f.name[:5] != "llvm."]
        imports += [g.name for g in part.globals if not g.definition.value]
        text = part.format() + _entry(function)
        text = _STRING_OR_CONVENTION.sub(lambda found: found[1] or "", text)

        def compile_() -> Any:
            return llvm.compile_for_host(text, dict.fromkeys(imports, stand_in))

        try:
            forked(lambda: bool(compile_()), lambda said: None)
            self._engine = compile_()
        except (ChildDiedError, InputError):
            self._engine = None

    def run(self, pair: Pair, world: RandomWorld) -> Outcome | None:
        """None if this function cannot run here."""
        if self._engine is None:
            return None
        machine, signature, a = pair.machine(world, "after"), pair.new.signature, world.a
        storage = ctypes.create_string_buffer((len(signature.arguments) + 2) * _ALIGNMENT)
        start = -ctypes.addressof(storage) % _ALIGNMENT
        frame, buffers = memoryview(storage).cast("B")[start:], []
        values: Iterator[Lanes] = iter(pair.carried(machine))
        for at, argument in enumerate(signature.arguments, 1):
            value, slot = next(values), frame[at * _ALIGNMENT :][:BUFFER_SIZE]
            if (base := value[0].base if value else None) in pair.names:
                slot[:] = world.contents(base)
                buffers.append((base, slot))
            else:
                data = (
                    machine.objects[base].writes if base else machine.encode(argument.type, value)
                )
                for offset, byte in data:
                    slot[offset] = byte.bits.value
        self.work_item = world.item
        address = self._engine.get_function_address(_ENTRY)
        ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(ctypes.addressof(storage) + start)
        for name, slot in buffers:
            for offset, (old, new) in enumerate(zip(world.contents(name), slot, strict=True)):
                if old != new:
                    machine.named(name).write(offset, Byte(a.number(new, 8)))
        result = (
            []
            if signature.result is VOID
            else machine.decode(signature.result, lambda at: Byte(a.number(frame[at], 8)))
        )
        return Outcome(machine, pair.lifted(machine, result))


def _worlds(pair: Pair, trials: int, is_closed: bool) -> tuple[Iterator[RandomWorld], bool]:
    """The inputs to try, and whether they are all that there are."""
    lanes = [
        (f"{name}[{at}]" if at else name, ty.bits)
        for name, argument in zip(pair.names, pair.old.signature.arguments, strict=True)
        for at, ty in enumerate(lane_types(argument.type))
    ]
    widths = [bits for _, bits in lanes]
    if not is_closed or not all(widths) or sum(widths) > _EXHAUSTIVE_BITS:
        return map(RandomWorld, range(trials)), False
    rows = list(itertools.product(*(range(1 << bits) for bits in widths)))
    random.Random(0).shuffle(rows)  # time may run out, and must not do so on the small numbers
    names = [name for name, _ in lanes]
    return (
        RandomWorld(seed, dict(zip(names, row, strict=True))) for seed, row in enumerate(rows)
    ), True


def _runs_natively(outcome: Outcome, world: RandomWorld) -> bool:
    """The JIT has its own addresses, keeps changes to globals, and has nothing to call."""
    machine = outcome.machine
    names = (name for name, found in machine.objects.items() if not found.is_constant)
    has_globals = any(name[0] == "@" or name == ELSEWHERE for name in names)
    return not (
        has_globals or world.is_odd or world.identities or machine.events or machine.guarantees
    )


class _Patience:
    """Random arguments make most loops endless, so a run gets more steps only if none ends."""

    def __init__(self, steps: int) -> None:
        self._steps, self._cut_in_a_row = steps, 0

    def run(self, pair: Pair, world: RandomWorld) -> Outcome:
        outcome = pair.execute(world, "before", max_steps=self._steps)
        self._cut_in_a_row = self._cut_in_a_row + 1 if outcome.machine.is_cut_short else 0
        if self._cut_in_a_row == MOODS:
            self._steps, self._cut_in_a_row = min(4 * self._steps, world.max_steps), 0
        return outcome


def test(
    pair: Pair, jit: Callable[[], Jit] | None, seconds: float, trials: int, is_closed: bool
) -> Verdict:
    """A random input that reaches a float operation is followed by a hard case for it.

    `is_closed` says that the function depends on its arguments alone. Raises `UnmodelledError`.
    """
    deadline, (worlds, is_complete) = time.monotonic() + seconds, _worlds(pair, trials, is_closed)
    compared, undefined, tried, obstacle = 0, 0, 0, None
    patience = _Patience(RandomWorld.max_steps if is_complete else _FIRST_STEPS)
    sharpens, harder = not is_complete, None
    while world := harder or next(worlds, None):
        is_random, harder = sharpens and not harder, None
        if time.monotonic() > deadline:
            is_complete = False
            break
        tried += 1
        try:
            before = patience.run(pair, world)
            if is_random and before.machine.evaluations:
                harder = world.sharpened(before.machine.evaluations)
            is_seen = observed(before)[0]
            undefined += not (is_seen or before.machine.is_cut_short)
            if not is_seen or before.machine.choices:
                continue
            native = jit().run(pair, world) if jit and _runs_natively(before, world) else None
            # Only the interpreter sees poison, so it also gets a share of the inputs that agree.
            if not native or tried % _INTERPRETED == 1 or mismatch(before, native) is not None:
                steps = None if before.result is not None else 4 * before.machine.steps
                after = pair.execute(world, "after", max_steps=steps)
                if wrong := counterexample(pair, world, before, after):
                    return wrong
                if after.result is None and before.result is not None:
                    continue
            compared += 1
        except UnmodelledError as error:
            obstacle = error
    if obstacle:
        raise obstacle
    if compared:
        return Verdict(
            "tested",
            compared,
            "all that there are" if is_complete and compared + undefined == tried else "",
        )
    if is_complete and undefined == tried:
        return Verdict("always-undefined")
    return Verdict("tested", 0, f"none of {tried} inputs gave the original one defined result")


def fault_with_overlap(pair: Pair, seconds: float, trials: int) -> Verdict | None:
    """Looks where neither `test` nor a proof does. Without a fault there is nothing to say."""
    deadline = time.monotonic() + seconds
    for world in map(OverlappingWorld, range(trials)):
        if time.monotonic() > deadline:
            break
        with suppress(UnmodelledError):
            before = pair.execute(world, "before", max_steps=_FIRST_STEPS)
            if before.machine.has_unmodelled_metadata:  # which may rule this overlap out
                break
            is_settled = before.result is not None and not before.machine.choices
            if is_settled and (
                wrong := counterexample(pair, world, before, pair.execute(world, "after"))
            ):
                return wrong
    return None
