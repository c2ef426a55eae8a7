"""Modules in IR: faults that users met, names that are not builtins, and what is refused."""

import re
import struct
import subprocess

import pytest
from support.opencl import Launch
from support.running import cli

HEAD = 'target triple = "spirv64"\n'
EVENT = 'target("spirv.Event")'


@pytest.fixture
def emit(tool):
    tool("spirv-val", "spirv-tools")

    def run(ir, *options, head=HEAD):
        return cli("--emit=spirv", "--validate", *options, stdin=(head + ir).encode())

    return run


def assembly(done):
    assert done.returncode == 0, done.stderr
    return subprocess.run(
        ["spirv-dis", "-"], input=done.stdout, capture_output=True, check=True
    ).stdout.decode()


def linkage(done):
    return dict(re.findall(r'LinkageAttributes "(.*)" (\w+)', assembly(done)))


def calling(result, name, *arguments):
    """A kernel that stores the result of one call."""
    types = ", ".join(re.sub(r" (<.*>|\S+)$", "", argument) for argument in arguments)
    return f"""declare spir_func {result} @{name}({types})
    define spir_kernel void @k(ptr addrspace(1) %o, i8 %byte, i32 %x) {{
      %r = call spir_func {result} @{name}({", ".join(arguments)})
      store {result} %r, ptr addrspace(1) %o
      ret void
    }}"""


def result_of(runtime, done, form="i"):
    assert (done.returncode, done.stderr) == (0, "")
    launch = Launch("k", [bytearray(struct.pack("4i", 5, 0, 0, 0)), b"\xff", struct.pack("i", 3)])
    return struct.unpack_from(form, runtime.run(done.stdout, [launch])[0][0])


CALLS = [
    (("i32", "_Z11convert_intc", "i8 %byte"), "i", (-1,)),
    (("i32", "_Z12convert_uinth", "i8 %byte"), "i", (255,)),
    (("i32", "_Z12convert_uinti", "i32 %x"), "i", (3,)),
    (("i32", "_Z3allDv2_i", "<2 x i32> <i32 -1, i32 1>"), "i", (0,)),
    (("i32", "_Z3anyDv2_i", "<2 x i32> <i32 -2, i32 0>"), "i", (1,)),
    (
        ("<2 x float>", "_Z5ldexpDv2_fi", "<2 x float> <float 1.0, float 3.0>", "i32 %x"),
        "2f",
        (8, 24),
    ),
    # As C and C++ spell them.
    (("double", "sqrt", "double 9.0"), "d", (3,)),
    (("float", "_Z3absf", "float -2.0"), "f", (2,)),
]


@pytest.mark.parametrize(("call", "form", "expected"), CALLS, ids=[c[0][1] for c in CALLS])
def test_one_call(call, form, expected, emit, runtime):
    assert result_of(runtime, emit(calling(*call)), form) == expected


def test_counting_a_ballot(emit, intel):
    """The runtime crashes on the source of this, and so is no reference."""
    ballot = "<4 x i32> <i32 1, i32 0, i32 0, i32 0>"
    assert result_of(
        intel, emit(calling("i32", "_Z26sub_group_ballot_bit_countDv4_j", ballot))
    ) == (1,)


def test_an_asynchronous_copy_has_a_stride_as_wide_as_a_pointer(emit):
    for triple, size, code in (("spirv64", "i64", "m"), ("spirv32", "i32", "j")):
        name = f"@_Z21async_work_group_copyPU3AS3iPU3AS1Ki{code}9ocl_event"
        ir = f"""declare {EVENT} {name}(ptr addrspace(3), ptr addrspace(1), {size}, {EVENT})
        define spir_kernel void @k(ptr addrspace(3) %to, ptr addrspace(1) %from) {{
          call {EVENT} {name}(ptr addrspace(3) %to, ptr addrspace(1) %from,
              {size} 16, {EVENT} zeroinitializer)
          ret void
        }}"""
        for widths in ("8,16,32,64", "8,16,32"):
            done = emit(ir, f"--legal-widths={widths}", head=f'target triple = "{triple}"\n')
            assert re.search(r"OpGroupAsyncCopy .* %u(long|int)_1 ", assembly(done))


