"""What `igc-run` tells the workers. It passes through the application's environment."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..driver.options import TOOL_TIMEOUT

_SETTINGS = "IGC_RUN_SETTINGS"
#: The layer gives a worker the variables with this prefix, and none of the application's own.
_FOR_WORKERS = "IGC_RUN_WITH_"
_INHERITED = "PATH HOME TMPDIR LD_LIBRARY_PATH PYTHONHOME PYTHONPATH PYTHONUSERBASE".split()
LAYER_PREFIX = "igc-run-layer-"
CACHE_MEGABYTES = 512


class Settings(NamedTuple):
    mcpu: Sequence[str] = ()
    #: The cache's folder; empty for no cache.
    cache: str = ""
    cache_megabytes: float = CACHE_MEGABYTES
    #: If there is one, the folder that gets each input and output.
    keep: str = ""
    verbose: bool = False
    clang: str = ""
    translator: str = ""
    #: For one program, in seconds.
    timeout: float = TOOL_TIMEOUT

    @staticmethod
    def of_this_worker() -> Settings:
        return Settings(**json.loads(os.environ[_SETTINGS]))

    def variables(self, layer: str, given: Mapping[str, str]) -> dict[str, str]:
        """What an application needs, besides the environment that is `given`."""
        others = [
            path
            for path in given.get("OPENCL_LAYERS", "").split(":")
            if path and not os.path.basename(path).startswith(LAYER_PREFIX)
        ]
        variables = {
            "OPENCL_LAYERS": ":".join([*others, layer]),  # the last is nearest the application
            "IGC_RUN_PYTHON": sys.executable,
            _FOR_WORKERS + _SETTINGS: json.dumps(self._asdict()),
            _FOR_WORKERS + "PYTHONUTF8": "1",
            **{_FOR_WORKERS + name: given[name] for name in _INHERITED if name in given},
        }
        if not given.keys() & {"ONEAPI_DEVICE_SELECTOR", "SYCL_DEVICE_FILTER"}:
            variables["ONEAPI_DEVICE_SELECTOR"] = "opencl:*"  # no layer reaches Level Zero
            # The OpenCL loader of Intel's wheels finds its libraries only if every adapter loads.
            variables["UR_LOADER_PRELOAD_FILTER"] = given.get("UR_LOADER_PRELOAD_FILTER", "0")
        return variables


def for_workers(variables: Mapping[str, str]) -> dict[str, str]:
    """A worker's environment, as the layer would make it."""
    names = (name for name in variables if name.startswith(_FOR_WORKERS))
    return {name.removeprefix(_FOR_WORKERS): variables[name] for name in names}
