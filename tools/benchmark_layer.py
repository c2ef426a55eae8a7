#!/usr/bin/env python3
"""Measures what igc-run adds to a process's first build, and to a launch. docs/performance.md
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

        def timed(path: Path, *command: str | Path) -> list[float]:
            whole = [*command, folder / "client", "timed", path]
            return list(map(float, subprocess.check_output(whole, env=variables).split()))

        for ty in ("float", "double"):
            (folder / f"{ty}.cl").write_text(KERNEL.replace("REAL", ty))
        timed(folder / "double.cl", layer.IGC_RUN, f"--keep={folder}")
        (softened,) = folder.glob("*.out.spv")
        print("case: ms for the driver alone, ms added; microseconds for a launch, and added")
        for case, ours, theirs, options in (
            ("needs nothing", folder / "float.cl", folder / "float.cl", []),
            ("warm cache", folder / "double.cl", softened, []),
            ("cold cache", folder / "double.cl", softened, ["--no-cache"]),
        ):
            rows = [[*timed(theirs), *timed(ours, layer.IGC_RUN, *options)] for _ in range(runs)]
            build, launch, our_build, our_launch = map(median, zip(*rows, strict=True))
            print(
                f"{case}: {build:.1f}, {our_build - build:+.1f}; "
                f"{launch:.2f}, {our_launch - launch:+.2f}"
            )


if __name__ == "__main__":
    main()