PRINTS = """@format = private unnamed_addr addrspace({0}) constant [4 x i8] c"%d\\0A\\00"
declare spir_func i32 @printf(ptr addrspace({0}), ...)
define spir_kernel void @k(i32 %x) {{
  %r = call spir_func i32 (ptr addrspace({0}), ...) @printf(ptr addrspace({0}) @format, i32 %x)
  ret void
}}
define spir_func {1} @other({2}) {{
  ret {1} zeroinitializer
}}"""


@pytest.mark.parametrize("result", ["i32", "{ i32, i32 }"])
def test_printf_whatever_function_comes_last(result, emit):
    pointers = ", ".join(f"ptr addrspace(1) %p{n}" for n in range(40))
    assert "OpExtension" not in assembly(emit(PRINTS.format(2, result, pointers)))


def test_printf_of_a_format_in_global_memory(emit, disassemble):
    ir, extension = PRINTS.format(1, "i32", ""), "SPV_EXT_relaxed_printf_string_address_space"
    assert f"--spirv-ext=+{extension}" in emit(ir).stderr
    assert f'OpExtension "{extension}"' in disassemble(HEAD + ir, "+" + extension)


MISLEADING = [
    '"_ZZ1kENU3AS4K3$_0clEv"',
    "_Z3maxii",
    "_ZL3maxii",
    "_Z3maxIiET_S0_S0_",
    "_ZN12_GLOBAL__N_13maxEii",
    "_Z8atom_addii",
    "_Z11convert_intii",
    "__spirv_AtomicIAdd",
    "dot",
]


@pytest.mark.parametrize("kind", ["", "internal"])
def test_a_definition_is_no_builtin(kind, emit, runtime):
    ir = "".join(
        f"define {kind} spir_func i32 @{name}(i32 %x, i32 %y) {{\n"
        "%r = sub i32 %x, %y\nret i32 %r\n}\n"
        for name in MISLEADING
    )
    ir += "define spir_kernel void @k(ptr addrspace(1) %o, i8 %byte, i32 %x0) {\n"
    for n, name in enumerate(MISLEADING):
        ir += f"%x{n + 1} = call spir_func i32 @{name}(i32 %x{n}, i32 1)\n"
    ir += f"store i32 %x{len(MISLEADING)}, ptr addrspace(1) %o\nret void\n}}"
    done = emit(ir)
    assert result_of(runtime, done) == (3 - len(MISLEADING),)
    assert linkage(done) == ({} if kind else {name.strip('"'): "Export" for name in MISLEADING})


def test_a_local_max_does_not_replace_the_builtin(emit, runtime):
    ir = """define internal spir_func i32 @_Z3maxii(i32 %x, i32 %y) { ret i32 100 }
    define spir_kernel void @k(ptr addrspace(1) %o, i8 %byte, i32 %x) {
      %ours = call spir_func i32 @_Z3maxii(i32 %x, i32 1)
      %theirs = call i32 @llvm.smax.i32(i32 %x, i32 1)
      %sum = add i32 %ours, %theirs
      store i32 %sum, ptr addrspace(1) %o
      ret void
    }"""
    assert result_of(runtime, emit(ir)) == (103,)


def test_a_kernel_keeps_its_name_and_its_metadata(emit):
    ir = """$select = comdat any
    define spir_kernel void @select() comdat { ret void }
    !spirv.ExecutionMode = !{!0}
    !0 = !{ptr @select, i32 17, i32 4, i32 2, i32 1}"""
    text = assembly(emit(ir))
    assert 'OpEntryPoint Kernel %select "select"' in text
    assert "%select LocalSize 4 2 1" in text


@pytest.mark.parametrize(
    "name",
    ["helper", "step", "s_max", "_Z3dot3VecS_", "_Z3sinii", "_Z3maxIfET_S0_S0_", "_ZZ1kEN1fEv"],
)
def test_an_undefined_function_is_imported_with_one_warning(name, emit):
    ir = calling("float", name, "float 1.0", "float 2.0")
    ir = ir.replace("store", f"call spir_func float @{name}(float %r, float %r)\nstore")
    done = emit(ir)
    assert linkage(done) == {name: "Import"}
    assert done.stderr.count("warning") == 1
    assert re.search(rf"in @k: .* is not defined.*\n.* @{name}\(", done.stderr)
    assert "-fgnu89-inline" in done.stderr
    as_text = cli(stdin=(HEAD + ir).encode())
    assert as_text.stderr == ""
    assert f"@{name}(" in as_text.stdout.decode()


