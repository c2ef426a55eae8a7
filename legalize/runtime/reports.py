"""`--verbose` and `--keep`."""

from __future__ import annotations

import json
import os

from ..support import files
from ..support.demangling import readable
from .device import Device
from .protocol import Reply, Request

_KERNELS_SHOWN = 3


def _kernels(module: bytes) -> str:
    from ..toolchain.spirv.binary import Binary

    names = [readable("@" + name.decode(errors="replace")) for name in Binary(module).kernels()]
    more = f" and {len(names) - _KERNELS_SHOWN} more" * (len(names) > _KERNELS_SHOWN)
    return ", ".join(names[:_KERNELS_SHOWN]) + more or "a library"


def summary(request: Request, reply: Reply, is_cached: bool, seconds: float) -> bytes:
    if reply.verdict:
        outcome = "failed"
    else:
        outcome = (
            f"softened double in {_kernels(reply.module)}" if reply.module else "needs nothing"
        )
    given = f"{len(request.code):,} bytes of {'SPIR-V' if request.kind == 'il' else 'source'}"
    time = f"{seconds * 1000:,.0f} ms" + ", from the cache" * is_cached
    return f"igc-run: {given}: {outcome} ({time})\n".encode() + reply.log


def keep(folder: str, name: str, request: Request, reply: Reply) -> None:
    """Raises `OSError`."""
    device = Device.common_to(request)._asdict()
    headers = {os.fsdecode(path): os.fsdecode(text) for path, text in request.headers.items()}
    build = {"options": os.fsdecode(request.options), "headers": headers, "device": device}
    contents = {
        ".in.spv" if request.kind == "il" else ".in.cl": request.code,
        ".json": json.dumps(build, indent=2).encode(),
        ".out.spv": reply.module,
        ".log": reply.log,
    }
    for suffix, data in contents.items():
        if data:
            files.write(os.path.join(folder, name + suffix), data)
