"""Whole loops in softened `double`, timed on the host with the inlining budget and without it."""

from __future__ import annotations

import ctypes
import random
import re
import shutil
import struct
import time
from importlib.util import find_spec
from pathlib import Path

import gpu_code
import llvmlite.binding as llvm

from legalize import legalize
from legalize.target.profile import INLINE_BUDGET

_SIZE = 64
_BUDGETS = {"Inlined": 10**9, "With the budget": INLINE_BUDGET, "All calls": 0}
#: The turn of each inner loop, for row `i` and column `j`. Its sums are named `sx`, `sy` and `sz`.
#: A line is a result, an operation and its operands; `load` takes a row and a column.
_PROGRAMS = {
    "n-body step": """
        xi load 0 %i; yi load 1 %i; zi load 2 %i; xj load 3 %j; yj load 4 %j; zj load 5 %j
        m load 6 %j; dx sub xj xi; dy sub yj yi; dz sub zj zi
        a mul dx dx; b fma dy dy a; square fma dz dz b; r sqrt square; cube mul r square
        f div m cube; sx.next fma dx f sx; sy.next fma dy f sy; sz.next fma dz f sz""",
    "Matrix product": """
        a load %i %j; b load %j 0; c load %j 1; d load %j 2
        sx.next fma a b sx; sy.next fma a c sy; sz.next fma a d sz""",
    "Reduction": "a load %i %j; sx.next add sx a; square mul a a; sy.next add sy square",
}
_KERNEL = """
define spir_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out, i64 %size) {{
entry:
  br label %row
row:
  %i = phi i64 [0, %entry], [%i.next, %done]
  br label %turn
turn:
  %j = phi i64 [0, %row], [%j.next, %turn]
  {phis}
  {body}
  %j.next = add i64 %j, 1
  %more = icmp ult i64 %j.next, %size
  br i1 %more, label %turn, label %done
done:
  {stores}
  %i.next = add i64 %i, 1
  %again = icmp ult i64 %i.next, %size
  br i1 %again, label %row, label %end
end:
  ret void
}}"""
_BERKELEY = {"add": 2, "sub": 2, "mul": 2, "div": 2, "sqrt": 1, "mulAdd": 3}


def _in_double(operation: str, operands: list[str]) -> str:
    if operation in ("fma", "sqrt"):
        return f"call double @llvm.{operation}.f64({', '.join('double %' + x for x in operands)})"
    return f"f{operation} double {', '.join('%' + x for x in operands)}"


def _in_berkeleys(operation: str, operands: list[str]) -> str:
    name = "mulAdd" if operation == "fma" else operation
    return f"call i64 @f64_{name}({', '.join('i64 %' + x for x in operands)})"


def kernel(program: str, ty: str = "double") -> str:
    """With `i64` it calls Berkeley SoftFloat."""
    body, spell = [], _in_double if ty == "double" else _in_berkeleys
    for name, operation, *operands in map(str.split, re.split("[;\n]", program.strip())):
        if operation == "load":
            place = f"[{_SIZE} x {ty}], ptr addrspace(1) %in, i64 {operands[0]}, i64 {operands[1]}"
            body.append(f"%{name}.at = getelementptr {place}")
            body.append(f"%{name} = load {ty}, ptr addrspace(1) %{name}.at")
        else:
            body.append(f"%{name} = {spell(operation, operands)}")
    sums = re.findall(r"(s.)\.next", program)
    phis = (f"%{s} = phi {ty} [zeroinitializer, %row], [%{s}.next, %turn]" for s in sums)
    stores = (
        f"%{s}.at = getelementptr [3 x {ty}], ptr addrspace(1) %out, i64 %i, i64 {at}\n"
        f"store {ty} %{s}.next, ptr addrspace(1) %{s}.at"
        for at, s in enumerate(sums)
    )
    parts = {"phis": phis, "body": body, "stores": stores}
    return _KERNEL.format(**{key: "\n".join(x) for key, x in parts.items()})


def _compiled(text: str) -> llvm.ExecutionEngine:
    """As by a driver, which inlines all that is not marked."""
    text = re.sub(r"spir_(kernel|func) |^target .*", "", text, flags=re.M)
    text = text.replace("{ nounwind memory(none) }", "{ alwaysinline nounwind memory(none) }")
    target = llvm.Target.from_default_triple()
    machine = target.create_target_machine(cpu=llvm.get_host_cpu_name(), opt=2)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(2))
    builder.getModulePassManager().run(module, builder)
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine


def _berkeleys_declarations() -> str | None:
    """PyPI's `softfloatpy` exports the C library."""
    package = find_spec("softfloatpy")
    if not package or not package.origin:
        return None
    llvm.load_library_permanently(str(next(Path(package.origin).parent.glob("_core*.so"))))
    return "".join(
        f"\ndeclare i64 @f64_{name}({', '.join(['i64'] * count)})"
        for name, count in _BERKELEY.items()
    )


def _nanoseconds(texts: list[str], rounds: int) -> list[float]:
    """For one turn of the inner loop: the best of interleaved runs, which must agree."""
    engines, rng = list(map(_compiled, texts)), random.Random(0)
    prototype = ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_int64)
    loops = [prototype(engine.get_function_address("k")) for engine in engines]
    numbers = struct.pack(f"{_SIZE**2}d", *(rng.uniform(-8, 8) for _ in range(_SIZE**2)))
    results = [ctypes.create_string_buffer(24 * _SIZE) for _ in loops]
    times: list[list[int]] = [[] for _ in loops]
    for _ in range(50 * rounds):
        for loop, result, taken in zip(loops, results, times, strict=True):
            start = time.perf_counter_ns()
            loop(numbers, result, _SIZE)
            taken.append(time.perf_counter_ns() - start)
    if len({result.raw for result in results}) > 1:
        raise AssertionError("the versions of a program give different results")
    return [min(taken) / _SIZE**2 for taken in times]


def table(rounds: int) -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    berkeleys = _berkeleys_declarations()
    heads = ["Program", *_BUDGETS, "Berkeley's", "Over inlined", "On dg2, with the budget"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for name, program in _PROGRAMS.items():
        source = kernel(program)
        made = [
            legalize(source, emit="spirv", mcpu="dg2", inline_budget=n) for n in _BUDGETS.values()
        ]
        texts = [result.text for result in made]
        texts += [kernel(program, "i64") + berkeleys] if berkeleys else []
        times = _nanoseconds(texts, rounds)
        cells = [f"{ns:.0f} ns" for ns in times] + ["needs softfloatpy"] * (not berkeleys)
        cells += [f"{times[1] / times[0]:.2f}x", "needs ocloc"]
        if shutil.which("ocloc"):
            code = gpu_code.kernels(made[1].output, "dg2")["k"]
            cells[-1] = f"{code.instructions:,} (SIMD{code.simd})"
        print(f"| {name} | {' | '.join(cells)} |")
