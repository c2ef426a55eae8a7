#!/usr/bin/env python3
"""Measures the code that igc-legalize emits, and the time that it takes.

docs/performance.md explains the tables. Run this with the Python that has the tool installed.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import float_programs
import float_speed
import gpu_code
import llvmlite.binding as llvm
import workloads

KERNELS = Path(__file__).resolve().parent / "kernels"
OPENCL = KERNELS.parent.parent / "tests/frontends/cl-plain-spirv64-O2.ll"
TOOL = [sys.executable, "-m", "legalize"]
#: LLVM's own share of a run.
FLOOR = """
import sys, llvmlite.binding as llvm
given = llvm.parse_assembly(open(sys.argv[1]).read()); given.verify(); str(given)
made = llvm.parse_assembly(open(sys.argv[2]).read(), context := llvm.create_context())
made.verify()
"""
BACK_END = """
llvm.initialize_all_targets(); llvm.initialize_all_asmprinters()
llvm.Target.from_triple("spirv64").create_target_machine(opt=0).emit_object(made)
"""
#: A child's peak memory starts from its parent's, so a small process starts each command.
STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print("", status, time.perf_counter() - start, usage.ru_maxrss)
"""
Command = Sequence[str | Path]


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def host_instructions(text: str) -> dict[str, int]:
    """For each function that neither branches nor calls."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_default_triple().create_target_machine(opt=2)
    module = llvm.parse_assembly(re.sub("spir_(kernel|func)", "", text), llvm.create_context())
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    counts = {}
    for name, code in re.findall(
        r"^(k\d+):(.*?)^\.Lfunc", machine.emit_assembly(module), re.M | re.S
    ):
        opcodes = re.findall(r"^\t([a-z]\S*)", code, re.M)
        if not any(opcode.startswith(("j", "call", "b.", "bl")) for opcode in opcodes):
            counts[name] = len(opcodes)
    return counts


def host_ratio(group: str) -> tuple[float, int]:
    """Ours over LLVM's as a geometric mean, and the number of kernels in it."""
    text = workloads.kernels(workloads.GROUPS[group])
    theirs, ours = host_instructions(text), host_instructions(run(*TOOL, stdin=text))
    ratios = [ours[name] / theirs[name] for name in ours if name in theirs]
    return statistics.geometric_mean(ratios), len(ratios)


def host_table() -> None:
    print("| Types | Kernels | Host instructions, ours over LLVM's |\n|---|---|---|")
    for group in workloads.GROUPS:
        ratio, kernels = host_ratio(group)
        print(f"| {group} | {kernels} | {ratio:.2f}x |")


def gpu_table(devices: Sequence[str]) -> None:
    if not shutil.which("ocloc"):
        print("The GPU table needs ocloc.")
        return
    print("| Kernel | Device | Ours | Written in legal types | Ratio |\n|---|---|---|---|---|")
    for source in sorted(KERNELS.glob("*.ll")):
        for device in devices:
            run(*TOOL, source, "-o", "k.spv")
            code = gpu_code.kernels(Path("k.spv").read_bytes(), device)
            ours, direct = code["illegal"].instructions, code["legal"].instructions
            print(f"| {source.stem} | {device} | {ours} | {direct} | {ours / direct:.2f}x |")


def float_tables(rounds: int) -> None:
    if shutil.which("ocloc"):
        float_speed.gpu_table()
    else:
        print("The table for dg2 needs ocloc.")
    print()
    float_speed.host_table(rounds)


