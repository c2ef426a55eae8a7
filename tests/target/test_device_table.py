"""Naming a GPU: the table against `ocloc`, the options that read it, and native binaries."""

import os
import re
import struct
import subprocess

import pytest
from support.paths import TESTS
from support.running import cli

from legalize import UsageError, legalize
from legalize.target.devices import DEVICES, GENERATIONS, gpus

STRAY_LITERAL = (TESTS / "stray_literal.ll").read_bytes()
NO_TOOLS = {**os.environ, "PATH": ""}
#: A kernel that uses each extension that Debian 12's `ocloc` knows.
_USES = {
    "SPV_EXT_shader_atomic_float_add": "atomic_fetch_add((global atomic_float *)p, 1.0f)",
    "SPV_EXT_shader_atomic_float_min_max": "atomic_fetch_min((global atomic_float *)p, 1.0f)",
    "SPV_INTEL_bfloat16_conversion": "p[1] = intel_convert_bfloat16_as_ushort((float)p[2])",
    "SPV_INTEL_split_barrier": "intel_work_group_barrier_arrive(1);"
    "intel_work_group_barrier_wait(1)",
    "SPV_INTEL_subgroups": "p[3] = intel_sub_group_shuffle(p[4], 2u)",
    "SPV_KHR_integer_dot_product": "p[5] = dot(as_uchar4(p[6]), as_uchar4(p[7]))",
}
_DECLARATIONS = """
#define BUILTIN __attribute__((overloadable))
ushort BUILTIN intel_convert_bfloat16_as_ushort(float);
void BUILTIN intel_work_group_barrier_arrive(uint), BUILTIN intel_work_group_barrier_wait(uint);
int BUILTIN intel_sub_group_shuffle(int, uint);
"""


def run(*options, **keywords):
    done = cli(*options, stdin=STRAY_LITERAL, **keywords)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_ocloc_agrees_on_which_devices_have_double(tool, tmp_path):
    (tmp_path / "k.spv").write_bytes(run("--emit=spirv"))
    judged = {}
    # One name for each chip would do, but a slip in the table could be in any of them.
    for name in sorted(name for name in gpus(DEVICES) if not name.startswith(("xe", "gen"))):
        command = [tool("ocloc", "intel-opencl-icd"), "-spirv_input", "-file", "k.spv"]
        done = subprocess.run([*command, "-device", name], cwd=tmp_path, capture_output=True)
        if b"Cannot get HW Info" not in done.stdout:
            assert done.returncode == 0 or b"Double type is not supported" in done.stdout
            judged[name] = done.returncode == 0
    assert len(judged) >= 25
    assert judged == {name: "double" in DEVICES[name].floats for name in judged}


@pytest.mark.parametrize("name", ["skl", "icllp", "tgllp", "dg2", "pvc"])
def test_ocloc_takes_a_devices_version_and_extensions(name, clang, to_spirv, tmp_path):
    used = [extension for extension in _USES if extension in DEVICES[name].extensions]
    body = "".join(_USES[extension] + ";\n" for extension in used)
    (tmp_path / "k.cl").write_text(f"{_DECLARATIONS}kernel void k(global int *p) {{\n{body}}}")
    result = legalize(clang(tmp_path / "k.cl", "-cl-std=CL3.0"), emit="spirv", device=name)
    assert [extension for extension in used if extension.encode() in result.output] == used


def test_a_profile_needs_no_tool_and_explicit_flags_win():
    def version(*options):
        return struct.unpack("<2I", run("--emit=spirv", *options, env=NO_TOOLS)[:8])[1] >> 8

    assert b"fmul double" not in run("--mcpu=dg2", env=NO_TOOLS)
    assert b"fmul double" in run("--mcpu=PVC") and b"fmul double" in run("--mcpu=bmg")
    assert b"fmul double" in run("--mcpu=dg2", "--legal-floats=double")
    assert (version("--mcpu=dg2"), version("--mcpu=pvc,skl")) == (0x104, 0x103)
    assert version("--mcpu=skl", "--spirv-version=1.1") == 0x101
    add = b"""define spir_kernel void @k(ptr addrspace(1) %p) {
      %r = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
      ret void
    }"""
    extension = "SPV_EXT_shader_atomic_float_add"
    for entries, is_used in (([], True), (["-" + extension], False), (["-all"], False)):
        binary = legalize(add, emit="spirv", mcpu="dg2", spirv_extensions=entries).output
        assert (extension.encode() in binary) == is_used


@pytest.mark.parametrize("options", [["--device=dg2,pvc"], ["--device=dg2", "--device", "pvc"]])
def test_each_device_is_built_with_what_all_have(options, stand_in, tmp_path):
    log = tmp_path / "log"
    script = f"print(sys.argv[sys.argv.index('-device') + 1], file=open({str(log)!r}, 'a'))"
    assert b"fmul double" not in run(*options, env=stand_in("ocloc", script))
    assert log.read_text().split() == ["dg2", "pvc"]


