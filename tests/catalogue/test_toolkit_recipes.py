"""The recipes for SYCL and Triton. Their toolkits take gigabytes, so CI has neither.

DPCPP_PREFIX names a conda environment with `dpcpp_linux-64`, and TRITON_PYTHON a Python with
`triton-xpu`.
"""

import math
import os
import re
import struct

import pytest
from support.manual import ON_PATH, documented, routed, run, run_documented, shell
from support.opencl import Launch
from support.paths import ROOT

COMPILES_A_SUM = """
import sys, types, triton, triton.language as tl, triton_hook
from triton.backends.compiler import GPUTarget

@triton.jit
def total(x, y):
    tl.store(y, tl.sum(tl.load(x + tl.arange(0, 128)), 0))

# There is no GPU to ask for its architecture.
back_end = triton.backends.backends["intel"].compiler
no_gpu = types.SimpleNamespace(parse_device_arch=lambda number: "")
back_end.__init__.__globals__["compile_module_from_src"] = lambda *source: no_gpu
triton_hook.install("dg2,intel-cpu")
gpu = {"sub_group_sizes": [32], "max_work_group_size": 1024, "max_num_sub_groups": 64}
source = triton.compiler.ASTSource(total, {"x": "*fp64", "y": "*fp64"}, {})
open("total.spv", "wb").write(triton.compile(source, target=GPUTarget("xpu", gpu, 32)).asm["spv"])
"""


def named(variable):
    return os.environ.get(variable) or pytest.skip(f"{variable} is not set")


def builds_for_dg2(module):
    command = "ocloc", "-spirv_input", "-file", module, "-device", "dg2"
    return run(*command, cwd=module.parent).returncode == 0


def test_sycl(checkout):
    prefix = named("DPCPP_PREFIX")
    exported = run("micromamba", "run", "-p", prefix, "env", "-0").stdout.split("\0")
    environment = dict(entry.split("=", 1) for entry in exported if "=" in entry)
    environment |= {
        "LD_LIBRARY_PATH": f"{prefix}/lib",
        "OCL_ICD_VENDORS": f"{prefix}/etc/OpenCL/vendors",
    }
    (checkout / "tests").symlink_to(ROOT / "tests")
    said = run_documented("docs/sycl.md", checkout, env=environment)
    assert all(shown in said for shown in documented("docs/sycl.md", "text"))
    sources = sorted((checkout / "examples/recipes/sycl").glob("*.cpp"))
    (checkout / "modules").mkdir()
    debug = "-O0", "-g", "-Bsycl-tools", "-save-offload-code=modules", "-o", "debug"
    built = run("icpx", "-fsycl", *sources, *debug, cwd=checkout, env=environment)
    assert built.returncode == 0 and documented("docs/sycl.md", "text")[0] in built.stderr
    modules = list((checkout / "modules").glob("*.spv"))
    assert modules and all(map(builds_for_dg2, modules))
    (checkout / "a.cpp").write_text("".join(path.read_text() for path in sources))
    shell(routed("SYCL source"), checkout, environment)
    shell("icpx -fsycl a.cpp -o plain", checkout, environment)
    hidden = environment | {"OPENCL_LAYERS": str(checkout / "no_double.so")}
    assert "Required aspect fp64 is not supported" in run(checkout / "plain", env=hidden).stderr
    meant = f"{math.fsum(1 / n / n for n in range(1, 1001)):.12f}\n"
    for program in ("sum", "build/sum/sum", "debug", "a.out"):
        assert run(checkout / program, env=environment).stdout == meant


def without_the_largest_group(module):
    """Triton states it with `SPV_INTEL_kernel_attributes`, which only the GPUs have."""
    lines = run("spirv-dis", module).stdout.splitlines()
    kept = [x for x in lines if not re.search("KernelAttributes|kernel_attributes|MaxWorkgroup", x)]
    run("spirv-as", "--target-env", "spv1.4", "-", "-o", module, stdin="\n".join(kept), check=True)
    return module.read_bytes()


def test_triton(tmp_path, intel):
    (tmp_path / "total.py").write_text(COMPILES_A_SUM)
    environment = {
        **ON_PATH,
        "PYTHONPATH": str(ROOT / "examples/recipes"),
        "TRITON_CACHE_DIR": str(tmp_path),
    }
    done = run(named("TRITON_PYTHON"), "total.py", cwd=tmp_path, env=environment)
    assert done.returncode == 0, done.stderr
    assert builds_for_dg2(tmp_path / "total.spv")
    values = [n + 2.0**-30 for n in range(128)]
    buffers = [bytearray(struct.pack("128d", *values)), bytearray(8), 2048]
    launch = Launch("total", buffers, items=128, group=128)
    [[_, total]] = intel.run(without_the_largest_group(tmp_path / "total.spv"), [launch])
    assert total == struct.pack("d", sum(values))
