"""The `igc-build-plugin` command. It imports nothing of ours, so a bare checkout can run it."""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

_SOURCE = Path(__file__).with_name("Plugin.cpp")


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Build the pass plugin for opt and clang, with a C++ compiler ($CXX) and "
        "LLVM 22's headers (Debian: llvm-22-dev)."
    )
    parser.add_argument("--llvm-config", default="llvm-config-22", metavar="CMD")
    parser.add_argument("-o", dest="output", default="igc-legalize.so", metavar="FILE")
    options = parser.parse_args()
    try:
        flags = subprocess.check_output([options.llvm_config, "--cxxflags"], text=True).split()
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        # The plugin takes LLVM's symbols from the program that loads it, so it links to nothing.
        command = [*compiler, *flags, "-O1", "-shared", "-fPIC", str(_SOURCE), "-o", options.output]
        subprocess.run(command, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{parser.prog}: {error}\nhint: install llvm-22-dev and g++, or use --llvm-config")
