#!/usr/bin/env python3
"""Legalizes random well-defined programs, and has igc-check compare each with its original.

Undefined operations appear too, but only on paths that no input takes.
A failing batch is saved as fuzz-SEED.ll. Run this with the Python that has the tool installed.
"""

from __future__ import annotations

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import legalize

BATCH = 50
_WIDTHS = (1, 2, 3, 4, 4, 5, 7, 8, 12, 16, 17, 24, 31, 32, 33, 48, 63, 64, 65, 96, 128, 130)
_COUNTS = (0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 8, 9)
PAIRS = "smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat".split()
PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge".split()


class Shape(NamedTuple):
    lanes: int
    width: int

    @property
    def bits(self) -> int:
        return self.width * (self.lanes or 1)

    def of(self, width: int) -> Shape:
        return Shape(self.lanes, width)

    def __str__(self) -> str:
        return f"<{self.lanes} x i{self.width}>" if self.lanes else f"i{self.width}"


class Writer:
    """The text of one function, as it grows."""

    def __init__(self, rng: random.Random, name: str) -> None:
        self.rng, self.name = rng, name
        self.lines: list[str] = []
        self.block, self.count = "entry", 0

    def fresh(self) -> str:
        self.count += 1
        return f"v{self.count}"

    def emit(self, code: str) -> str:
        name = "%" + self.fresh()
        self.lines.append(f"{name} = {code}")
        return name

    def enter(self, block: str) -> None:
        self.lines.append(block + ":")
        self.block = block

    def edge_value(self, width: int) -> int:
        edge = 1 << self.rng.randrange(width)
        return self.rng.choice([0, 1, -1, edge, edge - 1, self.rng.getrandbits(width)])


