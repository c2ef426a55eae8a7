"""A short seeded run of tools/fuzz_spirv.py."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.manual import ROOT

#: The host and a device keep the buffer at different addresses.
DIFFERS = """
define spir_kernel void @k(ptr addrspace(1) %io) {
  %address = ptrtoint ptr addrspace(1) %io to i64
  store i64 %address, ptr addrspace(1) %io
  ret void
}"""


@pytest.fixture
def fuzz(intel, to_spirv, tool, tmp_path):
    tool("opt-22", "llvm-22")
    environment = {**os.environ, "OCL_ICD_VENDORS": str(Path(sys.prefix, "lib/libintelocl.so"))}

    def run(*options):
        command = [sys.executable, ROOT / "tools/fuzz_spirv.py", *options]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


@pytest.mark.parametrize(
    ("count", "options"),
    [(20, []), (10, ["--optimize", "--spirv-ext=+all"]), (10, ["--ocloc=pvc"]), (10, ["--stress"])],
)
def test_random_kernels(fuzz, count, options):
    done = fuzz(f"--programs={count}", *options)
    assert done.stdout == f"{count} of {count} programs are right\n", done.stdout + done.stderr


def test_a_difference_is_noticed(fuzz, tmp_path):
    (tmp_path / "k.ll").write_text(DIFFERS)
    done = fuzz("--replay=k.ll")
    assert done.returncode == 1 and done.stdout.startswith("wrong: on input 0 byte ")
