import os
import re
import subprocess
from functools import cache
from pathlib import Path

import pytest
from support.running import cli


@pytest.fixture(scope="session")
def read_back(tool, missing, tmp_path_factory):
    """The IR that the Khronos translator reads from its own SPIR-V of a module."""
    assembler = tool("llvm-as-19", "llvm-19")
    translator = Path(os.environ.get("POCL_PREFIX", ""), "bin/llvm-spirv-19")
    if not translator.exists():
        missing("the Khronos translator comes with PoCL: run tools/setup, or set POCL_PREFIX")
    allowed = "INTEL_subgroups KHR_subgroup_rotate KHR_bit_instructions KHR_integer_dot_product "
    allowed += "EXT_shader_atomic_float_add EXT_shader_atomic_float_min_max"
    extensions = ",".join("+SPV_" + name for name in allowed.split())
    path = tmp_path_factory.mktemp("translator") / "input"

    def round_trip(ir):
        data = cli("-passes=type-legalizer", "--llvm-version=19", stdin=ir).stdout
        for command in (
            [assembler],
            [translator, f"--spirv-ext={extensions}"],
            [translator, "-r", "--spirv-target-env=SPV-IR"],
        ):
            path.write_bytes(data)
            done = subprocess.run([*command, path, "-o", "-"], capture_output=True)
            assert not done.returncode, done.stderr
            data = done.stdout
        return data

    return round_trip


@pytest.fixture(scope="module")
def compiled(clang, tool, tmp_path_factory, request):
    """With SPIRV_SPELLINGS=1, every builtin comes in its `__spirv_*` spelling."""
    tool("spirv-val", "spirv-tools")
    path = tmp_path_factory.mktemp("builtins") / "k.cl"

    @cache
    def compile_(source, flags="-O2", *options):
        """Valid SPIR-V in which no builtin is left as a call."""
        path.write_text(source)
        if os.environ.get("SPIRV_SPELLINGS"):
            ir = clang(path, "-cl-std=CL3.0", "-w", *flags.split(), "-g0", target="spir64")
            ir = request.getfixturevalue("read_back")(ir)
        else:
            ir = clang(path, "-cl-std=CL3.0", "-w", *flags.split())
        done = cli("--emit=spirv", "--validate", *options, stdin=ir)
        assert not done.returncode and not done.stderr, done.stderr
        assembly = subprocess.run(
            ["spirv-dis", "-"], input=done.stdout, capture_output=True, check=True
        )
        assert not re.findall(r'"(?!__spirv_BuiltIn)(\w+)" Import', assembly.stdout.decode())
        return done.stdout

    return compile_
