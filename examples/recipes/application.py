"""An ordinary pyopencl program, which needs `double`."""

import sys

import numpy as np
import pyopencl as cl
import pyopencl.array

context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
if not queue.device.double_fp_config:
    sys.exit(f"{queue.device.name} has no double")
terms = pyopencl.array.arange(queue, 1, 1001, dtype=np.float64)
print(f"{pyopencl.array.sum(1 / terms).get():.12f}")
