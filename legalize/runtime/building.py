"""Builds the layer with the system's compiler, once."""

from __future__ import annotations

import os
import platform
import re
import shlex
import shutil
from hashlib import sha256
from pathlib import Path

from ..support.diagnostics import Diagnostic, InputError
from . import cache
from .settings import LAYER_PREFIX

_SOURCES = sorted(Path(__file__).with_name("layer").glob("*.[ch]"))
#: It stays loaded when a loader goes, since it holds a worker's socket and handlers for `fork`.
_FLAGS = "-O2 -Wall -Wextra -shared -fPIC -pthread -fvisibility=hidden -Wl,-z,nodelete".split()
_SECONDS = 120


def layer_in(folder: str) -> str:
    """Its path. Raises `InputError`."""
    command = [*shlex.split(os.environ.get("CC") or "cc"), *_FLAGS]
    command += shlex.split(os.environ.get("CFLAGS", ""))
    system = platform.machine(), platform.libc_ver()  # a home folder may serve several
    recipe = repr([command, system, *(path.read_bytes() for path in _SOURCES)])
    path = os.path.join(folder, f"{LAYER_PREFIX}{sha256(recipe.encode()).hexdigest()[:16]}.so")
    try:
        if ":" in path:
            raise OSError(0, "the loader would split its path at the colon")
        cache.make_private(folder)
        if not cache.read_sealed(path):
            cache.write_sealed(path, _compiled(command))
    except OSError as error:
        message = f"cannot keep the layer in {folder!r}: {error.strerror}"
        raise InputError(Diagnostic(message, hint="set XDG_CACHE_HOME to another folder")) from None
    return path


def _compiled(command: list[str]) -> bytes:
    from ..toolchain import tools

    if not shutil.which(command[0]):
        message = f"the layer is built on first use, and there is no C compiler called {command[0]}"
        hint = "install gcc and opencl-c-headers (Fedora: opencl-headers), or set CC"
        raise InputError(Diagnostic(message, hint=hint))
    with tools.scratch_folder() as scratch:
        sources = [str(path) for path in _SOURCES if path.suffix == ".c"]
        output = scratch / "layer.so"
        status, said = tools.run(*command, *sources, "-o", str(output), seconds=_SECONDS)
        if not status:
            return output.read_bytes()
    if re.search(r"error: .*CL/cl_layer\.h", said):
        message = "the layer is built on first use, and Khronos's OpenCL headers are missing"
        hint = "install opencl-c-headers (Fedora: opencl-headers), or set CFLAGS=-IFOLDER"
        raise InputError(Diagnostic(message, hint=hint))
    raise InputError(Diagnostic(f"cannot build the layer:\n{said[: tools.MAX_SAID]}"))
