"""Refinement by running. The interpreter says what the original allows, poison and undefined
behaviour included; the new function runs on the JIT, and the interpreter confirms any mismatch."""

from __future__ import annotations

import ctypes
import itertools
import re
import time
from collections.abc import Iterator
from typing import Any

from ..ir.module import Module
from ..ir.symbols import Function
from ..ir.types import VOID, PointerType, Type
from ..ir.values import format_attributes
from ..support.diagnostics import InputError
from ..support.isolation import ChildDiedError, isolated
from ..toolchain import llvm
from .machine import Machine
from .memory import Byte
from .pair import Outcome, Pair
from .terms import Lanes, UnmodelledError, lane_types
from .verdicts import Verdict, counterexample
from .world import BUFFER_SIZE, RandomWorld

_EXHAUSTIVE_BITS = 16
_ALIGNMENT = 4096
_STRING_OR_CONVENTION = re.compile(
    r'("[^"]*")| (?:spir_kernel|spir_func|amdgpu_kernel|ptx_kernel)(?= )'
)


def _entry(function: Function, number: int) -> str:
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
    return f'define void @"check {number}"(ptr %frame) {{\n' + "\n".join(lines) + "\nret void\n}\n"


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


class Jit:
    """The new module, compiled once for this machine. It runs only in child processes."""

    def __init__(self, module: Module) -> None:
        runnable = [
            f for f in module.functions if not f.is_declaration and _fits_a_frame(module, f)
        ]
        self._numbers = {function.name: at for at, function in enumerate(runnable)}
        self.work_item = 0
        self._query = ctypes.CFUNCTYPE(ctypes.c_int64)(lambda: self.work_item)
        # Other imports are never reached: the interpreter has refused any input that needs one.
        stand_in = ctypes.cast(self._query, ctypes.c_void_p).value or 0
        imports = [f.name for f in module.functions if f.is_declaration and f.name[:5] != "llvm."]
        imports += [g.name for g in module.globals if not g.definition.value]
        text = module.format() + "".join(map(_entry, runnable, itertools.count()))
        text = _STRING_OR_CONVENTION.sub(lambda found: found[1] or "", text)

        def compile_() -> Any:
            return llvm.compile_for_host(text, dict.fromkeys(imports, stand_in))

        try:
            isolated(lambda: bool(compile_()), lambda said: None)
            self._engine = compile_()
        except (ChildDiedError, InputError):
            self._engine = None

    def run(self, pair: Pair, world: RandomWorld) -> Outcome | None:
        """None if this function cannot run here."""
        if self._engine is None or pair.new.name not in self._numbers:
            return None
        machine, signature, a = Machine(pair.after, world, "after"), pair.new.signature, world.a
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
                    machine.objects[base].writes
                    if base
                    else machine.codec.encode(argument.type, value)
                )
                for offset, byte in data:
                    slot[offset] = byte.bits.value
        self.work_item = world.item
        address = self._engine.get_function_address(f"check {self._numbers[pair.new.name]}")
        ctypes.CFUNCTYPE(None, ctypes.c_void_p)(address)(ctypes.addressof(storage) + start)
        for name, slot in buffers:
            for offset, (old, new) in enumerate(zip(world.contents(name), slot, strict=True)):
                if old != new:
                    machine.named(name).write(offset, Byte(a.number(new, 8)))
        is_void = signature.result is VOID
        return Outcome(
            machine,
            []
            if is_void
            else machine.codec.decode(signature.result, lambda at: Byte(a.number(frame[at], 8))),
        )


def _worlds(pair: Pair, trials: int) -> tuple[Iterator[RandomWorld], bool]:
    """The inputs to try, and whether they are all that there are."""
    lanes = [
        (f"{name}[{at}]" if at else name, ty.bits)
        for name, argument in zip(pair.names, pair.old.signature.arguments, strict=True)
        for at, ty in enumerate(lane_types(argument.type))
    ]
    widths = [bits for _, bits in lanes]
    if not all(widths) or sum(widths) > _EXHAUSTIVE_BITS:
        return map(RandomWorld, range(trials)), False
    rows = itertools.product(*(range(1 << bits) for bits in widths))
    names = [name for name, _ in lanes]
    return (
        RandomWorld(seed, dict(zip(names, row, strict=True))) for seed, row in enumerate(rows)
    ), True


def _depends_on_the_machine(outcome: Outcome) -> bool:
    """On the JIT a global keeps its changes from run to run, and addresses are the host's."""
    objects = outcome.machine.objects.items()
    return any(name[0] == "@" and not found.is_constant for name, found in objects)


def test(pair: Pair, jit: Jit | None, seconds: float, trials: int) -> Verdict:
    """Raises `UnmodelledError` if no input could be compared for that reason."""
    deadline, (worlds, is_complete) = time.monotonic() + seconds, _worlds(pair, trials)
    compared, undefined, tried, obstacle = 0, 0, 0, None
    for world in worlds:
        if time.monotonic() > deadline:
            is_complete = False
            break
        tried += 1
        try:
            before = pair.execute(world, "before")
            if before.result is None and not before.machine.is_cut_short:
                undefined += 1
            if before.result is None or before.machine.choices:
                continue
            native = jit.run(pair, world) if jit and not _depends_on_the_machine(before) else None
            # Only the interpreter sees poison, so it also gets a share of the inputs that agree.
            if not native or tried % 8 == 1 or counterexample(pair, world, before, native):
                after = pair.execute(world, "after")
                if wrong := counterexample(pair, world, before, after):
                    return wrong
                if after.result is None:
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
    return Verdict("unknown", reason=f"none of {tried} inputs gave the original one defined result")
