"""Runs kernels on an OpenCL runtime, in a process of its own: a runtime may crash or hang."""

import ctypes
import multiprocessing
import os
import struct
import tempfile
import warnings
from functools import lru_cache
from typing import NamedTuple


class Launch(NamedTuple):
    kernel: str
    #: A `bytearray` is a buffer, `bytes` a value, an `int` that much local memory, None a null.
    arguments: list
    #: A tuple has a size for each dimension.
    items: int | tuple = 1
    group: int | tuple | None = None


class RuntimeFailedError(Exception):
    """The runtime refused the program, crashed or hung."""


# These three are for a function that `Runtime.call` runs.


@lru_cache
def context():
    import pyopencl as cl

    return cl.Context(cl.get_platforms()[0].get_devices())


@lru_cache
def queue():
    import pyopencl as cl

    return cl.CommandQueue(context())


@lru_cache(maxsize=4)
def built(program, options=""):
    """SPIR-V or OpenCL C."""
    import pyopencl as cl

    return cl.Program(context(), program).build(options, cache_dir=False)


def printed_by(binary):
    """What the kernel `k` prints when given 0.1. Nothing else captures the runtime's output."""
    import pyopencl as cl

    with tempfile.TemporaryFile() as output:
        usual = os.dup(1)
        os.dup2(output.fileno(), 1)
        cl.Kernel(built(binary), "k")(queue(), (1,), None, struct.pack("d", 0.1))
        queue().finish()
        ctypes.CDLL(None).fflush(None)
        os.dup2(usual, 1)
        output.seek(0)
        return output.read().decode()


def _launch(program, options, launches):
    import pyopencl as cl

    flags, results = cl.mem_flags.READ_WRITE | cl.mem_flags.COPY_HOST_PTR, []
    for kernel, arguments, items, group in launches:
        given, buffers = [], []
        for argument in arguments:
            if isinstance(argument, bytearray):
                buffers.append((cl.Buffer(context(), flags, hostbuf=argument), len(argument)))
                argument = buffers[-1][0]
            given.append(cl.LocalMemory(argument) if isinstance(argument, int) else argument)
        sizes = ((size,) if isinstance(size, int) else size for size in (items, group))
        cl.Kernel(built(program, options), kernel)(queue(), *sizes, *given)
        results.append([])
        for buffer, size in buffers:
            cl.enqueue_copy(queue(), contents := bytearray(size), buffer)
            results[-1].append(bytes(contents))
    return results


def _serve(vendors, connection):
    os.environ.update(OCL_ICD_VENDORS=vendors, PYOPENCL_NO_CACHE="1", POCL_KERNEL_CACHE="0")
    # Some of the faults that tests pin do not show in the code that Intel's makes for AVX-512.
    os.environ.setdefault("CL_CONFIG_CPU_TARGET_ARCH", "core-avx2")
    warnings.simplefilter("ignore")  # a build log is never empty
    while True:
        try:
            function, arguments = connection.recv()
        except EOFError:
            return
        try:
            connection.send((True, function(*arguments)))
        except Exception as error:
            connection.send((False, f"{type(error).__name__}: {error}"))


class Runtime:
    def __init__(self, name, vendors):
        self.name, self._vendors, self._process = name, str(vendors), None

    def call(self, function, *arguments, seconds=180):
        """Run a module-level function in the runtime's process."""
        if not self._process:
            spawning = multiprocessing.get_context("spawn")
            self._connection, theirs = spawning.Pipe()
            self._process = spawning.Process(
                target=_serve, args=(self._vendors, theirs), daemon=True
            )
            self._process.start()
            theirs.close()
        self._connection.send((function, arguments))
        try:
            worked, result = (
                self._connection.recv() if self._connection.poll(seconds) else (0, "hung")
            )
        except (EOFError, ConnectionError):
            worked, result = False, "crashed"
        if not worked:
            self.close()
            raise RuntimeFailedError(f"{self.name}: {result}")
        return result

    def run(self, program, launches, options=""):
        """For each launch, what its buffers hold afterwards."""
        return self.call(_launch, program, options, launches)

    def close(self):
        if self._process:
            self._process.kill()
            self._process = None
