#!/usr/bin/env python3
"""Sends the same kernels through llc, the Khronos translator and igc-legalize, and judges each.

A kernel is one operation, alone in its module, in IR that LLVM 15 reads as it is. It is right if
an OpenCL runtime gives the bits that Python computes and ocloc builds it for dg2; wrong if the
runtime gives other bits and ocloc builds it all the same; refused if the tool, the runtime or ocloc
fails. For "best flags" a tool gets several tries at each kernel, with and without its extensions
for these types, and the best outcome counts: right, then refused.

The runtime is the first that pyopencl finds; OCL_ICD_VENDORS picks one. Run this with the Python
that has the tool and pyopencl installed.
"""

from __future__ import annotations

import argparse
import importlib
import operator
import os
import random
import shutil
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fuzz_spirv import Results, apart

_ITEMS, _SLOT, _SECONDS = 64, 16, 60
_OUTCOMES = ("right", "wrong", "refused")
_MODULE = """\
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512"
target triple = "spir64-unknown-unknown"
declare spir_func i64 @_Z13get_global_idj(i32)
define spir_kernel void @k(ptr addrspace(1) %as, ptr addrspace(1) %bs, ptr addrspace(1) %rs) {{
  %item = call spir_func i64 @_Z13get_global_idj(i32 0)
  %i = mul i64 %item, {stride}
  %a.at = getelementptr {ty}, ptr addrspace(1) %as, i64 %i
  %b.at = getelementptr {ty}, ptr addrspace(1) %bs, i64 %i
  %r.at = getelementptr {ty}, ptr addrspace(1) %rs, i64 %i
  %a = load {ty}, ptr addrspace(1) %a.at
  %b = load {ty}, ptr addrspace(1) %b.at
  {code}
  store {ty} %r, ptr addrspace(1) %r.at
  ret void
}}
"""


class Kernel(NamedTuple):
    name: str
    source: str
    #: The bits of two operands and of the result, for each work item.
    rows: list[tuple[int, int, int]]


