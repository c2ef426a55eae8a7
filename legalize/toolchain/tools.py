"""Runs the outside tools."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess

from ..support.diagnostics import Diagnostic, InputError

#: How much of a tool's output goes into a diagnostic.
MAX_SAID = 2000
_PACKAGES = {"spirv-val": "spirv-tools", "ocloc": "intel-opencl-icd"}


def run(
    tool: str, *arguments: str, binary: bytes = b"", folder: str | None = None
) -> tuple[int, str]:
    """Its exit status, and all that it printed."""
    path = shutil.which(tool)
    if not path:
        hint = f"install it; on Debian and Ubuntu the package is {_PACKAGES[tool]}"
        raise InputError(Diagnostic(f"{tool} is not on PATH", hint=hint))
    command = [os.path.abspath(path), *arguments]
    try:
        done = subprocess.run(command, input=binary, cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot run {path}: {error.strerror}")) from None
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace").strip()


def ending(status: int) -> str:
    return f"no message ({signal.strsignal(-status) if status < 0 else f'exit status {status}'})"
