"""Descriptors against LLVM's own lowering, and the guarded form on the OpenCL runtime."""

import itertools
import re
import struct
import subprocess
from pathlib import Path

import pytest
from support.running import jit, legalized, on_buffers

FOLDER = Path(__file__).parent / "ll/buffer-rsrc"


@pytest.mark.parametrize("processor", ["gfx908", "gfx1030"])
def test_same_instructions_as_llvms_own_lowering(processor, tool):
    def compiled(text):
        command = [tool("llc-22", "llvm-22"), f"-mcpu={processor}"]
        assembly = subprocess.run(
            command, input=text, capture_output=True, text=True, check=True
        ).stdout
        return re.findall(r"^\t[a-z]\w+_.*", assembly, re.M)

    source = (FOLDER / "descriptor.ll").read_text()
    lowered = legalized(source, passes="lower-buffer-rsrc")
    assert "addrspace(8)" not in lowered
    assert compiled(lowered) == compiled(source) and "buffer_load_dwordx2" in str(compiled(source))


def test_high_pointer_bits_stay_out_of_the_stride():
    source = """
    target triple = "amdgcn-amd-amdhsa"
    define void @f(ptr %io) {
      %p = load ptr addrspace(1), ptr %io
      %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(
        ptr addrspace(1) %p, i16 77, i64 256, i32 5)
      %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 0, i32 0, i32 0)
      ret void
    }"""
    lowered = legalized(source, passes="lower-buffer-rsrc")
    on_host = re.sub(r"%v = call .*\((<4 x i32> %r),.*", r"store \1, ptr %io, align 1", lowered)
    (words,) = on_buffers(jit(on_host), "f", struct.pack("Q8x", 0xABCD123456789ABC))
    assert struct.unpack("4I", words) == (0x56789ABC, 0x004D1234, 256, 5)


def test_the_guarded_form_runs(to_spirv, opencl):
    passes = "-passes=lower-buffer-rsrc,type-legalizer,spirv-prepare"
    run, memory = (
        opencl(to_spirv((FOLDER / "guarded.ll").read_bytes(), passes)),
        bytes(range(1, 33)),
    )
    offsets = (0, 1, 12, 13, 16, 17, 20, 2**31, 2**32 - 4, 2**32 - 1)
    for source, target in itertools.product(offsets, repeat=2):
        loaded = b"".join(
            memory[at : at + 4] if at + 4 <= 20 else bytes(4) for at in (source, source + 4)
        )
        stored = (
            memory[:target] + b"\xff" * 4 + memory[target + 4 :] if target + 4 <= 20 else memory
        )
        scalars = [struct.pack("I", source), struct.pack("I", target)]
        assert run("copy", [memory, b"\xa5" * 8], scalars) == [stored, loaded]
