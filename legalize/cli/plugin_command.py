"""The `igc-build-plugin` command. It imports nothing of ours, so a bare checkout can run it."""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys
from pathlib import Path

_SOURCE = Path(__file__).with_name("Plugin.cpp")
_EXAMPLES = """examples:
  igc-build-plugin -o igc-legalize.so
  opt-22 -load-pass-plugin=./igc-legalize.so -passes=igc-legalize -S in.ll"""


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Build the pass plugin for opt and clang. That takes a C++ compiler ($CXX)\n"
        "and LLVM 22's headers (Debian: llvm-22-dev).",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument_group("building the plugin").add_argument
    add("--llvm-config", default="llvm-config-22", metavar="CMD", help="default: %(default)s")
    add("-o", dest="output", default="igc-legalize.so", metavar="FILE", help="default: %(default)s")
    options = parser.parse_args()
    try:
        flags = subprocess.check_output([options.llvm_config, "--cxxflags"], text=True).split()
        compiler = shlex.split(os.environ.get("CXX", "c++"))
        # The plugin takes LLVM's symbols from the program that loads it, so it links to nothing.
        command = [*compiler, *flags, "-O1", "-shared", "-fPIC", str(_SOURCE), "-o", options.output]
        subprocess.run(command, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{parser.prog}: {error}\nhint: install llvm-22-dev and g++, or use --llvm-config")