def driver_table() -> None:
    if not shutil.which("ocloc"):
        print("The table of build times needs ocloc.")
        return
    print("| Workload | A tenth | Whole | Time ratio | Size ratio |\n|---|---|---|---|---|")
    build = "ocloc -spirv_input -file k.spv -device dg2 -exclude_ir -output k -output_no_suffix"
    for name, make, size in (
        ("2,000 operations on `double`", workloads.float_steps, 2000),
        ("200 operations on `double16`", partial(workloads.float_steps, ty="<16 x double>"), 200),
        ("500 divisions of `i128`", partial(workloads.steps, ["udiv"], ty="i128"), 500),
        ("200 calls of a function of 9 operations", workloads.float_calls, 200),
    ):
        costs = []
        for count in (size // 10, size):
            run(*TOOL, "--mcpu=dg2", "-o", "k.spv", stdin=make(count))
            ((seconds, _),) = measure([build.split()], 1)
            binary = next(Path().glob("k.bin"), Path("k"))
            costs.append((seconds, binary.stat().st_size))
        cells = [f"{seconds:.1f} s, {length // 1024:,} KB" for seconds, length in costs]
        cells += [f"{whole / tenth:.1f}x" for tenth, whole in zip(*costs, strict=True)]
        print(f"| {name} | {' | '.join(cells)} |")


def measure(commands: Sequence[Command], rounds: int) -> list[tuple[float, int]]:
    """Each command's median seconds and peak memory, from interleaved runs."""
    samples: list[list[tuple[float, int]]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, samples, strict=True):
            status, seconds, peak = run(sys.executable, "-Sc", STOPWATCH, *command).split()[-3:]
            if int(status):
                sys.exit(f"{command} failed")
            taken.append((float(seconds), int(peak)))
    return [(statistics.median(s for s, _ in taken), max(m for _, m in taken)) for taken in samples]


def legalizing(name: str, text: str) -> Command:
    Path(name).write_text(text)
    return [*TOOL, name, "-o", "out.ll", "--unsupported=keep"]


def time_row(name: str, ours: Command, floor: str, rounds: int) -> None:
    """For `in.ll`, whose legal form is or will be in `out.ll`."""
    commands = [ours, [sys.executable, "-c", floor, "in.ll", "out.ll"]]
    if shutil.which("opt-22"):
        commands.append(["opt-22", "-passes=verify", "-S", "in.ll", "-o", os.devnull])
    is_short = Path("in.ll").stat().st_size < 100_000
    own, base, *native = measure(commands, rounds * (4 if is_short else 1))
    times = [f"{seconds * 1000:.0f} ms" for seconds, _ in (base, own, *native)]
    ratios = [f"{own[k] / base[k]:.2f}x" for k in (0, 1)]
    print(f"| {' | '.join([name, *times[:2], *ratios, ''.join(times[2:])])} |")


def time_table(extra: Sequence[Path], rounds: int) -> None:
    inputs = {
        "One small kernel": workloads.kernels([(0, 128)], 1),
        "Rust's std": workloads.rust_std(Path(tempfile.mkdtemp(dir=".")).resolve()),
        "30,000 lines, nearly all illegal": workloads.dense(30_000),
        **{path.name: path.read_text() for path in extra},
    }
    print("| Workload | Floor | Ours | Time ratio | Memory ratio | `opt -passes=verify` |")
    print("|---|---|---|---|---|---|")
    for name, text in inputs.items():
        if text is None:
            print(f"| {name} | needs rustc and llvm-22 | | | | |")
        else:
            time_row(name, legalizing("in.ll", text), FLOOR, rounds)
    run(*legalizing("in.ll", OPENCL.read_text()))
    to_spirv = [*TOOL, "in.ll", "-o", "out.spv", "--no-validate"]
    time_row("An OpenCL module to SPIR-V", to_spirv, FLOOR + BACK_END, rounds)


def scaling_table(rounds: int) -> None:
    print("| Workload | A tenth | Whole | Time ratio | Peak memory | Memory ratio |")
    print("|---|---|---|---|---|---|")
    for name, make, size in (
        ("300,000 lines, nearly all illegal", workloads.dense, 300_000),
        ("One function of 100,000 instructions", workloads.long_function, 100_000),
        ("A phi with 10,000 edges", workloads.wide_phi, 10_000),
        ("Returning `[12000 x i24]`", workloads.returned_array, 12_000),
        ("A chain of 16,000 `insertvalue`", workloads.insertions, 16_000),
        ("`llvm.clmul` of 65,536 bits", workloads.carryless_product, 65_536),
    ):
        commands = [legalizing("tenth.ll", make(size // 10)), legalizing("whole.ll", make(size))]
        (tenth, least), (whole, most) = measure(commands, max(rounds // 2, 1))
        times = f"{tenth:.2f} s | {whole:.2f} s | {whole / tenth:.1f}x"
        print(f"| {name} | {times} | {most // 1024} MB | {most / least:.1f}x |")


def main() -> None:
    tables = ["host", "gpu", "floats", "programs", "drivers", "time", "scaling"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more modules to time")
    parser.add_argument("--only", choices=tables, action="append")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    files = [path.resolve() for path in options.files]
    # An installed package has its byte code, so the first run must be allowed to write it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    printers: dict[str, Callable[[], None]] = {
        "host": host_table,
        "gpu": lambda: gpu_table(["dg2", "pvc"]),
        "floats": lambda: float_tables(options.rounds),
        "programs": lambda: float_programs.table(options.rounds),
        "drivers": driver_table,
        "time": lambda: time_table(files, options.rounds),
        "scaling": lambda: scaling_table(options.rounds),
    }
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for table in options.only or tables:
            printers[table]()
            print(flush=True)


if __name__ == "__main__":
    main()
