"""Runs small computations through SPIR-V on a runtime, and compares them with the host's."""

import math
import random
import re
import struct
from functools import cache
from typing import NamedTuple

import llvmlite.binding as llvm

import legalize

from .opencl import Launch
from .running import jit, on_buffers

ROWS, SLOT = 288, 128
GLOBAL = "ptr addrspace(1)"
_CODES = {"half": "e", "float": "f", "double": "d"}
# The largest finite value, the least normal one and the least of all.
_LIMITS = {
    "half": (65504.0, 2.0**-14, 2.0**-24),
    "float": (2.0**128 - 2.0**104, 2.0**-126, 2.0**-149),
    "double": (1.7976931348623157e308, 2.0**-1022, 5e-324),
}

for library in ("libm.so.6", "libgcc_s.so.1"):
    llvm.load_library_permanently(library)


class Type(NamedTuple):
    scalar: str
    lanes: int = 0
    #: Which values an operand takes: "any", "small" (exact in every type) or "positive".
    domain: str = "any"

    @property
    def bits(self):
        return struct.calcsize(_CODES[self.scalar]) * 8 if self.is_float else int(self.scalar[1:])

    @property
    def is_float(self):
        return self.scalar in _CODES

    def of(self, scalar):
        return self._replace(scalar=scalar)

    def within(self, domain):
        return self._replace(domain=domain)

    def constant(self, value):
        return f"splat ({self.scalar} {value})" if self.lanes else str(value)

    def __str__(self):
        return f"<{self.lanes} x {self.scalar}>" if self.lanes else self.scalar


class Case(NamedTuple):
    """`code` computes `%r` from `%a`, `%b` and `%c`. A name with `#` in it is made unique."""

    result: Type
    operands: list[Type]
    code: str
    #: How far a float may be from the host's. With any tolerance, zeros of both signs are equal.
    ulps: float = 0
    #: Code that means the same, for what the host cannot compile.
    reference: str = ""
    #: Globals and functions.
    outside: str = ""


def _values(ty, rng):
    """Sixteen values at the edges, and a maker of others."""
    if ty.domain != "any":
        low = 1 if ty.domain == "positive" else -7
        step = 0.25 if ty.is_float else 1
        return [step * (low + k) for k in range(16)], lambda: step * rng.randint(low, 15)
    if ty.is_float:
        largest, normal, least = _LIMITS[ty.scalar]
        edges = [0.0, -0.0, 1.0, -1.0, 0.5, -1.5, 2.5, math.inf, -math.inf, math.nan, largest]
        edges += [-largest, normal, least, -3 * least, 32768.0]
        top = min(math.log2(largest) - 1, 70)
        return edges, lambda: rng.uniform(-1, 1) * 2 ** rng.choice([3, 9, rng.uniform(-9, top)])
    bits = max(ty.bits, 8)
    sign = 1 << bits - 1
    edges = [0, 1, -1, 2, -2, 3, 7, sign, sign - 1, sign + 1, sign >> 1, bits, bits - 1, -bits]
    return [*edges, 100, -100], lambda: rng.getrandbits(rng.choice([5, bits])) * rng.choice([1, -1])


