"""Runs many operations on floats from one softened module, each over many operands."""

import random
from array import array
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from gmpy2 import is_signed

from .float_model import Format
from .running import jit, legalized, on_buffers

_ARRAY_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}


class Vector(NamedTuple):
    """Its value is a tuple."""

    count: int
    lane: object

    def __str__(self):
        return f"<{self.count} x {self.lane}>"


class Case(NamedTuple):
    result: object
    operands: list
    #: Computes `%r` from `%a`, `%b` and `%c`.
    code: str
    #: From the operands' values to the result: None if it may be anything, or else a predicate.
    meaning: Callable


def _shape(ty):
    """The number of lanes, their type, and the bytes that each takes."""
    count, lane = ty if isinstance(ty, Vector) else (1, ty)
    return count, lane, 1 << ((lane.bits - 1) // 8).bit_length()


def _loop(name, case):
    def address(ty, pointer):
        count, _, size = _shape(ty)
        return f"{pointer}.at = getelementptr [{count * size} x i8], ptr {pointer}, i64 %i"

    inputs = list(zip("abc", case.operands, strict=False))
    loads = "\n".join(
        f"{address(ty, f'%{x}s')}\n%{x} = load {ty}, ptr %{x}s.at, align 1" for x, ty in inputs
    )
    return f"""
    define void @"{name}"(ptr %out, ptr %count{"".join(f", ptr %{x}s" for x, _ in inputs)}) {{
    entry:
      %n = load i32, ptr %count
      %last = zext i32 %n to i64
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      {loads}
      {case.code}
      {address(case.result, "%out")}
      store {case.result} %r, ptr %out.at, align 1
      %next = add i64 %i, 1
      %more = icmp ult i64 %next, %last
      br i1 %more, label %loop, label %done
    done:
      ret void
    }}"""


def _packed(ty, lanes):
    size = _shape(ty)[2]
    if size in _ARRAY_CODES:
        return array(_ARRAY_CODES[size], lanes).tobytes()
    return b"".join(x.to_bytes(size, "little") for x in lanes)


def _unpacked(ty, data):
    size = _shape(ty)[2]
    if size in _ARRAY_CODES:
        return array(_ARRAY_CODES[size], data)
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]


def _values(ty, lanes):
    count, lane, _ = _shape(ty)
    values = lane.values(lanes)
    return list(zip(*[iter(values)] * count, strict=True)) if isinstance(ty, Vector) else values


def agrees(found, meant):
    """A NaN is as good as any other, but the zeros differ."""
    if meant is None or callable(meant):
        return meant is None or meant(found)
    if isinstance(found, tuple):
        return all(agrees(*pair) for pair in zip(found, meant, strict=True))
    if found != found:
        return meant != meant
    return found == meant and (isinstance(found, int) or is_signed(found) == is_signed(meant))


def samples(types, count, seed=0):
    """A column of lanes for each type: combinations of edges, and `count` random rows."""
    rng, shapes = random.Random(seed), list(map(_shape, types))
    edges = list(product(*(lane.edges() for _, lane, _ in shapes)))
    rows = rng.sample(edges, min(len(edges), count))
    return [
        [rng.choice(lane.edges()) if at else row[k] for row in rows for at in range(lanes)]
        + [lane.draw(rng) for _ in range(count * lanes)]
        for k, (lanes, lane, _) in enumerate(shapes)
    ]


class Batch:
    """`prelude` is the rest of the module, and `edit` changes the text that the tool wrote."""

    def __init__(self, cases, prelude="", edit=str, floats=("float",), **options):
        self.cases = cases
        source = prelude + "".join(_loop(name, case) for name, case in cases.items())
        self.text = legalized(source, floats=floats, **options)
        self._engine = jit(edit(self.text))

    def run(self, name, columns):
        """The lanes of the results."""
        case = self.cases[name]
        rows = len(columns[0]) // _shape(case.operands[0])[0]
        count, _, size = _shape(case.result)
        inputs = map(_packed, case.operands, columns)
        out = bytes(rows * count * size)
        out, *_ = on_buffers(self._engine, name, out, rows.to_bytes(4, "little"), *inputs)
        return _unpacked(case.result, out)

    def mistakes(self, name, columns, values=None):
        """The first few. `values` spares decoding the columns again."""
        case = self.cases[name]
        values = values or list(map(_values, case.operands, columns))
        found = _values(case.result, self.run(name, columns))
        assert len(found) == len(values[0]) > 0
        has_zeros = isinstance(_shape(case.result)[1], Format)
        is_vector = isinstance(case.result, Vector)
        wrong = [
            (at, x, meant)
            for at, (x, meant) in enumerate(zip(found, map(case.meaning, *values), strict=True))
            if (is_vector or x != meant or (has_zeros and not x)) and not agrees(x, meant)
        ]
        return [f"{name}{[v[at] for v in values]} is {x}, not {y}" for at, x, y in wrong[:2]]

    def check(self, columns_for):
        """`columns_for` takes the types of a case's operands."""
        inputs, mistakes = {}, []
        for name, case in self.cases.items():
            if (key := tuple(case.operands)) not in inputs:
                columns = columns_for(case.operands)
                inputs[key] = columns, list(map(_values, case.operands, columns))
            mistakes += self.mistakes(name, *inputs[key])
        assert not mistakes, "\n".join(mistakes)
