"""The `__spirv_*` spellings: by value, and as the Khronos translator reads them from SPIR-V.

With SPIRV_SPELLINGS=1, the other tests of builtins go through the translator too.
"""

import random
import struct

import pytest
from support.by_value import module_of, wrong_results
from support.cases import CASES
from support.opencl import Launch, built, context, queue
from support.running import cli

import legalize

SPELLINGS = list(CASES["spellings"]())
DATA = struct.pack("256f", *random.Random(0).choices([x / 7 for x in range(-9999, 9999)], k=256))
STATEMENTS = [
    "isnan(f / (f - f.wyzw)) + any(n) + all(n) * 2",
    "convert_int4_sat_rtp(f * 1e7f) + convert_int4(convert_uchar4_sat(n))",
    "as_int4(convert_float4_rtz(n)) + as_int4(convert_float4_rtp(as_uint4(n)))",
    "popcount(n) + dot(as_char4(n.x), as_uchar4(n.y))",
    "(vstore_half4_rtn(f, 0, (half *)own), vstorea_half2_rtp(f.xy, 2, (half *)own), *own)",
    "(vstore3(n.wzy, 1, (int *)own), own[1])",
    "as_int4(vload4(i, in) + vloada_half3(i, (global half *)in).xyzz * 0)",
    "(frexp(f, own), *own)",
    "(atomic_inc(shared + i), atomic_dec(shared + i), atomic_inc(shared + i))",
    "sub_group_rotate(n.x, 3) + sub_group_clustered_rotate(n.y, 1, 4)",
    "get_fence(i % 2 ? (int *)shared : (int *)in) < 4",
    "get_global_size(i % 3) + get_local_id(0)",
]
PROGRAM = """
__attribute__((intel_reqd_sub_group_size(8)))
kernel void k(global int4 *out, global float *in) {
  local int shared[8];
  int i = get_global_id(0);
  float4 f = ((global float4 *)in)[i];
  int4 n = as_int4(f), own[2] = {0};
  event_t e = async_work_group_strided_copy((local short2 *)shared, (global short2 *)in, 8, 3, 0);
  wait_group_events(1, &e);
"""


def test_with_the_devices_extensions(runtime):
    is_pocl = runtime.name == "pocl"
    cases = [case for case in SPELLINGS if not (is_pocl and "half" in case.code)]
    assert wrong_results(runtime, cases, mcpu="pocl" if is_pocl else "intel-cpu") == []


def test_the_gpu_compiler_builds_them(tool):
    tool("ocloc", "intel-opencl-icd")
    assert legalize.legalize(module_of(SPELLINGS)[0], emit="native", mcpu="pvc").output


def test_they_are_valid_with_every_extension(disassemble):
    text = disassemble(module_of(SPELLINGS)[0], "+all")
    assert "Import\n" not in text
    for name in "BitCount BitFieldInsert SUDotAccSat AtomicFAddEXT AtomicIIncrement SMod".split():
        assert f" Op{name} " in text


@pytest.fixture
def respelt(clang, read_back, tmp_path):
    def compile_(source, *options):
        (tmp_path / "k.cl").write_text(source)
        ir = read_back(clang(tmp_path / "k.cl", "-cl-std=CL3.0", "-w", target="spir64"))
        done = cli("--emit=spirv", "--validate", *options, stdin=ir)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return compile_


def test_a_round_trip_keeps_the_values(intel, respelt):
    lines = (f"out[{8 * at} + i] = {x};\n" for at, x in enumerate(STATEMENTS))
    source = PROGRAM + "".join(lines) + "}"
    launch = Launch("k", [bytearray(len(STATEMENTS) * 8 * 16), bytearray(DATA)], 8, 8)
    binary = respelt(source, "--spirv-ext=+SPV_KHR_subgroup_rotate")
    want, got = (intel.run(x, [launch], "-cl-std=CL3.0")[0][0] for x in (source, binary))
    rows = zip(STATEMENTS, *(struct.iter_unpack("128s", x) for x in (want, got)), strict=True)
    assert [statement for statement, one, other in rows if one != other] == []


def through_a_pipe(program):
    """Runs in the runtime's process."""
    import pyopencl as cl

    pipe = cl.Pipe(context(), cl.mem_flags.READ_WRITE, 4, 16, ())
    out = cl.Buffer(context(), cl.mem_flags.READ_WRITE, 16)
    for kernel in ("put", "get"):
        cl.Kernel(built(program, "-cl-std=CL2.0"), kernel)(queue(), (1,), None, pipe, out)
    cl.enqueue_copy(queue(), read := bytearray(16), out)
    return struct.unpack("4i", read)


def test_pipes(intel, respelt):
    source = """
    kernel void put(write_only pipe int p, global int *out) {
      int x = 5, y = 7;
      write_pipe(p, &x);
      reserve_id_t place = reserve_write_pipe(p, 1);
      if (is_valid_reserve_id(place)) write_pipe(p, place, 0, &y);
      commit_write_pipe(p, place);
    }
    kernel void get(read_only pipe int p, global int *out) {
      out[0] = get_pipe_num_packets(p);
      out[1] = get_pipe_max_packets(p);
      read_pipe(p, out + 2);
      reserve_id_t place = work_group_reserve_read_pipe(p, 1);
      read_pipe(p, place, 0, out + 3);
      work_group_commit_read_pipe(p, place);
    }"""
    assert intel.call(through_a_pipe, respelt(source)) == (2, 16, 5, 7)


def through_images(program):
    """Runs in the runtime's process."""
    import pyopencl as cl

    form = cl.ImageFormat(cl.channel_order.RGBA, cl.channel_type.SIGNED_INT8)
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    source, target = (
        cl.create_image(context(), flags, form, (2, 1), hostbuf=bytearray(texels))
        for texels in (range(250, 242, -1), 8)
    )
    cl.Kernel(built(program), "k")(queue(), (1,), None, source, target)
    cl.enqueue_copy(queue(), written := bytearray(8), target, origin=(0, 0), region=(2, 1))
    return struct.unpack("8b", written)


def test_images(runtime, respelt, tool):
    tool("ocloc", "intel-opencl-icd")
    source = """
    constant sampler_t s = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    kernel void k(read_only image2d_t in, write_only image2d_t out) {
      write_imagei(out, get_image_dim(in) - 1, read_imagei(in, s, (int2)0));
      int is_rgba = get_image_channel_order(in) == CLK_RGBA;
      write_imagei(out, (int2)0, read_imagei(in, (int2)(1, 0)) + is_rgba);
    }"""
    binary = respelt(source, "--device=dg2", "--mcpu=intel-cpu,pocl")
    assert runtime.call(through_images, binary) == (-9, -10, -11, -12, -6, -7, -8, -9)
