"""SPIR-V as input: what survives the trip, what comes back untouched, and what is refused."""

import array
import os
import random
import struct
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest
from support.manual import run
from support.opencl import context, queue
from support.paths import fault
from support.running import cli

from legalize import InputError, legalize
from legalize.driver.options import Options
from legalize.driver.pipeline import transform
from legalize.frontends import spirv_input, tool_paths
from legalize.frontends.interface import Interface
from legalize.target.spirv_numbers import Decoration, ExecutionMode, Opcode
from legalize.toolchain.spirv.binary import Binary

NO_TOOLS = {**os.environ, "PATH": ""}
HALVE = """target triple = "spirv64"
define spir_kernel void @halve(ptr addrspace(1) %p) {
  %x = load TYPE, ptr addrspace(1) %p
  %y = fmul TYPE %x, 0.5
  store TYPE %y, ptr addrspace(1) %p
  ret void
}"""
HEAD = """
OpCapability Addresses
OpCapability Kernel
OpCapability Linkage
OpCapability Int64
OpCapability Float64
{capabilities}
OpMemoryModel Physical64 OpenCL
OpEntryPoint Kernel %k "k"
{annotations}
%void = OpTypeVoid
%bool = OpTypeBool
%int = OpTypeInt 32 0
%double = OpTypeFloat 64
%out = OpTypePointer CrossWorkgroup %double
%kernel = OpTypeFunction %void %out
%zero = OpConstant %double 0
%seven = OpConstant %double 7
"""
SPECIALIZED = """
%pair = OpTypeStruct %double %int
%step = OpSpecConstant %double 0.5
%count = OpSpecConstant %int 3
%is_on = OpSpecConstantTrue %bool
%unused = OpSpecConstant %int 9
%law = OpSpecConstantComposite %pair %step %count
%k = OpFunction %void None %kernel
%p = OpFunctionParameter %out
%entry = OpLabel
%n = OpCompositeExtract %int %law 1
%times = OpConvertUToF %double %n
%product = OpFMul %double %step %times
%result = OpSelect %double %is_on %product %seven
OpStore %p %result
OpReturn
OpFunctionEnd
"""
IDS = "\n".join(
    f"OpDecorate %{name} SpecId {number}"
    for number, name in enumerate(["step", "count", "is_on", "unused"], 10)
)
#: The kernel adds to a variable that starts at 7 in each call of `next`.
COUNTING = """
%slot = OpTypePointer Function %double
%giver = OpTypeFunction %double
%next = OpFunction %double None %giver
%start = OpLabel
%v = OpVariable %slot Function %seven
%old = OpLoad %double %v
%new = OpFAdd %double %old %seven
OpStore %v %new
OpReturnValue %new
OpFunctionEnd
%k = OpFunction %void None %kernel
%p = OpFunctionParameter %out
%entry = OpLabel
%first = OpFunctionCall %double %next
%second = OpFunctionCall %double %next
%sum = OpFAdd %double %first %second
OpStore %p %sum
OpReturn
OpFunctionEnd
"""


def halving(ty, **options):
    return legalize(HALVE.replace("TYPE", ty), emit="spirv", validate=False, **options).output


@pytest.fixture(params=["pip", "conda-forge"])
def reader(request, missing):
    """Two translators, which have different faults."""
    if request.param == "pip":
        package = find_spec("dpcpp_llvm_spirv") or missing("the extra [translator] is needed")
        return Path(package.origin).with_name("bin") / "llvm-spirv"
    path = Path(os.environ.get("POCL_PREFIX", ""), "bin/llvm-spirv-19")
    return path if path.exists() else missing("llvm-spirv-19 is needed; tools/setup brings it")


@pytest.fixture
def assemble(tool):
    def assembled(body, annotations="", capabilities=""):
        text = HEAD.format(annotations=annotations, capabilities=capabilities) + body
        command = [tool("spirv-as", "spirv-tools"), "--target-env", "spv1.2", "-", "-o", "-"]
        return subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout

    return assembled


