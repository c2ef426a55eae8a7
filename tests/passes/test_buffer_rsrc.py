"""Descriptors against LLVM's own lowering, and the guarded form on the OpenCL runtime."""

import itertools
import re
import struct
import subprocess

import pytest
from support.paths import TESTS
from support.running import cli, jit, legalized, on_buffers

FOLDER = TESTS / "ll/buffer-rsrc"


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


def resource(flags=0, size="%size", stride=0, triple="amdgcn-amd-amdhsa", attributes=""):
    return f"""
    target triple = "{triple}"
    define void @f(ptr %p, ptr %io) {attributes} {{
      %size = load i64, ptr %io
      %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(
        ptr %p, i16 {stride}, i64 {size}, i32 {flags})
      %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %r, i32 32, i32 0, i32 0)
      store i32 %v, ptr %io
      call void @llvm.amdgcn.raw.ptr.buffer.store(i32 -1, ptr addrspace(8) %r, i32 36, i32 0, i32 0)
      ret void
    }}"""


@pytest.mark.parametrize(
    ("flags", "size", "is_made"),
    [(0x21027000, 16, True), (0x21027000, 0, False), (0x31027000, 16, False), (0x27000, 40, True)],
)
def test_flags_can_turn_the_range_check_off(flags, size, is_made):
    lowered = legalized(resource(flags, triple="spirv64"), passes="lower-buffer-rsrc")
    before = bytes(range(40))
    after, loaded = on_buffers(jit(lowered), "f", before, struct.pack("Q", size))
    expected = (before[:36] + b"\xff" * 4, before[32:36]) if is_made else (before, bytes(4))
    assert (after, loaded[:4]) == expected


def test_the_gfx1250_descriptor_has_the_words_of_llvms_own(tool):
    source = resource(flags=0x35, size=0x1ABCDEF01234, stride=77)
    source = source.replace("ptr %p, i16", f"ptr inttoptr (i64 {0x123456789ABCDEF} to ptr), i16")
    lowered = legalized(source, passes="lower-buffer-rsrc<processor=gfx1250>")
    on_host = re.sub(
        r"%v = call .*\((<4 x i32> [^>]*?>?), i32 32.*(\n.*){2}",
        r"store \1, ptr %io, align 1",
        lowered,
    )
    _, words = on_buffers(jit(on_host), "f", b"0", bytes(16))
    fields = 0x123456789ABCDEF | 0x1ABCDEF01234 << 57 | 77 << 108 | 5 << 124
    assert int.from_bytes(words, "little") == fields
    command = [tool("llc-22", "llvm-22"), "-mcpu=gfx1250"]
    own = subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
    literals = "".join(f"{int(x, 16):08x}" for x in re.findall(r"s_mov_b.*, 0x(\w+)", own))
    assert all(f"{word:08x}" in literals for word in struct.unpack("4I", words))


@pytest.mark.parametrize(
    ("option", "attributes", "word_2", "warns"),
    [
        ("", "", 1024, True),
        ("<processor=gfx942>", "", 1024, False),
        ("<processor=gfx1250>", "", 8, False),
        ("", '"target-cpu"="gfx1250"', 8, False),
        ("", '"target-cpu"="generic"', 1024, True),
        ("<processor=gfx1250>", '"target-cpu"="generic"', 8, False),
        ("<processor=gfx1250>", '"target-cpu"="gfx90a"', 1024, False),
    ],
)
def test_the_processor_picks_the_format(option, attributes, word_2, warns):
    source = resource(size=1024, attributes=attributes)
    done = cli(f"-passes=lower-buffer-rsrc{option}", stdin=source.encode())
    assert f"i32 poison, i32 {word_2}, i32 0>" in done.stdout.decode()
    assert ("gfx6 to gfx120x is assumed" in done.stderr) == warns


def test_an_unknown_processor_is_a_usage_error():
    done = cli("-passes=lower-buffer-rsrc<processor=dg2>", stdin=resource().encode())
    assert done.returncode == 2 and "dg2 is no known AMD processor" in done.stderr
