"""OpenCL C as input."""

import os
import struct

import pytest
from support.running import cli

from legalize import legalize

SOURCE = """#include "beside.h"
#include <elsewhere.h>
inline __attribute__((noinline)) double scaled(double x) { return x * FACTOR; }
kernel void k(global double *p) { p[0] = scaled(p[0]) + BESIDE + ELSEWHERE + __OPENCL_VERSION__; }
"""


@pytest.fixture(autouse=True)
def has_clang(tool):
    tool("clang-22", "clang-22")


def test_macros_headers_and_options_reach_clang(tmp_path, opencl):
    (tmp_path / "my code").mkdir()
    (tmp_path / "my code/k.cl").write_text(SOURCE)
    (tmp_path / "my code/beside.h").write_text("#define BESIDE 10")
    (tmp_path / "elsewhere.h").write_text("#define ELSEWHERE 20")
    options = "-D", "FACTOR=(1 + 0.5)", "-I.", "-cl-std=CL3.0", "--mcpu=dg2", "-w", "--emit=spirv"
    done = cli("my code/k.cl", *options, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    run = opencl(done.stdout)
    assert run("k", [struct.pack("d", 0.5)]) == [struct.pack("d", 0.75 + 30 + 300)]


def test_the_api_and_standard_input_take_a_language():
    source = "kernel void k(global int *p) { p[0] = N; }"
    assert "store i32 4," in legalize(source, language="cl", clang_options=["-DN=4"]).text
    assert b"store i32 5," in cli("-x", "clcpp", "-DN=5", stdin=source.encode()).stdout


def test_clangs_messages_are_passed_on(tmp_path):
    (tmp_path / "k.cl").write_text("#warning careful\nkernel void k() { NAME; }")
    done = cli("k.cl", "-o", "k.spv", cwd=tmp_path)
    assert done.returncode == 1 and "k.cl:2:19: error: use of undeclared identifier" in done.stderr
    assert not (tmp_path / "k.spv").exists()
    done = cli("k.cl", "-DNAME=", "-o", "k.spv", cwd=tmp_path)
    assert done.returncode == 0 and "k.cl:1:2: warning: careful" in done.stderr


def test_without_clang_only_source_is_an_error(tmp_path):
    (tmp_path / "k.cl").write_text("kernel void k() {}")
    (tmp_path / "ir.cl").write_text("define spir_kernel void @k() { ret void }")
    options = {"cwd": tmp_path, "env": {**os.environ, "PATH": ""}}
    assert "install clang-22" in cli("k.cl", **options).stderr
    assert b"@k" in cli("ir.cl", **options).stdout


def test_exact_division_reaches_the_gpus_binary(tool):
    tool("ocloc", "intel-opencl-icd")
    source = "kernel void k(global float *p) { p[0] /= p[1]; }"
    flag, options = "-cl-fp32-correctly-rounded-divide-sqrt", {"emit": "native", "mcpu": "dg2"}
    plain, exact, asked_twice = (
        legalize(source, language="cl", clang_options=first, ocloc_options=second, **options).output
        for first, second in (([], ""), ([flag], ""), ([flag], flag))
    )
    assert len(plain) + 1000 < min(len(exact), len(asked_twice))
