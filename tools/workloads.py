"""The benchmark's inputs."""

from __future__ import annotations

import itertools
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

HEADER = 'target triple = "spirv64-unknown-unknown"\n'
GROUPS = {
    "promote": [(0, bits) for bits in (2, 4, 12, 24, 33, 48, 63)],
    "expand": [(0, bits) for bits in (65, 96, 128, 256)],
    "packed": [(3, 4), (8, 4), (16, 4), (4, 2), (5, 3), (4, 12)],
}
_INSTRUCTIONS = "add sub mul and or xor shl lshr ashr udiv urem sdiv srem".split()
_PAIRS = "smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat ushl.sat sshl.sat".split()


def _operations(ty: str, flags: str, three: str) -> Iterator[str]:
    """Each makes %r from %x and %y."""
    yield from (f"%r = {name} {ty} %x, %y" for name in _INSTRUCTIONS)
    yield from (f"%r = {name} {ty} %x, {three}" for name in ("shl", "lshr", "ashr", "mul", "udiv"))
    yield from (f"%r = call {ty} @llvm.{name}({ty} %x, {ty} %y)" for name in _PAIRS)
    yield from (f"%r = call {ty} @llvm.{name}({ty} %x, i1 0)" for name in ("abs", "ctlz", "cttz"))
    yield from (f"%r = call {ty} @llvm.{name}({ty} %x)" for name in ("ctpop", "bitreverse"))
    for predicate in ("eq", "ne", "ult", "uge", "slt", "sge"):
        yield f"%c = icmp {predicate} {ty} %x, %y\n  %r = select {flags} %c, {ty} %x, {ty} %y"


def _bodies(count: int, bits: int) -> Iterator[str]:
    """Read two operands from words, compute, and write the result as words."""
    total = bits * (count or 1)
    ty, flags = (f"<{count} x i{bits}>", f"<{count} x i1>") if count else (f"i{bits}", "i1")
    whole, constant = f"i{-(-total // 64) * 64}", min(3, bits - 1)
    narrow, widen = ("bitcast", "bitcast") if total % 64 == 0 else ("trunc", "zext")
    reads = "".join(
        f"  %{v}.at = getelementptr i8, ptr addrspace(1) %in, i64 {offset}\n"
        f"  %{v}.words = load {whole}, ptr addrspace(1) %{v}.at, align 8\n"
        f"  %{v}.bits = {narrow} {whole} %{v}.words to i{total}\n"
        f"  %{v} = bitcast i{total} %{v}.bits to {ty}\n"
        for v, offset in (("x", 0), ("y", 64))
    )
    for code in _operations(ty, flags, f"splat (i{bits} {constant})" if count else str(constant)):
        yield (
            f"{reads}  {code}\n  %r.bits = bitcast {ty} %r to i{total}\n"
            f"  %r.words = {widen} i{total} %r.bits to {whole}\n"
            f"  store {whole} %r.words, ptr addrspace(1) %out, align 8\n"
        )


def _kernel(name: str, body: str) -> str:
    parameters = "ptr addrspace(1) %in, ptr addrspace(1) %out"
    return f"define spir_kernel void @{name}({parameters}) {{\n{body}  ret void\n}}\n"


def kernels(shapes: Sequence[tuple[int, int]], count: int | None = None) -> str:
    """A kernel for each operation on each type; with `count`, that many, going round."""
    bodies = [body for shape in shapes for body in _bodies(*shape)]
    chosen = itertools.islice(itertools.cycle(bodies), count or len(bodies))
    return HEADER + "".join(_kernel(f"k{at}", body) for at, body in enumerate(chosen))


