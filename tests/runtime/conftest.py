import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.layer import IGC_RUN, compile_client, environment


@pytest.fixture(scope="session")
def c_compiler(tool, missing):
    tool("cc", "gcc")
    if not Path("/usr/include/CL/cl_layer.h").exists():
        missing("the OpenCL headers are not installed; Debian's opencl-c-headers has them")


@pytest.fixture(scope="session")
def built(c_compiler, tool, tmp_path_factory):
    tool("clang-22", "clang-22")
    return compile_client(tmp_path_factory.mktemp("client"))


@pytest.fixture(scope="session")
def vendors(intel, pocl, tmp_path_factory):
    folder = tmp_path_factory.mktemp("vendors")
    (folder / "intel.icd").write_text(f"{sys.prefix}/lib/libintelocl.so\n")
    return {"intel": folder, "pocl": Path(os.environ["POCL_PREFIX"], "etc/OpenCL/vendors")}


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def client(built, vendors, shared_cache, tmp_path):
    """Runs it in `tmp_path`, and gives the finished process."""

    def run(*words, options=(), runtime="intel", cache=shared_cache, variables=None, **how):
        done = subprocess.run(
            [IGC_RUN, *options, "--", built / "client", *words],
            env=environment(built, vendors[runtime], cache, **how) | (variables or {}),
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=200,
        )
        assert done.returncode == 0, done.stderr
        return done

    return run