def _module(ty: str, bits: int, *code: str) -> str:
    return _MODULE.format(ty=ty, stride=_SLOT * 8 // bits, code="\n  ".join(code))


def _signed(value: int, bits: int) -> int:
    return value - (value >> bits - 1 << bits)


#: The instructions that make %z of %x and %y, and the same in Python, given the width.
_INTEGER: dict[str, tuple[str, Callable[[int, int, int], int]]] = {
    "add": ("%z = add {ty} %x, %y", lambda x, y, bits: x + y),
    "mul": ("%z = mul {ty} %x, %y", lambda x, y, bits: x * y),
    "xor": ("%z = xor {ty} %x, %y", lambda x, y, bits: x ^ y),
    "udiv": ("%z = udiv {ty} %x, %y", lambda x, y, bits: x // y),
    "ashr": ("%z = ashr {ty} %x, {one}", lambda x, y, bits: _signed(x, bits) >> 1),
    "slt": (
        "%less = icmp slt {ty} %x, %y\n  %z = select {flags} %less, {ty} %x, {ty} %y",
        lambda x, y, bits: min(_signed(x, bits), _signed(y, bits)),
    ),
}


def _integers(bits: int, lanes: int = 1) -> Iterator[Kernel]:
    """Memory holds whole words, so only the operation is of the odd type."""
    ty, flags, one, word, down, up = f"i{bits}", "i1", "1", 64, "trunc", "zext"
    if lanes > 1:
        one = "<" + ", ".join([f"{ty} 1"] * lanes) + ">"
        ty, flags = f"<{lanes} x {ty}>", f"<{lanes} x i1>"
    if lanes > 1 or bits > word:
        word, down, up = bits * lanes, "bitcast", "bitcast"
    for name, (code, compute) in _INTEGER.items():
        rng, rows = random.Random(0), []
        for _ in range(_ITEMS):
            a = b = r = 0
            for at in range(0, bits * lanes, bits):
                x, y = rng.getrandbits(bits), rng.getrandbits(bits) >> rng.randrange(bits) or 1
                a, b, r = a | x << at, b | y << at, r | compute(x, y, bits) % (1 << bits) << at
            rows.append((a, b, r))
        source = _module(
            f"i{word}",
            word,
            f"%x = {down} i{word} %a to {ty}",
            f"%y = {down} i{word} %b to {ty}",
            code.format(ty=ty, flags=flags, one=one),
            f"%r = {up} {ty} %z to i{word}",
        )
        yield Kernel(f"{name} {ty}", source, rows)


def _floats(ty: str, bits: int, fraction: int) -> Iterator[Kernel]:
    """The operands are ordinary numbers, so that a device may flush subnormals."""
    bias = (1 << bits - fraction - 2) - 1

    def encoded(value: Fraction) -> int:
        if not value:
            return 0
        size = abs(value)
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent -= size < Fraction(2) ** exponent
        significand = round(size * Fraction(2) ** (fraction - exponent))  # ties go to even
        return (value < 0) << bits - 1 | (exponent + bias - 1 << fraction) + significand

    def drawn(rng: random.Random) -> Fraction:
        significand = rng.choice([-1, 1]) * (1 << fraction | rng.getrandbits(fraction))
        return significand * Fraction(2) ** (rng.randint(-4, 4) - fraction)

    operations = operator.add, operator.sub, operator.mul, operator.truediv
    for name, compute in zip(("fadd", "fsub", "fmul", "fdiv"), operations, strict=True):
        rng = random.Random(0)
        pairs = [(drawn(rng), drawn(rng)) for _ in range(_ITEMS)]
        rows = [(encoded(x), encoded(y), encoded(compute(x, y))) for x, y in pairs]
        yield Kernel(f"{name} {ty}", _module(ty, bits, f"%r = {name} {ty} %a, %b"), rows)


def groups() -> dict[str, list[Kernel]]:
    return {
        "`i4`, `i24`, `i33`": [*_integers(4), *_integers(24), *_integers(33)],
        "`i128`": [*_integers(128)],
        "`<8 x i4>`, `<16 x i2>`": [*_integers(4, 8), *_integers(2, 16)],
        "`bfloat`": [*_floats("bfloat", 16, 7)],
        "`fp128`": [*_floats("fp128", 128, 112)],
        "`double`": [*_floats("double", 64, 52)],
    }


#: Commands, each of which reads what the one before it wrote.
Pipeline = Sequence[Sequence[str]]


def tries(translator: str) -> dict[str, list[Pipeline]]:
    llc = ["llc-22", "-mtriple=spirv64-unknown-unknown", "-filetype=obj", "-o", "-"]
    wide = "--spirv-ext=+SPV_ALTERA_arbitrary_precision_integers"
    narrow = "--spirv-ext=+SPV_INTEL_int4,+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic"
    name = Path(translator).name
    assemble = [name.replace("llvm-spirv", "llvm-as"), "-o", "-"]
    translate = [translator, "--spirv-max-version=1.4", "-o", "-"]
    extended = "--spirv-ext=+SPV_INTEL_arbitrary_precision_integers,+SPV_INTEL_vector_compute"
    return {
        "`llc-22`": [[llc]],
        "`llc-22`, best flags": [
            [[*llc, *flags]] for flags in ([wide], [wide, "-O0"], [narrow], ["-O2"], ["-O0"])
        ],
        f"`{name}`, best flags": [
            [assemble, [*translate, *flags]] for flags in ([extended], ["--spirv-ext=+all"], [])
        ],
        "`igc-legalize`": [[[sys.executable, "-m", "legalize", "--mcpu=dg2", "--emit=spirv"]]],
    }


class RefusedError(Exception):
    """A tool or the runtime failed."""


def _output(command: Sequence[str], given: bytes = b"", folder: str | None = None) -> bytes:
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, cwd=folder, timeout=_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise RefusedError(f"{command[0]} hangs") from None
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace").strip().partition("\n")[0]
        raise RefusedError(f"{Path(command[0]).name} exits {done.returncode}: {said}")
    return done.stdout


def _on_device(binary: bytes, a: bytes, b: bytes) -> Results:
    os.environ.update(PYOPENCL_NO_CACHE="1", POCL_KERNEL_CACHE="0")
    warnings.simplefilter("ignore")  # a build log is never empty
    cl = importlib.import_module("pyopencl")
    context = cl.Context(cl.get_platforms()[0].get_devices())
    queue, result = cl.CommandQueue(context), bytearray(len(a))
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    buffers = [cl.Buffer(context, flags, hostbuf=data) for data in (a, b, result)]
    cl.Kernel(cl.Program(context, binary).build(), "k")(queue, (_ITEMS,), None, *buffers)
    cl.enqueue_copy(queue, result, buffers[-1])
    return {"k": [bytes(result)]}


def judged(kernel: Kernel, pipeline: Pipeline) -> tuple[str, str]:
    """The outcome of one try, and the reason for it."""
    a, b, expected = (
        b"".join(value.to_bytes(_SLOT, "little") for value in column)
        for column in zip(*kernel.rows, strict=True)
    )
    data = kernel.source.encode()
    try:
        for command in pipeline:
            data = _output(command, data)
        got = apart(partial(_on_device, data, a, b), _SECONDS)
        if isinstance(got, str):
            raise RefusedError(f"the runtime fails: {got}")
    except RefusedError as error:
        return "refused", str(error)
    outcome = "right" if got["k"] == [expected] else "wrong"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "k.spv").write_bytes(data)
        try:
            _output(["ocloc", "-spirv_input", "-file", "k.spv", "-device", "dg2"], folder=folder)
        except RefusedError as error:
            return "refused", f"{outcome} on the runtime, but {error}"
    return outcome, ""


def best(kernel: Kernel, pipelines: Sequence[Pipeline], verbose: bool) -> str:
    outcomes = []
    for pipeline in pipelines:
        outcome, reason = judged(kernel, pipeline)
        if verbose:
            print(f"{kernel.name}: {' '.join(pipeline[-1])}: {outcome} {reason}", file=sys.stderr)
        if outcome == "right":
            return outcome
        outcomes.append(outcome)
    return "refused" if "refused" in outcomes else "wrong"


def _translator() -> str:
    """The newest of those that tools/setup installs."""
    beside_pocl = Path(os.environ.get("POCL_PREFIX", Path(sys.prefix, "pocl")), "bin")
    path = os.pathsep.join([*os.get_exec_path(), str(beside_pocl)])
    return shutil.which("llvm-spirv-19", path=path) or "llvm-spirv-15"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--translator", default=_translator(), metavar="llvm-spirv-N", help="needs llvm-as-N")
    add("--only", action="append", metavar="KERNEL", help="such as 'add i4'; may be repeated")
    add("--verbose", action="store_true", help="show every try, with its flags and its error")
    options = parser.parse_args()
    tools = tries(options.translator)
    needed = {command[0] for pipelines in tools.values() for command in pipelines[0]}
    if absent := [name for name in sorted({"ocloc", *needed}) if not shutil.which(name)]:
        parser.error(f"not installed: {', '.join(absent)}; see tools/setup")
    chosen = {
        title: [kernel for kernel in kernels if not options.only or kernel.name in options.only]
        for title, kernels in groups().items()
    }
    if not any(chosen.values()):
        parser.error("--only names no kernel")
    print(f"| Types | {' | '.join(tools)} |")
    print("|---" * (len(tools) + 1) + "|")
    for title, kernels in chosen.items():
        if kernels:
            counts = [
                Counter(best(kernel, pipelines, options.verbose) for kernel in kernels)
                for pipelines in tools.values()
            ]
            cells = (" / ".join(str(count[name]) for name in _OUTCOMES) for count in counts)
            print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
