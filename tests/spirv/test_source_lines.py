"""What ties a run to the user's source: lines in SPIR-V, and hints for what is not IR yet."""

import re
import shlex
import struct

import pytest
from support.manual import run
from support.running import cli

KERNEL = """kernel void k(global int *p) {
  int total = 0;
  for (int i = 0; i < p[1]; i++)
    total += i * p[2];
  p[0] = total;
}
"""


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_spirv_has_the_lines_and_still_runs(level, clang, to_spirv, opencl, tool, tmp_path):
    source = tmp_path / 'a "näme".cl'
    source.write_text(KERNEL)
    binary = to_spirv(clang(source, level, "-g"))
    (tmp_path / "k.spv").write_bytes(binary)
    assembly = run(tool("spirv-dis", "spirv-tools"), tmp_path / "k.spv").stdout
    assert bytes(source) + b"\0" in binary and b"__igc_line" not in binary
    stores = re.findall(r"OpLine %\d+ (\d+) \d+\n(?:(?!.*OpLine).*\n)*? +OpStore", assembly)
    assert "5" in stores
    (after,) = opencl(binary)("k", [struct.pack("3i", 0, 5, 3)])
    assert struct.unpack("3i", after)[0] == 30
    assert str(source).encode() not in to_spirv(clang(source, level))


def test_the_hint_for_hip_makes_ir(tool, tmp_path):
    name, source = "my kernel.hip", "__attribute__((global)) void k(int *p) { p[0] = 1; }"
    tool("clang-22", "clang-22")
    (tmp_path / name).write_text(source)
    done = cli(name, cwd=tmp_path)
    error, hint = done.stderr.splitlines()
    assert done.returncode == 1 and error.endswith("not LLVM IR")
    *_, output = command = shlex.split(hint.removeprefix("hint: "))
    assert run(*command, cwd=tmp_path).returncode == 0
    assert cli(output, "-o", "k.spv", cwd=tmp_path).returncode == 0