@pytest.fixture
def soften(reader):
    def softened(binary, **options):
        result = legalize(binary, mcpu="dg2,intel-cpu", emit="spirv", translator=reader, **options)
        assert all(bits != 64 for _, bits in Binary(result.output).listed(Opcode.TypeFloat))
        return result.output

    return softened


def specialized(binary, values):
    import pyopencl as cl

    program = cl._cl._create_program_with_il(context(), binary)
    for number, value in values.items():
        program.set_specialization_constant(number, value)
    program.build(b"")
    out = cl.Buffer(context(), cl.mem_flags.READ_WRITE, 8)
    cl.Kernel(program, "k")(queue(), (1,), None, out)
    cl.enqueue_copy(queue(), result := bytearray(8), out)
    return struct.unpack("d", result)[0]


def test_a_double_kernel_runs_in_software(soften, opencl):
    launch = opencl(soften(halving("double")))
    assert launch("halve", [struct.pack("d", 0.1)]) == [struct.pack("d", 0.05)]


def test_specialization_constants_can_still_be_set(assemble, soften, intel):
    binary = soften(assemble(SPECIALIZED, IDS))
    assert Interface.of(Binary(binary)).specialization_ids == {10, 11, 12, 13}
    step, count = {10: struct.pack("d", 0.1)}, {11: struct.pack("i", 5), 13: bytes(4)}
    for values, meant in (({}, 1.5), (step, 0.1 * 3), (count, 2.5), ({12: b"\0"}, 7)):
        assert intel.call(specialized, binary, values) == meant


@pytest.mark.parametrize(
    ("line", "use"),
    [
        ("%array = OpTypeArray %int %count", "the length of an array"),
        ("%more = OpSpecConstantOp %int IAdd %count %count", "a constant expression"),
        ("%g = OpVariable %out CrossWorkgroup %step", "an initializer"),
    ],
)
def test_a_specialization_constant_is_never_frozen_in_silence(line, use, assemble):
    binary = assemble(SPECIALIZED.replace("%k = OpF", line + "\n%k = OpF"), IDS)
    with pytest.raises(InputError, match=use):
        legalize(binary, mcpu="dg2", emit="spirv", translator="never-run")


@pytest.mark.parametrize(
    "names",
    [
        'OpName %k "main.k"',
        'OpName %next "k"',
        'OpDecorate %next LinkageAttributes "next" Export',
    ],
)
def test_a_kernel_keeps_its_name_and_a_call_its_own_variable(names, assemble, soften, opencl):
    given = assemble(COUNTING, names)
    binary = soften(given)
    assert Interface.of(Binary(binary)) == Interface.of(Binary(given))
    assert opencl(binary)("k", [bytes(8)]) == [struct.pack("d", 28)]


def test_required_sizes_and_modes_survive(assemble, soften):
    modes = "LocalSize 4 2 1", "SubgroupSize 16", "ContractionOff", "RoundingModeRTZ 32"
    given = assemble(
        COUNTING,
        "\n".join(f"OpExecutionMode %k {mode}" for mode in modes),
        "OpCapability SubgroupDispatch\nOpCapability RoundingModeRTZ\n"
        'OpExtension "SPV_KHR_float_controls"',
    )
    before, after = (
        sorted(tuple(words[1:]) for words in Binary(binary).listed(Opcode.ExecutionMode))
        for binary in (given, soften(given))
    )
    assert before == after and (ExecutionMode.RoundingModeRTZ, 32) in after


def test_a_device_global_keeps_its_name_for_the_host(soften):
    source = (
        fault("device-global.ll").replace("i32 0,", "double 0.0,").replace("i32 1,", "double 1.0,")
    )
    binary = Binary(soften(legalize(source, mcpu="pvc", emit="spirv").output))
    assert list(binary.decorated(6147).values()) == [(2, ord("g"))]
    assert "SPV_INTEL_global_variable_decorations" in binary.extensions()
    assert len(binary.decorated(Decoration.LinkageAttributes)) == 1


