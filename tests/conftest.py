import os
import shutil
import subprocess
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support.opencl import Launch, Runtime
from support.paths import ROOT
from support.running import cli

from legalize.frontends import tool_paths

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Otherwise each of the suite's hundreds of commands would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Where tools/setup puts them.
for variable, folder in {"POCL_PREFIX": "pocl", "RECENT_SPIRV_TOOLS": "spirv-tools/bin"}.items():
    if (installed := ROOT / ".venv" / folder).is_dir():
        os.environ.setdefault(variable, str(installed))


@pytest.fixture
def checkout(tmp_path):
    """What the manual's commands refer to."""
    for folder in ("examples", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "legalize").symlink_to(ROOT / "legalize")
    (tmp_path / ".venv").symlink_to(Path(sys.executable).parent.parent)
    return tmp_path


@pytest.fixture
def stand_in(tmp_path):
    """An environment whose only tool is a Python script, which has `os` and `sys`."""

    def environment(name, script):
        (tmp_path / name).write_text(f"#!{sys.executable} -S\nimport os, sys\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return {**os.environ, "PATH": str(tmp_path)}

    return environment


@pytest.fixture(scope="session")
def missing():
    """Stops a test that lacks an outside tool: with a skip, but under `.ci/run` a failure."""
    return pytest.fail if os.environ.get("IGC_LEGALIZE_REQUIRE_TOOLS") else pytest.skip


@pytest.fixture(scope="session")
def tool(missing):
    def find(name, package):
        return shutil.which(name) or missing(f"{name} is not installed; Debian's {package} has it")

    return find


@pytest.fixture(scope="session")
def translator(missing):
    return tool_paths.translator() or missing("the extra [translator] is needed")


@pytest.fixture(scope="session")
def intel(missing):
    library = Path(sys.prefix, "lib/libintelocl.so")
    if not library.exists():
        missing("Intel's OpenCL CPU runtime is not installed; the extra [device] has it")
    with closing(Runtime("intel", library)) as runtime:
        yield runtime


@pytest.fixture(scope="session")
def pocl(missing):
    if "POCL_PREFIX" not in os.environ or not find_spec("pyopencl"):
        missing("PoCL and the extra [device] are needed: run tools/setup, or set POCL_PREFIX")
    with closing(Runtime("pocl", Path(os.environ["POCL_PREFIX"], "etc/OpenCL/vendors"))) as runtime:
        yield runtime


@pytest.fixture(scope="session", params=["intel", "pocl"])
def runtime(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def opencl(intel):
    """Runs a kernel on buffers and scalars, and returns what the buffers then hold."""

    def build(binary):
        def run(name, buffers, scalars=(), items=1):
            return intel.run(binary, [Launch(name, [*map(bytearray, buffers), *scalars], items)])[0]

        return run

    return build


@pytest.fixture(scope="session")
def to_spirv(tool):
    tool("spirv-val", "spirv-tools")
    tool("ocloc", "intel-opencl-icd")

    def convert(ir, *options):
        devices = "--device=dg2", "--mcpu=intel-cpu"
        done = cli("--emit=spirv", "--validate", *devices, *options, stdin=ir)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return convert


@pytest.fixture(scope="session")
def clang(tool):
    def compile_(path, *options, target="spirv64"):
        command = [tool("clang-22", "clang-22"), f"--target={target}", "-O2", "-S", "-emit-llvm"]
        return subprocess.run(
            [*command, *options, path, "-o", "-"], capture_output=True, check=True
        ).stdout

    return compile_


@pytest.fixture(scope="session")
def disassemble(missing):
    """Validates with a spirv-val that knows recent extensions, and gives the assembly."""
    folder = os.environ.get("RECENT_SPIRV_TOOLS")
    if not folder:
        missing("no spirv-val of 2025 or later: run tools/setup, or set RECENT_SPIRV_TOOLS")

    def run(ir, extensions, *options):
        done = cli("--emit=spirv", f"--spirv-ext={extensions}", *options, stdin=ir.encode())
        assert done.returncode == 0, done.stderr
        for name in ("spirv-val", "spirv-dis"):
            judged = subprocess.run(
                [Path(folder, name), "-"], input=done.stdout, capture_output=True
            )
            assert judged.returncode == 0, judged.stderr
        return judged.stdout.decode()

    return run
