#!/usr/bin/env python3
"""Legalizes an i4 kernel and a double kernel for a GPU that has neither type, and runs them.

It needs pyopencl and an OpenCL device that takes SPIR-V; PYOPENCL_CTX picks among several.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyopencl as cl
from numpy.typing import NDArray

import legalize

KERNELS = Path(__file__).with_name("kernels.ll").read_text()


def run(
    queue: cl.CommandQueue, kernel: cl.Kernel, data: NDArray[np.generic]
) -> NDArray[np.generic]:
    """One work item for each element. The host's data needs no conversion."""
    flags = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR
    buffer, result = cl.Buffer(queue.context, flags, hostbuf=data), np.empty_like(data)
    kernel(queue, data.shape, None, buffer)
    cl.enqueue_copy(queue, result, buffer)
    return result


def main() -> None:
    spirv = legalize.legalize(KERNELS, mcpu="dg2", emit="spirv").output
    context = cl.create_some_context(interactive=False)
    queue, program = cl.CommandQueue(context), cl.Program(context, spirv).build()

    words = np.array([0x01234567, 0x89ABCDEF], np.uint32)
    for word, brighter in zip(words, run(queue, program.brighten, words), strict=True):
        print(f"brighten({word:08x}) = {brighter:08x}")

    numbers = np.array([2, 1e300], np.float64)
    for number, root in zip(numbers, run(queue, program.root, numbers), strict=True):
        print(f"root({number}) = {root}")


if __name__ == "__main__":
    main()
