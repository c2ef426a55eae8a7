#!/usr/bin/env python3
"""Measures what igc-run adds to a build and to a launch. docs/performance.md
has the method. It needs the extra [device], clang, a C compiler and the OpenCL headers."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from statistics import median

#: One step of an n-body simulation.
KERNEL = """kernel void k(global REAL *p) {
  size_t i = get_global_id(0), n = get_global_size(0);
  REAL x = 0, y = 0, z = 0;
  for (size_t j = 0; j < n; j++) {
    REAL dx = p[4 * j] - p[4 * i], dy = p[4 * j + 1] - p[4 * i + 1];
    REAL dz = p[4 * j + 2] - p[4 * i + 2], r = sqrt(dx * dx + dy * dy + dz * dz + 1);
    REAL pull = p[4 * j + 3] / (r * r * r);
    x += dx * pull, y += dy * pull, z += dz * pull;
  }
  p[4 * (n + i)] = x, p[4 * (n + i) + 1] = y, p[4 * (n + i) + 2] = z;
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    layer = import_module("support.layer")
    with tempfile.TemporaryDirectory() as name:
        folder = layer.compile_client(Path(name))
        (folder / "intel.icd").write_text(f"{sys.prefix}/lib/libintelocl.so\n")
        variables = layer.environment(folder, folder, folder)

        def timed(command: list[str | Path], **more: str) -> list[float]:
            outputs = (subprocess.check_output(command, env=variables | more) for _ in range(runs))
            rows = (map(float, output.split()) for output in outputs)
            return list(map(median, zip(*rows, strict=True)))

        client, single, double = folder / "client", folder / "float.cl", folder / "double.cl"
        for path in (single, double):
            path.write_text(KERNEL.replace("REAL", path.stem))
        keeping = [layer.IGC_RUN, f"--keep={folder}", client, "time-build", double]
        subprocess.check_output(keeping, env=variables)
        (softened,) = folder.glob("*.out.spv")
        for case, prefix, path in (
            ("no layer, source", [], single),
            ("no layer, SPIR-V", [], softened),
            ("needs nothing", [layer.IGC_RUN], single),
            ("warm cache", [layer.IGC_RUN], double),
            ("cold cache", [layer.IGC_RUN, "--no-cache"], double),
        ):
            twice = [*prefix, client, *["time-build", path] * 2]
            first, later = timed(twice, NO_DOUBLE_SKIP_BUILDS="1")
            print(f"{case}: the first build {first:.1f} ms, a later one {later:.1f} ms")
        for case, prefix, path in (("no layer", [], softened), ("layer", [layer.IGC_RUN], double)):
            print(f"a launch, {case}: {timed([*prefix, client, 'time-launches', path])[0]:.2f} us")


if __name__ == "__main__":
    main()
