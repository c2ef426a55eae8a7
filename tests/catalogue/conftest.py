import re
import subprocess
from functools import cache

import pytest
from support.running import cli


@pytest.fixture(scope="module")
def compiled(clang, tool, tmp_path_factory):
    tool("spirv-val", "spirv-tools")
    path = tmp_path_factory.mktemp("builtins") / "k.cl"

    @cache
    def compile_(source, flags="-O2", *options):
        """Valid SPIR-V in which no builtin is left as a call."""
        path.write_text(source)
        ir = clang(path, "-cl-std=CL3.0", "-w", *flags.split())
        done = cli("--emit=spirv", "--validate", *options, stdin=ir)
        assert not done.returncode and not done.stderr, done.stderr
        assembly = subprocess.run(
            ["spirv-dis", "-"], input=done.stdout, capture_output=True, check=True
        )
        assert not re.findall(r'"(?!__spirv_BuiltIn)(\w+)" Import', assembly.stdout.decode())
        return done.stdout

    return compile_
