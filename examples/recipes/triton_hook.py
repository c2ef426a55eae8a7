"""Has Triton's Intel back end pass each kernel through igc-legalize."""

import importlib
import os
import subprocess
from typing import Any


def install(gpu: str) -> None:
    """Call this before the first kernel is compiled."""
    # Triton's cache does not know of this step, so these kernels get a cache of their own.
    os.environ.setdefault("TRITON_CACHE_DIR", os.path.expanduser(f"~/.triton/cache-{gpu}"))
    back_end = importlib.import_module("triton.backends").backends["intel"].compiler
    make_spv = back_end.make_spv

    def legalized(*arguments: Any) -> bytes:
        command = ["igc-legalize", f"--mcpu={gpu}", "--emit=spirv", "-w"]
        return subprocess.check_output(command, input=make_spv(*arguments))

    back_end.make_spv = staticmethod(legalized)
