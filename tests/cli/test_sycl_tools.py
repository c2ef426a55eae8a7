"""The stand-ins for `icpx`, run by a mock of it. tests/catalogue has the real one."""

import shutil
import struct
import subprocess

import pytest
from support.paths import fault
from support.running import cli

from legalize import InputError, legalize
from legalize.frontends.sycl_properties import aspects_in, with_aspects
from legalize.frontends.translator import installed

#: As icpx 2025.3 writes it for a kernel that needs `fp64`.
PROPERTIES = "[SYCL/device requirements]\naspects=2|gAAAAAAAAAgBAAAA\nreqd_sub_group_size=1|16\n"
KERNEL = """target triple = "spirv64"
define spir_func void @_ZN7library4stepEPd(ptr addrspace(1) %p) noinline {
  %x = load double, ptr addrspace(1) %p
  %y = OPERATION
  store double %y, ptr addrspace(1) %p
  ret void
}
define spir_kernel void @_ZTS4Heat(ptr addrspace(1) %p) {
  call spir_func void @_ZN7library4stepEPd(ptr addrspace(1) %p)
  ret void
}"""


@pytest.fixture
def build(tmp_path):
    """Runs a stand-in from a program that lies beside tools which leave their files as they are."""
    (compiler := tmp_path / "compiler").mkdir()
    shutil.copy("/bin/sh", compiler / "driver")
    for name in ("llvm-spirv", "sycl-post-link"):
        (compiler / name).write_text('#!/bin/sh\n[ "$1" != fail ] || exit 5')
        (compiler / name).chmod(0o755)

    def run(name, *arguments, options=()):
        assert cli("--mcpu=dg2", "--sycl-tools=my tools", *options, cwd=tmp_path).returncode == 0
        command = [compiler / "driver", "-c", '"$@"; exit', "", f"my tools/{name}", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.fixture
def reading(missing):
    try:
        return [f"--translator={installed()}"]
    except InputError:
        missing("the extra [translator] is needed")


def test_the_list_of_aspects():
    assert aspects_in(PROPERTIES) == [6] and with_aspects(PROPERTIES, [6]) == PROPERTIES
    for aspects in ([], [5], [5, 6, 18], [40, 2]):
        assert aspects_in(with_aspects(PROPERTIES, aspects)) == aspects


def test_every_image_loses_fp64_and_one_warning_says_so(build, tmp_path):
    (tmp_path / "a.table").write_text("[Code|Properties|Symbols]\n0.bc|0.prop|0\n1.bc|1.prop|1\n")
    for options, said in (
        ([], "igc-legalize: warning: double arithmetic runs in software\n"),
        (["-w"], ""),
    ):
        (tmp_path / "0.prop").write_text(PROPERTIES)
        (tmp_path / "1.prop").write_text(with_aspects(PROPERTIES, [5, 6, 18]))
        done = build("sycl-post-link", "-O2", "-o", "a.table", "a.bc", options=options)
        assert (done.returncode, done.stderr) == (0, said)
        assert [aspects_in((tmp_path / f"{n}.prop").read_text()) for n in (0, 1)] == [[], [5, 18]]


def test_the_module_is_legalized_in_place(build, reading, tmp_path, opencl):
    source = KERNEL.replace("OPERATION", "fdiv double %x, 3.0")
    (tmp_path / "k.spv").write_bytes(given := legalize(source, emit="spirv").output)
    done = build("llvm-spirv", "-o", "k.spv", "k.bc", options=reading)
    assert (done.returncode, done.stderr) == (0, "") and (
        binary := (tmp_path / "k.spv").read_bytes()
    ) != given
    assert opencl(binary)("_ZTS4Heat", [struct.pack("d", 1)]) == [struct.pack("d", 1 / 3)]


def test_an_error_names_the_kernel_and_fails_the_build(build, reading, tmp_path):
    source = KERNEL.replace("OPERATION", "call spir_func double @j0(double %x)")
    source += "\ndeclare spir_func double @j0(double)"
    (tmp_path / "k.spv").write_bytes(legalize(source, emit="spirv").output)
    done = build("llvm-spirv", "-o", "k.spv", "k.bc", options=reading)
    assert done.returncode == 1 and "error: in library::step(double*): " in done.stderr
    assert "\nnote: in the kernel Heat\n" in done.stderr and "unsupported=keep" not in done.stderr


def test_what_the_runtime_links_gets_no_warning(build, reading, tmp_path):
    call = "call spir_func float @__devicelib_erff(float 1.0)"
    source = KERNEL.replace("%y = OPERATION", f"%z = {call}\n%y = fpext float %z to double")
    source += "\ndeclare spir_func float @__devicelib_erff(float)"
    (tmp_path / "k.spv").write_bytes(legalize(source, emit="spirv").output)
    done = build("llvm-spirv", "-o", "k.spv", "k.bc", options=reading)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_real_tools_failure_is_passed_on(build):
    assert build("llvm-spirv", "fail").returncode == 5


def test_it_needs_a_device(tmp_path):
    assert cli(f"--sycl-tools={tmp_path}/tools").returncode == 2
    assert not (tmp_path / "tools").exists()


def test_softening_takes_fp64_off_the_aspects_in_ir():
    source = fault("fp64-aspect.ll").replace("!{!1}", "!{!1, i32 6, i32 5}")
    assert "= !{i32 5}" in legalize(source, mcpu="dg2").text
    assert '!"fp64"' in legalize(source, mcpu="pvc").text
