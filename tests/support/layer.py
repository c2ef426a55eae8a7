"""Runs tests/runtime/client.c under `igc-run`, on a runtime whose `double` is hidden."""

import os
import subprocess
import sys
from pathlib import Path

from .paths import TESTS

IGC_RUN = Path(sys.executable).with_name("igc-run")
#: The folder of each one's library. Intel's wheel brings Khronos's.
LOADERS = {"khronos": Path(sys.prefix, "lib"), "ocl-icd": ""}


def compile_client(folder, *flags):
    """Puts `client` and `no_double.so` there."""
    sources = TESTS / "runtime"
    for arguments in (
        ["-Wall", "-Wextra", "-Werror", *flags, sources / "client.c", "-l:libOpenCL.so.1"],
        ["-shared", "-fPIC", sources / "no_double.c"],
    ):
        output = "no_double.so" if "-shared" in arguments else "client"
        subprocess.run(["cc", "-pthread", *arguments, "-o", folder / output], check=True)
    return folder


def environment(built, vendors, cache, loader="ocl-icd", hides_double=True):
    return {
        **os.environ,
        "OCL_ICD_VENDORS": str(vendors),
        "OPENCL_LAYERS": str(built / "no_double.so") * hides_double,
        "LD_LIBRARY_PATH": str(LOADERS[loader]),
        "XDG_CACHE_HOME": str(cache),
        "POCL_KERNEL_CACHE": "0",
    }
