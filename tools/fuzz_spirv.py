#!/usr/bin/env python3
"""Sends random well-defined kernels through SPIR-V, and compares an OpenCL runtime with the host.

The runtime is the first that pyopencl finds; OCL_ICD_VENDORS picks one. A kernel that fails is
saved as fuzz-spirv-SEED.ll. Run this with the Python that has the tool and pyopencl installed.
"""

from __future__ import annotations

import argparse
import ctypes
import importlib
import os
import random
import re
import signal
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from random_kernels import BUFFER, INPUT, kernel

from legalize import Diagnostic, InputError, LegalizeError
from legalize.driver.options import Options, listed
from legalize.driver.pipeline import transform
from legalize.support.isolation import ChildDiedError, forked
from legalize.toolchain.llvm import compile_for_host

HEADER = 'target triple = "spirv64-unknown-unknown"\n'
_TRIALS = 4
#: What each kernel leaves in its buffer, on each input.
Results = dict[str, list[bytes]]


def inputs() -> Iterator[bytes]:
    rng = random.Random(0)
    for trial in range(_TRIALS):
        edges = bytes(rng.choices([0, 0, 1, 0x7F, 0x80, 0xFF, 0xFF], k=INPUT))
        yield (edges if trial % 2 else rng.randbytes(INPUT)).ljust(BUFFER, b"\0")


def on_host(source: str, names: Sequence[str]) -> Results:
    engine = compile_for_host(re.sub(r"\bspir_(kernel|func) ", "", source), {})
    storage = ctypes.create_string_buffer(BUFFER + 128)
    buffer = -ctypes.addressof(storage) % 128 + ctypes.addressof(storage)
    results: Results = {name: [] for name in names}
    for name in names:
        run = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.get_function_address(name))
        for data in inputs():
            ctypes.memmove(buffer, data, BUFFER)
            run(buffer)
            results[name].append(ctypes.string_at(buffer, BUFFER))
    return results


def on_device(binary: bytes, names: Sequence[str]) -> Results:
    os.environ.update(PYOPENCL_NO_CACHE="1", POCL_KERNEL_CACHE="0")
    warnings.simplefilter("ignore")  # a build log is never empty
    cl = importlib.import_module("pyopencl")
    context = cl.Context(cl.get_platforms()[0].get_devices())
    queue, program = cl.CommandQueue(context), cl.Program(context, binary).build()
    # One buffer throughout, since a variable may keep a pointer into it.
    buffer = cl.Buffer(context, cl.mem_flags.READ_WRITE, BUFFER)
    results: Results = {name: [] for name in names}
    for name in names:
        run = cl.Kernel(program, name)
        for data in inputs():
            cl.enqueue_copy(queue, buffer, data)
            run(queue, (1,), (1,), buffer)
            cl.enqueue_copy(queue, contents := bytearray(BUFFER), buffer)
            results[name].append(bytes(contents))
    return results


def apart(run: Callable[[], Results], seconds: int) -> Results | str:
    """The results, or why there are none: a runtime may crash or hang."""

    def work() -> Results | str:
        signal.alarm(seconds)
        try:
            return run()
        except Exception as error:
            return " ".join(str(error).split())[:600]

    try:
        return forked(work, lambda said: None)
    except ChildDiedError as death:
        return str(death)


def output_of(*command: str, given: str = "") -> str:
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


def to_spirv(source: str, wanted: Options, seconds: int) -> bytes:
    """Call this in a child. An exception, unlike the bare signal, also ends a hanging ocloc."""

    def give_up(number: int, frame: object) -> None:
        raise InputError(Diagnostic(f"no result in {seconds} seconds"))

    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(seconds)
    return transform(source, wanted).output


def fault_in(source: str, options: argparse.Namespace) -> str | None:
    """What goes wrong with a module, if anything does."""
    given = output_of("opt-22", "-O2", "-S", given=source) if options.optimize else source
    wanted = Options(
        emit="spirv",
        validate=True,
        devices=listed(options.ocloc or ""),
        spirv_extensions=options.spirv_ext,
    )
    try:
        binary = forked(partial(to_spirv, given, wanted, options.timeout))
    except (LegalizeError, ChildDiedError) as error:
        return str(error)
    if options.stress or options.no_run:
        return None
    names = re.findall(r"spir_kernel void @(\w+)", source)
    expected = apart(partial(on_host, source, names), options.timeout)
    if isinstance(expected, str):
        return f"the host fails: {expected}"
    got = apart(partial(on_device, binary, names), options.timeout)
    if isinstance(got, str):
        return f"the runtime fails: {got}"
    for name in names:
        for trial, (ours, theirs) in enumerate(zip(expected[name], got[name], strict=True)):
            if ours != theirs:
                at = next(at for at in range(BUFFER) if ours[at] != theirs[at])
                return f"wrong: on input {trial} byte {at} is {theirs[at]}, not {ours[at]}"
    return None


def stress(seed: int, steps: int) -> str:
    return output_of("llvm-stress-22", f"-seed={seed}", f"-size={steps * 5}")


def failures(seeds: Sequence[int], options: argparse.Namespace) -> int:
    """Many kernels share a module, which is halved only if it fails."""
    make = stress if options.stress else kernel
    source = HEADER + "".join(make(seed, options.steps) for seed in seeds)
    if not (fault := fault_in(source, options)):
        return 0
    half = len(seeds) // 2
    if half and (count := failures(seeds[:half], options) + failures(seeds[half:], options)):
        return count
    path = Path(f"fuzz-spirv-{seeds[0]}.ll")
    path.write_text(source)
    print(f"{path}: {fault}", flush=True)
    return 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--programs", type=int, default=100)
    add("--seed", type=int, default=0, help="of the first program")
    add("--steps", type=int, default=20, help="the size of a program")
    add("--batch", type=int, default=10, help="programs in a module")
    add("--timeout", type=int, default=60, help="seconds for each stage of a module")
    add("--optimize", action="store_true", help="run opt-22 -O2 first")
    add("--ocloc", metavar="DEVICE", help="also build for this GPU, which must have double: pvc")
    add("--spirv-ext", action="append", default=[], metavar="+NAME")
    add("--no-run", action="store_true", help="only validate and build")
    add("--stress", action="store_true", help="only validate and build llvm-stress-22's modules")
    add("--replay", type=Path, metavar="FILE", help="judge a saved module, as for llvm-reduce")
    options = parser.parse_args()
    if options.replay:
        fault = fault_in(options.replay.read_text(), options)
        print(fault or "right")
        return int(bool(fault))
    seeds = range(options.seed, options.seed + options.programs)
    batch = 1 if options.stress else options.batch
    failed = sum(failures(seeds[at : at + batch], options) for at in range(0, len(seeds), batch))
    print(f"{len(seeds) - failed} of {len(seeds)} programs are right")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