def dense(lines: int) -> str:
    return kernels([shape for shapes in GROUPS.values() for shape in shapes], lines // 15)


def long_function(instructions: int) -> str:
    names = itertools.cycle(["add", "xor", "mul", "sub", "udiv"])
    chain = "".join(
        f"  %v{at + 2} = {next(names)} i33 %v{at + 1}, %v{at}\n" for at in range(instructions)
    )
    return f"define i33 @f(i33 %v0, i33 %v1) {{\n{chain}  ret i33 %v{instructions + 1}\n}}\n"


def wide_phi(edges: int) -> str:
    """A chain of blocks, each of which may leave for one phi."""
    blocks = "".join(
        f"b{at}:\n  %v{at + 1} = add i100 %v{at}, %v0\n  %stop{at} = icmp eq i100 %v{at + 1}, 7\n"
        f"  br i1 %stop{at}, label %done, label %b{at + 1}\n"
        for at in range(edges)
    )
    incoming = ", ".join(f"[ %v{at + 1}, %b{at} ]" for at in range(edges))
    return (
        f"define i100 @f(i100 %v0) {{\n{blocks}b{edges}:\n  ret i100 0\n"
        f"done:\n  %r = phi i100 {incoming}\n  ret i100 %r\n}}\n"
    )


def returned_array(length: int) -> str:
    ty = f"[{length} x i24]"
    return f"define {ty} @f(ptr %from) {{\n  %r = load {ty}, ptr %from\n  ret {ty} %r\n}}\n"


def insertions(length: int) -> str:
    """Each element of an array is replaced in turn."""
    ty = f"[{length} x i24]"
    chain = "".join(
        f"  %v{at + 1} = insertvalue {ty} %v{at}, i24 %new, {at}\n" for at in range(length)
    )
    return (
        f"define void @f(ptr %at, i24 %new) {{\n  %v0 = load {ty}, ptr %at\n{chain}"
        f"  store {ty} %v{length}, ptr %at\n  ret void\n}}\n"
    )


def carryless_product(bits: int) -> str:
    ty = f"i{bits}"
    return (
        f"define {ty} @f({ty} %x, {ty} %y) {{\n"
        f"  %r = call {ty} @llvm.clmul({ty} %x, {ty} %y)\n  ret {ty} %r\n}}\n"
    )


def rust_std(folder: Path) -> str | None:
    """Rust's standard library, from the bitcode that ships in it; None without the tools."""
    if not all(map(shutil.which, ("rustc", "ar", "llvm-objcopy-22", "opt-22"))):
        return None

    def run(*command: str | Path) -> str:
        return subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=True
        ).stdout

    libraries = Path(run("rustc", "--print", "target-libdir").strip())
    run("ar", "x", next(libraries.glob("libstd-*.rlib")))
    run("llvm-objcopy-22", "--dump-section", ".llvmbc=std.bc", next(folder.glob("*.o")), "rest")
    return run("opt-22", "-strip-debug", "-S", "std.bc")


def steps(opcodes: Sequence[str], count: int, ty: str, head: str = "spir_kernel void @k") -> str:
    """A chain of operations, each with an operand from memory."""
    lines = [f"define {head}(ptr addrspace(1) %p) {{", f"%x0 = load {ty}, ptr addrspace(1) %p"]
    for at in range(count):
        lines += [
            f"%p{at} = getelementptr {ty}, ptr addrspace(1) %p, i64 {at + 1}",
            f"%y{at} = load {ty}, ptr addrspace(1) %p{at}",
            f"%x{at + 1} = {opcodes[at % len(opcodes)]} {ty} %x{at}, %y{at}",
        ]
    return "\n".join([*lines, f"store {ty} %x{count}, ptr addrspace(1) %p", "ret void", "}", ""])


def float_steps(count: int, ty: str = "double", head: str = "spir_kernel void @k") -> str:
    return steps(["fmul", "fadd", "fdiv"], count, ty, head)


def float_calls(count: int) -> str:
    calls = "call spir_func void @step(ptr addrspace(1) %p)\n" * count
    kernel = f"define spir_kernel void @k(ptr addrspace(1) %p) {{\n{calls}ret void\n}}"
    return float_steps(9, head="internal spir_func void @step") + kernel
