"""Finds the outside tools that read what is not IR. Each is None if there is none."""

from __future__ import annotations

import os
import shutil
from importlib.util import find_spec


def _newest(name: str, versions: range) -> str | None:
    """The path of `name-N` for the highest of `versions`, as Debian and conda-forge call them."""
    return next(filter(None, (shutil.which(f"{name}-{n}") for n in reversed(versions))), None)


def clang() -> str | None:
    return _newest("clang", range(15, 23)) or shutil.which("clang")


def translator() -> str | None:
    """Those before version 19 abort on many modules, and so come last."""
    package = find_spec("dpcpp_llvm_spirv")
    from_pip = (
        os.path.join(os.path.dirname(package.origin), "bin") if package and package.origin else ""
    )
    return (
        _newest("llvm-spirv", range(19, 23))
        or shutil.which("llvm-spirv", path=from_pip)
        or shutil.which("llvm-spirv")
        or _newest("llvm-spirv", range(15, 19))
    )