def test_what_a_host_would_miss_is_an_error():
    whole, other = (Interface.of(Binary(x)) for x in (halving("float"), halving("float")))
    assert list(whole.losses(other, is_pruned=False)) == []
    rich = whole._replace(exports=frozenset(["f"]), specialization_ids=frozenset([4]))
    assert list(rich.losses(other._replace(kernels={}), is_pruned=False)) == [
        "the kernel @halve",
        "the export @f",
        "the specialization constant 4",
    ]


def test_what_needs_nothing_comes_back_without_a_translator():
    single, double = halving("float"), halving("double")
    swapped = array.array("I", single)
    swapped.byteswap()
    for binary, device in ((single, "dg2"), (double, "pvc"), (swapped.tobytes(), "dg2")):
        done = cli(
            "--emit=spirv", "--mcpu", device, "--translator=none", stdin=binary, env=NO_TOOLS
        )
        assert (done.returncode, done.stdout, done.stderr) == (0, binary, "")


@pytest.mark.parametrize(("ty", "device"), [("double", "dg2"), ("float", "skl"), ("half", "pocl")])
def test_what_needs_something_says_how_to_get_a_translator(ty, device, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(tool_paths, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"igc-legalize\[translator\]"):
        transform(halving(ty), Options(emit="spirv", mcpu=[device]))


@pytest.mark.slow
def test_a_batch_and_the_checker_take_it(reader, tmp_path):
    for ty in ("float", "double"):
        (tmp_path / f"{ty}.spv").write_bytes(halving(ty))
    found = f"--translator={reader}"
    done = cli("float.spv", "double.spv", "--mcpu=dg2", "--out-dir=out", "-w", found, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "out/float.spv").read_bytes() == halving("float")
    check = [sys.executable, "-m", "legalize.check", "--no-prove", found, "double.spv"]
    assert "1 tested" in run(*check, "out/double.spv", cwd=tmp_path).stdout
    assert "1 wrong" in run(*check, "out/float.spv", cwd=tmp_path).stdout


def test_check_judges_what_the_translator_has_decorated(reader):
    aligned = HALVE.replace("TYPE", "double").replace(
        "addrspace(1) %p)", "addrspace(1) align 8 %p)"
    )
    source = legalize(aligned, emit="spirv", validate=False).output
    done = cli("--mcpu=dg2", "--emit=spirv", "--check", f"--translator={reader}", stdin=source)
    assert done.stderr.endswith("checked: 1 tested\n")


def test_every_cut_is_damaged():
    binary = halving("double")
    for size in range(4, len(binary)):
        with suppress(InputError):
            assert not spirv_input.parsed(binary[:size]).kernels(), size


def test_any_damage_is_at_worst_an_input_error():
    binary, rng, refused = halving("float"), random.Random(0), 0
    for _ in range(400):
        damaged = bytearray(binary)
        damaged[rng.randrange(4, len(binary))] ^= 1 << rng.randrange(8)
        try:
            transform(bytes(damaged), Options(emit="spirv", mcpu=["dg2"], translator="none"))
        except InputError:
            refused += 1
    assert refused > 50


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("builtin-variable-lane.ll", Opcode.Variable),
        ("spec-constant-double.ll", Opcode.SpecConstant),
    ],
)
def test_a_type_that_is_not_declared_is_damage(name, code):
    binary = Binary(legalize(fault(name), emit="spirv", mcpu="intel-cpu").output)
    binary.ops = [
        op._replace(words=[binary.new_id(), *op.words[1:]]) if op.code == code else op
        for op in binary.ops
    ]
    with pytest.raises(InputError, match="the SPIR-V is damaged"):
        legalize(binary.encode(), emit="native", mcpu="dg2", translator="never-run")


def test_a_shader_is_refused():
    shader = halving("float").replace(struct.pack("2I", 0x20011, 6), struct.pack("2I", 0x20011, 1))
    with pytest.raises(InputError, match="a shader, as for Vulkan"):
        legalize(shader, emit="spirv")
