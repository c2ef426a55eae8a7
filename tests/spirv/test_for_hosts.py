"""What a host or a tuner relies on, though the result does not depend on it."""

import re
import struct
import subprocess

import pytest
from support.opencl import Launch

from legalize import legalize

LOOPS = """kernel void k(global int *p, int n) {
  int x = 1;
  %s
  for (int i = 0; i < n; i++) {
    __attribute__((opencl_unroll_hint(1)))
    for (int j = 0; j < n; j++) {
      x = 3 * x + p[j];
      if (x == 77777) goto done;
    }
    x ^= i;
  }
done:
  p[0] = x;
}"""
ARGUMENTS = """typedef uint count;
kernel void k(global const float *restrict in, global float *out, count step, double scale) {
  *out = *in * step * scale;
}"""


def assembly(binary):
    return subprocess.run(["spirv-dis", "-"], input=binary, capture_output=True).stdout.decode()


@pytest.fixture
def from_source(clang, to_spirv, tmp_path):
    def compile_(source, *flags, options=()):
        (tmp_path / "k.cl").write_text(source)
        return to_spirv(clang(tmp_path / "k.cl", *flags), *options)

    return compile_


@pytest.mark.parametrize(
    ("count", "version", "controls"),
    [
        ("", "1.4", {"Unroll"}),
        ("(1)", "1.4", set()),
        ("(4)", "1.4", {"PartialCount 4"}),
        ("(4)", "1.3", set()),
    ],
)
def test_unroll_hints_reach_the_driver(count, version, controls, from_source, runtime):
    source = LOOPS % f"__attribute__((opencl_unroll_hint{count}))"
    binary = from_source(source, "-O0", "-g", options=[f"--spirv-version={version}"])
    merges = re.findall(r"OpLoopMerge %\w+ %\w+ (.*)", assembly(binary))
    assert set(merges) == {"DontUnroll", *controls} and b"__igc_loop" not in binary
    given, x = [5, 6, 7], 1
    for i in range(3):
        for term in given:
            x = 3 * x + term
        x ^= i
    launch = Launch("k", [bytearray(struct.pack("3i", *given)), struct.pack("i", 3)], 1)
    assert runtime.run(binary, [launch]) == [[struct.pack("3i", x, *given[1:])]]


def test_an_optimized_loop_keeps_its_hint(from_source):
    source = """kernel void k(global float *p) {
      float x = p[0];
      __attribute__((opencl_unroll_hint(1)))
      for (int i = 0; i < 32; i++) x = fma(x, x, p[i]);
      p[0] = x;
    }"""
    hinted = from_source(source)
    plain = from_source(re.sub("__attribute__.*", "", source), "-fno-unroll-loops", "-O0")
    assert "DontUnroll" in assembly(hinted) and "OpLoopMerge" not in assembly(plain)


def test_loops_that_cannot_take_a_hint_are_still_valid(to_spirv):
    binary = to_spirv(b"""define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
    entry:
      br label %switching
    switching:
      %x = load volatile i32, ptr addrspace(1) %p
      switch i32 %x, label %switching [i32 1, label %endless
                                       i32 2, label %endless], !llvm.loop !0
    endless:
      store volatile i32 %n, ptr addrspace(1) %p
      br label %endless, !llvm.loop !2
    }
    !0 = distinct !{!0, !1}
    !1 = !{!"llvm.loop.unroll.disable"}
    !2 = distinct !{!2, !1}""")
    assert "OpLoopMerge" not in assembly(binary) and b"__igc_loop" not in binary


def test_a_host_sees_the_arguments_of_the_source(from_source):
    binary = from_source(ARGUMENTS, "-cl-kernel-arg-info")
    meant = [("in", "float*"), ("out", "float*"), ("step", "count"), ("scale", "double")]
    native = legalize(binary, emit="native", device="dg2", ocloc_options="-cl-kernel-arg-info")
    listed = re.findall(rb" name: +(\w+)\n.*\n.*\n +type_name: +'(.*);", native.output)
    assert [(name.decode(), ty.decode()) for name, ty in listed] == meant
    assert b"kernel_arg_type_qual.k.restrict const,,,," in binary


def test_sycl_stays_sycl_to_the_cpu_runtime(to_spirv, opencl):
    """For OpenCL C 1.0, it has no wide atomics on generic addresses."""
    binary = to_spirv(b"""define spir_kernel void @k(ptr addrspace(1) %p) {
      %generic = addrspacecast ptr addrspace(1) %p to ptr addrspace(4)
      %old = cmpxchg ptr addrspace(4) %generic, i64 0, i64 77 monotonic monotonic
      ret void
    }
    !spirv.Source = !{!0}
    !opencl.ocl.version = !{!1}
    !0 = !{i32 4, i32 100000}
    !1 = !{i32 1, i32 0}""")
    assert "OpSource OpenCL_CPP 100000" in assembly(binary)
    assert opencl(binary)("k", [bytes(8)]) == [struct.pack("q", 77)]