class Program(Writer):
    """One function. Where it runs, shift amounts, divisors and indices are guarded."""

    def __init__(self, rng: random.Random, name: str) -> None:
        super().__init__(rng, name)
        self.callees: list[str] = []
        self.pool = [(f"%a{at}", self.shape()) for at in range(2)]

    def shape(self) -> Shape:
        shape = Shape(self.rng.choice(_COUNTS), self.rng.choice(_WIDTHS))
        return shape if shape.bits <= 200 else self.shape()

    def constant(self, shape: Shape, value: int | None = None) -> str:
        def lane() -> int:
            picked = self.edge_value(shape.width)
            return (picked if value is None else value) % (1 << shape.width)

        if shape.lanes and self.rng.random() < 0.5:
            return f"<{', '.join(f'i{shape.width} {lane()}' for _ in range(shape.lanes))}>"
        return f"splat (i{shape.width} {lane()})" if shape.lanes else str(lane())

    def convert(self, value: str, old: Shape, new: Shape) -> str:
        if old == new:
            return value
        if old.lanes == new.lanes:
            cast = "trunc" if new.width < old.width else self.rng.choice(["zext", "sext"])
            return self.emit(f"{cast} {old} {value} to {new}")
        flat, sized = Shape(0, old.bits), Shape(0, new.bits)
        value = self.convert(self.emit(f"bitcast {old} {value} to {flat}"), flat, sized)
        return self.emit(f"bitcast {sized} {value} to {new}")

    def operand(self, shape: Shape) -> str:
        if self.rng.random() < 0.25:
            return self.constant(shape)
        fitting = [entry for entry in self.pool if entry[1] == shape]
        return self.convert(*self.rng.choice(self.rng.choice([fitting, []]) or self.pool), shape)

    def below(self, shape: Shape, limit: int) -> str:
        if self.rng.random() < 0.5 or limit == 1:
            return self.constant(shape, self.rng.randrange(limit))
        mask = self.constant(shape, (1 << limit.bit_length() - 1) - 1)
        return self.emit(f"and {shape} {self.operand(shape)}, {mask}")

    def arithmetic(self, x: str, t: Shape) -> tuple[str, Shape]:
        rng, y, kind = self.rng, self.operand(t), self.rng.randrange(9)
        if kind < 2:
            code = f"{rng.choice('add sub mul and or xor'.split())} {t} {x}, {y}"
        elif kind == 2:
            code = f"{rng.choice(['shl', 'lshr', 'ashr'])} {t} {x}, {self.below(t, t.width)}"
        elif kind == 3 and t.width > 2:
            name = rng.choice(["udiv", "urem", "sdiv", "srem"])
            safe = self.emit(f"or {t} {y}, {self.constant(t, 1)}")
            if name[0] == "s":
                safe = self.emit(f"and {t} {safe}, {self.constant(t, -3)}")
            code = f"{name} {t} {x}, {safe}"
        elif kind == 4:
            code = f"call {t} @llvm.{rng.choice(PAIRS)}({t} {x}, {t} {y})"
        elif kind == 5:
            name = rng.choice(["abs", "ctlz", "cttz", "ctpop", "bitreverse", "fshl", "fshr"])
            rest = {"ctpop": "", "bitreverse": ""}.get(name, ", i1 false")
            rest = f", {t} {y}, {t} {self.operand(t)}" if name[0] == "f" else rest
            code = f"call {t} @llvm.{name}({t} {x}{rest})"
        elif kind == 6:
            name, pair = rng.choice("us") + rng.choice(["add", "sub", "mul"]), f"{{{t}, {t.of(1)}}}"
            both = self.emit(f"call {pair} @llvm.{name}.with.overflow({t} {x}, {t} {y})")
            field = rng.randrange(2)
            return self.emit(f"extractvalue {pair} {both}, {field}"), t.of(1) if field else t
        elif kind == 7:
            flag, cast, wide = *rng.choice([("nuw", "zext"), ("nsw", "sext")]), t.of(t.width + 1)
            x, y = (self.emit(f"{cast} {t} {value} to {wide}") for value in (x, y))
            return self.emit(f"add {flag} {wide} {x}, {y}"), wide
        else:
            mask = self.emit(f"icmp {rng.choice(PREDICATES)} {t} {x}, {y}")
            self.pool.append((mask, t.of(1)))
            code = f"select {t.of(1)} {mask}, {t} {self.operand(t)}, {t} {x}"
        return self.emit(code), t

    def across_lanes(self, x: str, t: Shape) -> tuple[str, Shape]:
        if not t.lanes:
            new = self.shape()
            return self.convert(x, t, new), new
        lane, index, kind = (
            Shape(0, t.width),
            self.below(Shape(0, 7), t.lanes),
            self.rng.randrange(4),
        )
        if kind == 0:
            return self.emit(f"extractelement {t} {x}, i7 {index}"), lane
        if kind == 1:
            return self.emit(f"insertelement {t} {x}, {lane} {self.operand(lane)}, i7 {index}"), t
        if kind == 2:
            name = self.rng.choice("add mul and or xor umin umax smin smax".split())
            return self.emit(f"call {lane} @llvm.vector.reduce.{name}({t} {x})"), lane
        count = self.rng.randint(1, max(1, min(9, 200 // t.width)))
        picks = ", ".join(f"i32 {self.rng.randrange(2 * t.lanes)}" for _ in range(count))
        code = f"shufflevector {t} {x}, {t} {self.operand(t)}, <{count} x i32> <{picks}>"
        return self.emit(code), Shape(count, t.width)

    def memory(self, x: str, t: Shape) -> tuple[str, Shape]:
        new, record = self.shape(), f"{{ i8, {t} }}"
        field = self.emit(f"getelementptr {record}, ptr %p, i9 {self.below(Shape(0, 9), 2)}, i32 1")
        self.lines.append(f"store {t} {x}, ptr {field}, align 1")
        place = self.emit(f"getelementptr i8, ptr %p, i32 {self.rng.randrange(24)}")
        return self.emit(f"load {new}, ptr {place}, align 1"), new

    def call(self, x: str, t: Shape) -> tuple[str, Shape]:
        name, extension = (
            f"@{self.name}.{self.fresh()}",
            "" if t.lanes else self.rng.choice(["", "zeroext", "signext"]),
        )
        self.callees.append(
            f"define internal {extension} {t} {name}({t} {extension} %x) {{\n"
            f"  %r = sub {t} {self.constant(t)}, %x\n  ret {t} %r\n}}\n"
        )
        return self.emit(f"call {extension} {t} {name}({t} {extension} {x})"), t

    def branch(self, x: str, t: Shape) -> tuple[str, Shape]:
        selector, before, side, joined = (
            Shape(0, self.rng.choice(_WIDTHS[1:])),
            self.block,
            self.fresh(),
            self.fresh(),
        )
        cases = f"[ {selector} 0, label %{joined} {selector} -1, label %{joined} ]"
        self.lines.append(f"switch {selector} {self.operand(selector)}, label %{side} {cases}")
        self.enter(side)
        visible = len(self.pool)
        y = self.convert(*self.arithmetic(x, t), t)
        del self.pool[visible:]
        self.lines.append(f"br label %{joined}")
        self.enter(joined)
        return self.emit(f"phi {t} [ {x}, %{before} ], [ {x}, %{before} ], [ {y}, %{side} ]"), t

    def loop(self, x: str, t: Shape) -> tuple[str, Shape]:
        before, body, done, turn = self.block, self.fresh(), self.fresh(), self.fresh()
        self.lines.append(f"br label %{body}")
        self.enter(body)
        left = self.emit(f"phi i3 [ 2, %{before} ], [ %{turn}.left, %{body} ]")
        carried = self.emit(f"phi {t} [ {x}, %{before} ], [ %{turn}, %{body} ]")
        result = self.convert(*self.arithmetic(carried, t), t)
        self.lines.append(f"%{turn} = {self.rng.choice(['and', 'or'])} {t} {result}, {result}")
        self.lines.append(f"%{turn}.left = sub i3 {left}, 1")
        self.lines.append(
            f"br i1 {self.emit(f'icmp sgt i3 {left}, 0')}, label %{body}, label %{done}"
        )
        self.enter(done)
        return f"%{turn}", t

    def undefined(self, x: str, t: Shape) -> tuple[str, Shape]:
        """An operation that is undefined, or gives poison."""
        rng, kind = self.rng, self.rng.choice(["divide", "divide", "shift", "lane"])
        unknown = rng.choice(["undef", "poison"])
        if kind == "lane" and t.lanes:
            lane, index = Shape(0, t.width), rng.choice([t.lanes, 127, unknown])
            if rng.random() < 0.5:
                return self.emit(f"extractelement {t} {x}, i7 {index}"), lane
            return self.emit(f"insertelement {t} {x}, {lane} {self.operand(lane)}, i7 {index}"), t
        if kind == "shift":
            amount = rng.choice([self.constant(t, t.width), self.constant(t, -1), unknown])
            return self.emit(f"{rng.choice(['shl', 'lshr', 'ashr'])} {t} {x}, {amount}"), t
        divisor = rng.choice([self.constant(t, 0), unknown])
        if rng.random() < 0.25:  # a zero that shows only by folding
            divisor = self.emit(f"and {t} {self.operand(t)}, {self.constant(t, 0)}")
        return self.emit(f"{rng.choice(['udiv', 'urem', 'sdiv', 'srem'])} {t} {x}, {divisor}"), t

    def untaken_path(self) -> None:
        """What a rule assumes on this path must not leak to the values that it shares."""
        side, joined = self.fresh(), self.fresh()
        unknown = self.emit("load i8, ptr %p")
        square = self.emit(f"mul i8 {unknown}, {unknown}")
        never = self.emit(f"icmp eq i8 {square}, 5")  # an odd square is 1 modulo 8
        self.lines.append(f"br i1 {never}, label %{side}, label %{joined}")
        self.enter(side)
        for _ in range(self.rng.randint(1, 3)):
            x, t = self.rng.choice(self.pool)
            if self.rng.random() < 0.4:
                t = self.shape()
                x = self.constant(t)
            result, shape = self.undefined(x, t)
            self.lines.append(f"store {shape} {result}, ptr %p, align 1")
        self.lines.append(f"br label %{joined}")
        self.enter(joined)

    def text(self) -> str:
        parameters = ", ".join(f"{shape} {name}" for name, shape in self.pool)
        steps = [self.arithmetic] * 4 + [self.across_lanes] * 2
        steps += [self.memory, self.call, self.branch, self.loop]
        for _ in range(self.rng.randint(3, 7)):
            if self.rng.random() < 0.25:
                self.untaken_path()
            self.pool.append(self.rng.choice(steps)(*self.rng.choice(self.pool[-2:])))
        for at, (value, shape) in enumerate(self.pool[2:-1]):
            place = self.emit(f"getelementptr i8, ptr %p, i32 {160 + 32 * at}")
            self.lines.append(f"store {shape} {value}, ptr {place}, align 1")
        value, shape = self.pool[-1]
        body = "".join(f"  {line}\n" for line in [*self.lines, f"ret {shape} {value}"])
        head = f"define {shape} @{self.name}({parameters}, ptr %p)"
        return f"{''.join(self.callees)}{head} {{\nentry:\n{body}}}\n"


def run_batch(seed: int, count: int, trials: int) -> Counter[str]:
    rng = random.Random(seed)
    names = [f"program{at}" for at in range(count)]
    header = rng.choice(
        ['target triple = "spirv64"\n', 'target datalayout = "e-i64:64-i128:128"\n']
    )
    source = header + "".join(Program(rng, name).text() for name in names)
    widths = rng.choice([(8, 16, 32), (8, 16, 32, 64), (8, 16, 32, 64)])
    with tempfile.TemporaryDirectory() as folder:
        before, after = Path(folder, "before.ll"), Path(folder, "after.ll")
        before.write_text(source)
        try:
            after.write_text(legalize.legalize(source, legal_widths=widths, isolate=True).text)
            options = [
                "--json",
                "--no-prove",
                f"--trials={trials}",
                *(f"--function={n}" for n in names),
            ]
            command = [sys.executable, "-m", "legalize.check", str(before), str(after), *options]
            report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
            counts = Counter[str](report["counts"])
            faults = [
                f"@{f['function']}: {f['kind']} {f['reason']}"
                for f in report["functions"]
                if f["kind"] != "tested"
            ]
        except legalize.LegalizeError as error:
            counts, faults = Counter(refused=count), [str(error)]
    if faults:
        Path(f"fuzz-{seed}.ll").write_text(source)
        print(f"fuzz-{seed}.ll, legal widths {widths}:", *faults, sep="\n  ", flush=True)
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0, help=f"of the first batch of {BATCH}")
    parser.add_argument("--trials", type=int, default=8, help="inputs for each program")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    for seed, done in enumerate(range(0, options.programs, BATCH), options.seed):
        counts += run_batch(seed, min(BATCH, options.programs - done), options.trials)
    print(", ".join(f"{count} {kind}" for kind, count in counts.most_common()))
    return int(counts["tested"] != options.programs)


if __name__ == "__main__":
    sys.exit(main())