@cache
def _pool(ty, position):
    """The first lanes of two operands go through every pair of edge values."""
    rng, rows = random.Random(f"{ty.scalar} {position}"), []
    edges, other = _values(ty, rng)
    for row in range(ROWS):
        lanes = [rng.choice(edges) if rng.random() < 0.3 else other() for _ in range(16)]
        if row < 256 and position < 2:
            lanes[0] = edges[divmod(row, 16)[position]]
        if ty.is_float:
            rows.append(struct.pack(f"16{_CODES[ty.scalar]}", *lanes))
        else:
            size = max(ty.bits // 8, 1)
            rows.append(b"".join((x % 256**size).to_bytes(size, "little") for x in lanes))
    return b"".join(row.ljust(SLOT, b"\0") for row in rows)


def _function(number, case, code, pools):
    lines = []
    for position, (name, ty) in enumerate(zip("abc", case.operands, strict=False)):
        start = pools.setdefault((ty._replace(lanes=0), position), len(pools)) * ROWS * SLOT
        lines.append(f"%{name}.at = getelementptr i8, {GLOBAL} %in, i32 {start}")
        if ty.scalar == "i1":
            lines.append(f"%{name}.bytes = load {ty.of('i8')}, {GLOBAL} %{name}.at")
            lines.append(f"%{name} = icmp slt {ty.of('i8')} %{name}.bytes, zeroinitializer")
        else:
            lines.append(f"%{name} = load {ty}, {GLOBAL} %{name}.at")
    lines.append(f"%to = getelementptr i8, {GLOBAL} %out, i32 {number * ROWS * SLOT}")
    lines.append(code)
    ty, result = case.result, "%r"
    if ty.scalar == "i1":
        ty, result = ty.of("i8"), "%r.bytes"
        lines.append(f"{result} = zext {case.result} %r to {ty}")
    lines += [f"store {ty} {result}, {GLOBAL} %to", "ret void"]
    head = f"define internal spir_func void @case{number}({GLOBAL} %in, {GLOBAL} %out) noinline"
    text = "\n".join([case.outside, head + " {", "entry:", *lines, "}\n"])
    return re.sub(r"(?<=\w)#", f".{number}", text)


def module_of(cases, for_host=False):
    """One kernel that runs every case on every row, and its input."""
    pools, functions, calls = {}, [], []
    for number, case in enumerate(cases):
        code = case.reference if for_host and case.reference else case.code
        functions.append(_function(number, case, code, pools))
        calls.append(f"call spir_func void @case{number}({GLOBAL} %row.in, {GLOBAL} %row.out)")
    calls = "\n".join(calls)
    kernel = f"""
    define spir_kernel void @k({GLOBAL} %in, {GLOBAL} %out) {{
    entry:
      br label %loop
    loop:
      %at = phi i32 [0, %entry], [%next, %loop]
      %row.in = getelementptr i8, {GLOBAL} %in, i32 %at
      %row.out = getelementptr i8, {GLOBAL} %out, i32 %at
      {calls}
      %next = add i32 %at, {SLOT}
      %more = icmp ult i32 %next, {ROWS * SLOT}
      br i1 %more, label %loop, label %done
    done:
      ret void
    }}"""
    text = 'target triple = "spirv64-unknown-unknown"\n' + "".join(functions) + kernel
    return text, b"".join(_pool(*key) for key in pools) or bytes(SLOT)


def _first_difference(case, meant, got):
    import numpy as np

    ty = case.result
    kind = np.dtype(_CODES[ty.scalar] if ty.is_float else f"u{max(ty.bits // 8, 1)}")
    meant, got = (
        np.frombuffer(x, kind).reshape(ROWS, -1)[:, : ty.lanes or 1] for x in (meant, got)
    )
    same = meant == got
    if ty.is_float:
        with np.errstate(all="ignore"):
            if case.ulps:
                spacing = np.spacing(np.minimum(abs(meant), np.finfo(kind).max / 2))
                same |= abs(meant.astype("d") - got) <= case.ulps * spacing.astype("d")
            else:
                same &= np.signbit(meant) == np.signbit(got)
            same |= np.isnan(meant) & np.isnan(got)
    for row, lane in np.argwhere(~same)[:1]:
        given = []
        for position, operand in enumerate(case.operands):
            code = _CODES[operand.scalar] if operand.is_float else f"i{max(operand.bits // 8, 1)}"
            pool = np.frombuffer(_pool(operand._replace(lanes=0), position), code)
            given.append(pool.reshape(ROWS, -1)[row, lane if operand.lanes else 0].item())
        return f"{case.code.strip()}: {got[row, lane]}, not {meant[row, lane]}, for {given}"
    return None


def on_host(text, given, size):
    """The host's buffers are not aligned as a device's are."""
    text = re.sub(
        rf"(?m)((?:load|store) .*, {re.escape(GLOBAL)} %(?:.\.at|to))$", r"\1, align 1", text
    )
    return on_buffers(jit(text), "k", given, bytes(size))[1]


def differences(cases, got):
    """How the output of `module_of(cases)` differs from the host's."""
    size = ROWS * SLOT
    meant = on_host(*module_of(cases, for_host=True), len(got))
    spans = (slice(at, at + size) for at in range(0, len(got), size))
    found = (_first_difference(c, meant[s], got[s]) for c, s in zip(cases, spans, strict=True))
    return list(filter(None, found))


def wrong_results(runtime, cases, **options):
    text, given = module_of(cases)
    binary = legalize.legalize(text, emit="spirv", **options).output
    buffers = [bytearray(given), bytearray(len(cases) * ROWS * SLOT)]
    return differences(cases, runtime.run(binary, [Launch("k", buffers)])[0][1])