def test_native_binaries(to_spirv, opencl, tmp_path):
    alone = run("--mcpu=dg2", "--emit=native")
    assert b".ze_info" in alone and alone == run("--device=acm-g10", "--emit=native")
    archive = legalize(STRAY_LITERAL, emit="native", device=["dg2", "pvc"]).output
    assert archive.startswith(b"!<arch>") and b"64.12.55" in archive and b"64.12.60" in archive
    binary = run("--device=dg2", "--emit=spirv", "--native-output", tmp_path / "k.bin")
    assert (tmp_path / "k.bin").read_bytes().startswith(b"\x7fELF")
    product = opencl(binary)("k", [bytes(4)], [struct.pack("f", 9.0)])
    assert product == [struct.pack("f", 9 * 0.1)]


@pytest.mark.parametrize("offset", [0, 1])
def test_three_long_lanes_are_stored_on_dg2(offset, clang, to_spirv, opencl, tmp_path):
    source = tmp_path / "k.cl"
    source.write_text(
        f"kernel void k(global long3 *a, global long *b) {{ vstore3(*a, {offset}, b); }}"
    )
    lanes = struct.pack("3q", 1, -(2**40), 2**62)
    _, stored = opencl(to_spirv(clang(source)))("k", [lanes + b"\xff" * 8, bytes(56)])
    assert stored == (bytes(24 * offset) + lanes).ljust(56, b"\0")


def test_an_output_called_bin_is_still_text(tmp_path):
    done = cli("-o", tmp_path / "k.bin", stdin=STRAY_LITERAL)
    assert done.returncode == 0 and "k.bin will hold LLVM IR as text" in done.stderr
    assert not cli("-S", "-o", tmp_path / "k.bin", stdin=STRAY_LITERAL).stderr
    assert "fmul double" in (tmp_path / "k.bin").read_text()


def test_a_name_that_only_ocloc_knows(to_spirv):
    assert b"fmul double" in run("--device=bdw")
    assert "did you mean dg2?" in cli("--device=dg22", stdin=STRAY_LITERAL).stderr


@pytest.mark.parametrize(
    "options",
    [["--mcpu="], ["--native-output=k", "-o", "./k"], ["--native-output=k", "--verify-only"]],
)
def test_options_that_would_lose_something(options):
    assert cli("--device=dg2", *options, stdin=STRAY_LITERAL).returncode == 2


def test_mistakes_and_the_list():
    with pytest.raises(UsageError, match="did you mean tgllp"):
        legalize(STRAY_LITERAL, mcpu="tglp")
    with pytest.raises(UsageError, match="needs a GPU"):
        legalize(STRAY_LITERAL, emit="native")
    listed = cli("--list-devices").stdout.decode()
    assert set(DEVICES) <= set(listed.split())
    assert len(DEVICES) == sum(len(names.split()) for _, names, _ in GENERATIONS)


def test_options_reach_ocloc(tool):
    tool("ocloc", "intel-opencl-icd")

    def registers(*options):
        return re.findall(rb"grf_count: +(\d+)", run("--device=dg2", "--emit=native", *options))

    large = "--ocloc-options=-cl-std=CL3.0 -ze-opt-large-register-file"
    assert (registers(), registers(large)) == ([b"128"], [b"256"])
    assert cli("--mcpu=dg2", large, stdin=STRAY_LITERAL).returncode == 2


def test_an_ocloc_without_zebin_writes_its_own_format(stand_in):
    script = """if "--format" in sys.argv:
    print("Invalid option (arg 11): --format")
    sys.exit(1)
open("native", "w").write("older")"""
    assert run("--device=dg2", "--emit=native", env=stand_in("ocloc", script)) == b"older"


@pytest.mark.parametrize("name", ["ptl", "wcl", "nvl-s", "cri"])
def test_xe3_has_double(name):
    assert b"fmul double" in run(f"--mcpu={name}")


def test_alder_lake_n_has_no_integer_dot(clang, to_spirv, opencl, tmp_path):
    (tmp_path / "k.cl").write_text(
        "kernel void k(global uint *p) { p[0] = dot(as_uchar4(p[0]), as_uchar4(p[1])); }"
    )
    ir = clang(tmp_path / "k.cl", "-cl-std=CL3.0")
    assert b"SPV_KHR_integer_dot_product" in to_spirv(ir)
    binary = to_spirv(ir, "--mcpu=adl-n")
    assert b"SPV_KHR_integer_dot_product" not in binary
    (after,) = opencl(binary)("k", [bytes([1, 2, 3, 200, 5, 6, 7, 255])])
    assert after[:4] == struct.pack("I", 5 + 12 + 21 + 200 * 255)
