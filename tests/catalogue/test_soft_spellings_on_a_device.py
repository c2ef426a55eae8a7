"""What SYCL calls on softened floats builds for a GPU, and runs."""

import struct

from support.opencl import Launch, context, printed_by, queue
from support.paths import fault
from support.running import NO_DOUBLE


def test_intels_math_library_on_a_device(to_spirv, opencl):
    run = opencl(to_spirv(fault("imf-double.ll").encode(), NO_DOUBLE))
    _, got = run("k", [struct.pack("2d", 2.5, -9.7), bytes(128)], items=2)
    assert [row[:2] for row in struct.iter_unpack("8d", got)] == [(2, 4), (-10, 2**-10)]


def specialized(binary, values):
    """In the runtime's process."""
    import pyopencl as cl

    program = cl._cl._create_program_with_il(context(), binary)
    for number, value in values.items():
        program.set_specialization_constant(number, value)
    out = cl.Buffer(context(), cl.mem_flags.READ_WRITE, 12)
    cl.Kernel(cl.Program(program).build(), "k")(queue(), (1,), None, out)
    cl.enqueue_copy(queue(), got := bytearray(12), out)
    return struct.unpack("di", got)


def test_a_specialization_constant_keeps_its_number_and_bits(to_spirv, intel):
    binary = to_spirv(fault("spec-constant-double.ll").encode(), NO_DOUBLE)
    assert intel.call(specialized, binary, {}) == (0.5, 1)
    assert intel.call(specialized, binary, {0: struct.pack("d", 0.1)}) == (0.1, 1)


TEMPLATES = """
template <class T> T __spirv_SubgroupShuffleINTEL(T, unsigned);
template <class T> T __spirv_GroupBroadcast(int, T, size_t);
template <class T> T __spirv_SubgroupBlockReadINTEL(const global ulong *);
template <class T> void __spirv_SubgroupBlockWriteINTEL(global ulong *, T);
template <class T> T __spirv_AtomicExchange(global T *, int, int, T);
template <class T>
event_t __spirv_GroupAsyncCopy(int, local T *, global T *, size_t, size_t, event_t);
template <class... T> int __spirv_ocl_printf(const constant char *, T...);

__attribute__((intel_reqd_sub_group_size(8)))
kernel void moves(global double *p) {
    local double staged[2];
    size_t i = get_local_id(0);
    event_t copied = 0;
    copied = __spirv_GroupAsyncCopy<double>(2, staged, p + 1, 2, 1, copied);
    wait_group_events(1, &copied);
    double x = __spirv_SubgroupBlockReadINTEL<double>((global ulong *)p);
    __spirv_SubgroupBlockWriteINTEL((global ulong *)p + 8, __spirv_SubgroupShuffleINTEL(x, 7 - i));
    __spirv_AtomicExchange(p + 16 + i, 1, 0, __spirv_GroupBroadcast(2, x, 2) + staged[i & 1]);
}
kernel void k(double x) { __spirv_ocl_printf("%.3f %d %s\\n", x * 2, 7, "end"); }
"""


def test_templates(clang, tmp_path, to_spirv, intel):
    (tmp_path / "k.clcpp").write_text(TEMPLATES)
    binary = to_spirv(clang(tmp_path / "k.clcpp"), NO_DOUBLE)
    given = [0.1, 0.25, 0.5, 0.7, 1.1, 1.2, 1.3, 1.4]
    launch = Launch("moves", [bytearray(struct.pack("8d128x", *given))], 8, 8)
    ((got,),) = intel.run(binary, [launch])
    assert list(struct.unpack("24d", got)) == [*given, *given[::-1], *[0.75, 1] * 4]
    assert intel.call(printed_by, binary) == "0.200 7 end\n"
