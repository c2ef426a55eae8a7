"""Images and samplers, against the runtime's build of the source."""

import random
import struct
from itertools import cycle

import pytest
from support.opencl import built, context, queue

#: For each kind: OpenCL's name, the shape without any layers, a coordinate, and what can be asked.
KINDS = {
    "1d": ("IMAGE1D", (8,), "i", "width"),
    "1d_array": ("IMAGE1D_ARRAY", (8,), "(int2)(i, i % 3)", "width array_size"),
    "2d": ("IMAGE2D", (8, 4), "(int2)(i, i % 4)", "width height dim"),
    "2d_array": ("IMAGE2D_ARRAY", (8, 4), "(int4)(i, i % 4, i % 3, 0)", "height dim array_size"),
    "3d": ("IMAGE3D", (8, 4, 2), "(int4)(i, i % 4, i % 2, 0)", "width height depth dim"),
}
#: For each suffix: the lane type, the channel type, and a texel whose lanes must saturate.
TEXELS = {
    "f": ("float", "UNORM_INT8", "(float4)(-1, 0.25f, 2, i / 8.0f)"),
    "i": ("int", "SIGNED_INT8", "(int4)(-300, -5, 200, i)"),
    "ui": ("uint", "UNSIGNED_INT8", "(uint4)(300, 0xfffffff0, 200, i)"),
}
SAMPLERS = """
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
#define MODE(address, filter) \\
    (CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_##address | CLK_FILTER_##filter)
"""


def run_on_images(program, options, launches):
    """Each kernel gets a buffer, an image to read, one to write and a sampler."""
    import pyopencl as cl

    results, flags = [], cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    for name, kind, channel in launches:
        spelling, shape, _, _ = KINDS[kind]
        layers = 3 * kind.endswith("array")
        region = (*shape, layers) if layers else shape
        size, layout = 4 * 8 * 4 * 3, cl.ImageDescriptor()
        layout.image_type = getattr(cl.mem_object_type, spelling)
        layout.shape, layout.array_size, layout.pitches = shape, layers, (0, 0)
        layout.num_mip_levels, layout.num_samples, layout.buffer = 0, 0, None
        form = cl.ImageFormat(cl.channel_order.RGBA, getattr(cl.channel_type, channel))
        source, target = (
            cl.Image(context(), flags, form, desc=layout, hostbuf=bytearray(data))
            for data in (random.Random(0).randbytes(size), bytes(size))
        )
        out = cl.Buffer(context(), flags, hostbuf=bytearray(2048))
        sampler = cl.Sampler(
            context(), False, cl.addressing_mode.CLAMP_TO_EDGE, cl.filter_mode.NEAREST
        )
        cl.Kernel(built(program, options), name)(queue(), (8,), None, out, source, target, sampler)
        cl.enqueue_copy(queue(), read := bytearray(2048), out)
        # `enqueue_copy` takes no arrays of images.
        cl._cl._enqueue_read_image(queue(), target, (0, 0, 0), region, written := bytearray(size))
        results.append((read, written))
    return results


def kernel(kind, suffix):
    (_, _, at, queries), (ty, _, texel) = KINDS[kind], TEXELS[suffix]
    real = at.replace("(int", "(float") if at != "i" else "(float)i"
    reads = [at, f"given, {at}", f"nearest, {at} + 1", f"nearest, {real}"]
    lines = []
    for n, mode in enumerate(["REPEAT", "MIRRORED_REPEAT", "CLAMP_TO_EDGE"]):
        lines.append(
            f"const sampler_t s{n} = MODE({mode}, {'LINEAR' if suffix == 'f' else 'NEAREST'});"
        )
        reads.append(f"s{n}, {real} * 0.3f")
    statements = {
        f"read {r}": f"*(global {ty}4 *)p = read_image{suffix}(source, {r})" for r in reads
    }
    for query in [*queries.split(), "channel_data_type", "channel_order"]:
        result = "int" + ("" if query != "dim" else "4" if kind == "3d" else "2")
        statements[query] = f"*(global {result} *)p = get_image_{query}(source)"
    lines += [f"p = out + {8 * n} + i; {s};" for n, s in enumerate(statements.values())]
    source = f"""kernel void k{kind}{suffix}(global int4 *out, read_only image{kind}_t source,
        write_only image{kind}_t target, sampler_t given) {{
        int i = get_global_id(0); global int4 *p; {" ".join(lines)}
        write_image{suffix}(target, {at}, {texel}); }}\n"""
    return source, list(statements)


@pytest.mark.parametrize(
    ("flags", "cases"),
    [("-O2", list(zip(KINDS, cycle(TEXELS)))), ("-O0 -g", [("2d", "f")])],
)
def test_reads_writes_and_queries(flags, cases, runtime, compiled):
    source = SAMPLERS + "".join(kernel(*case)[0] for case in cases)
    launches = [(f"k{kind}{suffix}", kind, TEXELS[suffix][1]) for kind, suffix in cases]
    want = runtime.call(run_on_images, source, "-cl-std=CL3.0", launches)
    got = runtime.call(run_on_images, compiled(source, flags), "", launches)
    wrong = []
    for case, (read, written), (our_read, our_written) in zip(cases, want, got, strict=True):
        assert any(read) and any(written)
        for n, name in enumerate(kernel(*case)[1]):
            if read[128 * n : 128 * n + 128] != our_read[128 * n : 128 * n + 128]:
                wrong.append(" ".join([*case, name]))
        if written != our_written:
            wrong.append(" ".join([*case, "write"]))
    assert not wrong, "; ".join(wrong)


def test_half_texels(intel, compiled):
    source = """#pragma OPENCL EXTENSION cl_khr_fp16 : enable
    kernel void k(global half4 *out, image2d_t source, write_only image2d_t target, sampler_t s) {
        int2 at = (int2)(get_global_id(0), 0);
        out[at.x] = read_imageh(source, at);
        out[8 + at.x] = read_imageh(source, s, at);
    }"""
    ((read, _),) = intel.call(run_on_images, compiled(source), "", [("k", "2d", "UNORM_INT8")])
    texels = [byte / 255 for byte in random.Random(0).randbytes(32)]
    assert struct.unpack_from("64e", read) == pytest.approx(texels * 2, rel=2**-10)
