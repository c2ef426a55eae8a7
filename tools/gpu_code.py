"""Counts the instructions that Intel's compiler makes of a module."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple


class Code(NamedTuple):
    instructions: int
    #: The work items of one thread. The compiler picks it, and more of them take more instructions.
    simd: int


def _measured(listing: str) -> Code:
    """Without the padding that follows a kernel."""
    opcodes = re.findall(r"^(?:\(\S+\))?\s+([a-z]\S*)", listing, re.M)
    masks = re.findall(r"^\s+\S+ +\((\d+)\|M(\d+)\)", listing, re.M)
    return Code(
        sum(opcode not in ("illegal", "nop") for opcode in opcodes),
        max((int(size) + int(first) for size, first in masks), default=1),
    )


def kernels(spirv: bytes, device: str, **environment: str) -> dict[str, Code]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "k.spv").write_bytes(spirv)
        # Debian's ocloc looks for its disassembler under a name that only a -dev package provides.
        for library in Path("/usr/lib").glob("*/libiga64.so.?"):
            (folder / "libiga64.so").symlink_to(library)
        variables = {**os.environ, "LD_LIBRARY_PATH": name, **environment}

        def ocloc(*arguments: str | Path) -> None:
            command = ["ocloc", *arguments, "-device", device]
            subprocess.run(command, cwd=folder, env=variables, capture_output=True, check=True)

        ocloc("-spirv_input", "-file", "k.spv", "-output", "k", "-output_no_suffix")
        ocloc("disasm", "-file", next(folder.glob("k.bin"), "k"), "-dump", "dump")
        return {
            path.stem.removeprefix(".text.").removesuffix("_KernelHeap"): _measured(
                path.read_text()
            )
            for path in folder.glob("dump/*.asm")
        }
