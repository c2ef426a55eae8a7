import os
import shutil
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support.manual import ROOT
from support.running import cli

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def checkout(tmp_path):
    """What the manual's commands refer to."""
    for folder in ("examples", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / ".venv").symlink_to(Path(sys.executable).parent.parent)
    return tmp_path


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
def opencl(missing):
    """Runs a kernel on buffers and scalars, and returns what the buffers then hold."""
    library = Path(sys.prefix, "lib/libintelocl.so")
    if not library.exists():
        missing("Intel's OpenCL CPU runtime is not installed; the extra [device] has it")
    os.environ["OCL_ICD_VENDORS"] = str(library)
    import pyopencl as cl

    context = cl.Context(cl.get_platforms()[0].get_devices())
    queue, flags = cl.CommandQueue(context), cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR

    def build(binary):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # the runtime's build log is never empty
            program = cl.Program(context, binary).build()

        def run(name, buffers, scalars=(), items=1):
            hosts = list(map(bytearray, buffers))
            devices = [cl.Buffer(context, flags, hostbuf=host) for host in hosts]
            cl.Kernel(program, name)(queue, (items,), None, *devices, *scalars)
            for host, device in zip(hosts, devices, strict=True):
                cl.enqueue_copy(queue, host, device)
            return list(map(bytes, hosts))

        return run

    return build


@pytest.fixture(scope="session")
def to_spirv(tool):
    tool("spirv-val", "spirv-tools")
    tool("ocloc", "intel-opencl-icd")

    def convert(ir, *options):
        done = cli("--emit=spirv", "--validate", "--device=dg2", *options, stdin=ir)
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
        missing("RECENT_SPIRV_TOOLS must name a folder with a spirv-val of 2025 or later")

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
