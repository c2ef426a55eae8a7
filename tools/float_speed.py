"""Softened floats beside Intel's emulation of `double`, and beside libgcc's `fp128`."""

from __future__ import annotations

import ctypes
import random
import time

import gpu_code
import llvmlite.binding as llvm

from legalize import legalize

_ON_THE_GPU = {
    "add": "fadd double %x, %y",
    "multiply": "fmul double %x, %y",
    "divide": "fdiv double %x, %y",
    "fma": "call spir_func double @_Z3fmaddd(double %x, double %y, double %z)",
    "sqrt": "call spir_func double @_Z4sqrtd(double %x)",
    "exp": "call spir_func double @_Z3expd(double %x)",
}
_KERNEL = """
target triple = "spirv64-unknown-unknown"
declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func double @_Z3fmaddd(double, double, double)
declare spir_func double @_Z4sqrtd(double)
declare spir_func double @_Z3expd(double)
define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c) {{
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %i = trunc i64 %id to i32
  %pa = getelementptr inbounds double, ptr addrspace(1) %a, i32 %i
  %pb = getelementptr inbounds double, ptr addrspace(1) %b, i32 %i
  %pc = getelementptr inbounds double, ptr addrspace(1) %c, i32 %i
  %x = load double, ptr addrspace(1) %pa
  %y = load double, ptr addrspace(1) %pb
  %z = load double, ptr addrspace(1) %pc
  %r = {}
  store double %r, ptr addrspace(1) %pc
  ret void
}}"""
_COUNT = 4096
_LOOP = """
define void @{name}(ptr %a, ptr %b, ptr %c) {{
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %pa = getelementptr fp128, ptr %a, i64 %i
  %pb = getelementptr fp128, ptr %b, i64 %i
  %pc = getelementptr fp128, ptr %c, i64 %i
  %x = load fp128, ptr %pa, align 8
  %y = load fp128, ptr %pb, align 8
  %r = {name} fp128 %x, %y
  store fp128 %r, ptr %pc, align 8
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, {count}
  br i1 %more, label %loop, label %done
done:
  ret void
}}"""
_ON_THE_HOST = {"add": "fadd", "multiply": "fmul", "divide": "fdiv"}


def on_dg2(operation: str) -> tuple[gpu_code.Code, gpu_code.Code]:
    """Ours, and IGC's."""
    text = _KERNEL.format(_ON_THE_GPU[operation])
    soft = legalize(text, emit="spirv", legal_floats=["float"]).output
    hard = legalize(text, emit="spirv").output
    emulated = gpu_code.kernels(hard, "dg2", IGC_EnableDPEmulation="1")
    return gpu_code.kernels(soft, "dg2")["k"], emulated["k"]


def gpu_table() -> None:
    print("| `double` | Ours | IGC's emulation | Ratio | Ratio for each work item |")
    print("|---|---|---|---|---|")
    for operation in _ON_THE_GPU:
        ours, theirs = on_dg2(operation)
        counts = " | ".join(f"{x.instructions:,} (SIMD{x.simd})" for x in (ours, theirs))
        ratio = ours.instructions / theirs.instructions
        print(f"| {operation} | {counts} | {ratio:.2f}x | {ratio * theirs.simd / ours.simd:.2f}x |")
    single = _KERNEL.format(_ON_THE_GPU["multiply"]).replace("double", "float")
    code = gpu_code.kernels(legalize(single, emit="spirv").output, "dg2")["k"]
    print(f"\nFor scale, the kernel that multiplies in `float` takes {code.instructions}.")


def _compiled(text: str) -> llvm.ExecutionEngine:
    machine = llvm.Target.from_default_triple().create_target_machine(opt=2)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(text), machine)
    engine.finalize_object()
    return engine


def _normal_numbers(rng: random.Random) -> bytes:
    """Of either sign, from 1/256 to 256."""
    patterns = (
        rng.getrandbits(1) << 127 | 16383 + rng.randrange(-8, 8) << 112 | rng.getrandbits(112)
        for _ in range(_COUNT)
    )
    return b"".join(pattern.to_bytes(16, "little") for pattern in patterns)


def host_table(rounds: int) -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.load_library_permanently("libgcc_s.so.1")
    text = "".join(_LOOP.format(name=name, count=_COUNT) for name in _ON_THE_HOST.values())
    engines = [_compiled(legalize(text, legal_floats=["float"]).text), _compiled(text)]
    rng, prototype = random.Random(0), ctypes.CFUNCTYPE(None, *[ctypes.c_char_p] * 3)
    buffers = [ctypes.create_string_buffer(_normal_numbers(rng)) for _ in range(3)]
    print("| `fp128` | Ours | libgcc's | Ratio |\n|---|---|---|---|")
    for operation, name in _ON_THE_HOST.items():
        loops = [prototype(engine.get_function_address(name)) for engine in engines]
        times: list[list[int]] = [[], []]
        for _ in range(100 * rounds):
            for loop, taken in zip(loops, times, strict=True):
                start = time.perf_counter_ns()
                loop(*buffers)
                taken.append(time.perf_counter_ns() - start)
        ours, theirs = (min(taken) / _COUNT for taken in times)
        print(f"| {operation} | {ours:.1f} ns | {theirs:.1f} ns | {ours / theirs:.2f}x |")