@pytest.mark.parametrize(
    ("call", "options", "message"),
    [
        (("i32", "_Z16sub_group_rotateii", "i32 %x", "i32 1"), [], "+SPV_KHR_subgroup_rotate"),
        (("i32", "_Z23intel_sub_group_shuffleij", "i32 %x", "i32 1"), [], "+SPV_INTEL_subgroups"),
        (("i32", "_Z15sub_group_electv"), ["--spirv-version=1.2"], "needs SPIR-V 1.3"),
        (("i32", "convert_int", "i8 %byte"), [], "whether its operands are signed"),
        (("i32", "work_group_reduce_max", "i32 %x"), [], "which overload"),
        (
            ('target("spirv.Sampler")', "__translate_sampler_initializer", "i32 %x"),
            [],
            "only at run time",
        ),
    ],
)
def test_refusals(call, options, message, emit):
    done = emit(calling(*call), *options)
    assert done.returncode == 1
    assert "in @k" in done.stderr
    assert message in done.stderr


def test_a_mipmap_level_is_refused(emit, clang, tmp_path):
    (path := tmp_path / "k.cl").write_text(
        """kernel void k(global float4 *o, read_only image2d_t image, sampler_t s) {
        o[0] = read_imagef(image, s, o[1].xy, o[1].z); }"""
    )
    assert "drops the mipmap level" in emit(clang(path, "-cl-std=CL3.0").decode(), head="").stderr


def test_what_no_runtime_here_runs_is_valid(clang, disassemble, tmp_path):
    (path := tmp_path / "k.cl").write_text(
        """#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable
        kernel void k(global uint *o, read_only pipe int in, write_only pipe int out,
            image2d_msaa_t image) {
        int x;
        read_pipe(in, &x);
        reserve_id_t place = work_group_reserve_write_pipe(out, 2);
        if (is_valid_reserve_id(place)) write_pipe(out, place, 0, &x);
        work_group_commit_write_pipe(out, place);
        clk_event_t event = create_user_event();
        set_user_event_status(event, 0);
        release_event(event);
        o[0] = get_pipe_num_packets(in) + intel_sub_group_shuffle(x, 1u) + clock_read_device();
        o[1] = intel_sub_group_block_read(o) + bitfield_insert(o[1], o[2], 1, 2);
        o[2] = dot_4x8packed_su_int(o[3], o[4]) + get_image_num_samples(image);
        o[3] = read_imageui(image, (int2)0, 1).x;
        }"""
    )
    ir = clang(path, "-cl-std=CL3.0", "-cl-no-stdinc", "-include", "opencl-c.h").decode()
    names = "INTEL_subgroups KHR_shader_clock KHR_bit_instructions KHR_integer_dot_product"
    text = disassemble(ir, ",".join("+SPV_" + name for name in names.split()))
    assert "Import\n" not in text
    for name in "ReservedWritePipe SubgroupShuffleINTEL ReadClockKHR BitFieldInsert SUDot".split():
        assert "Op" + name in text


@pytest.mark.parametrize(
    ("call", "instruction"),
    [
        (
            (
                "i32",
                "_Z18__spirv_AtomicIAddPU3AS1iiii",
                "ptr addrspace(1) %o",
                "i32 1",
                "i32 16",
                "i32 %x",
            ),
            "OpAtomicIAdd",
        ),
        (("i64", "_Z33__spirv_BuiltInGlobalInvocationIdi", "i32 0"), "BuiltIn GlobalInvocationId"),
        (("float", "_Z16__spirv_ocl_fmaxff", "float 1.0", "float 2.0"), " fmax "),
        (("i32", "_Z17__spirv_GroupIAddiii", "i32 2", "i32 0", "i32 %x"), "OpGroupIAdd"),
        (("i32", "__spirv_SpecConstant", "i32 7", "i32 1"), "SpecId 7"),
    ],
)
def test_spirv_spellings_go_through(call, instruction, emit):
    done = emit(calling(*call))
    assert instruction in assembly(done)
    assert done.stderr == ""
