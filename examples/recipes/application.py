"""An ordinary pyopencl program, which needs `double`."""

import sys

import numpy as np
import pyopencl as cl

SOURCE = "kernel void invert(global double *p) { p[get_global_id(0)] = 1 / p[get_global_id(0)]; }"

context = cl.create_some_context(interactive=False)
queue = cl.CommandQueue(context)
if not queue.device.double_fp_config:
    sys.exit(f"{queue.device.name} has no double")
terms = np.arange(1.0, 1001.0)
buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=terms)
cl.Program(context, SOURCE).build().invert(queue, terms.shape, None, buffer)
cl.enqueue_copy(queue, terms, buffer)
print(f"{terms.sum():.12f}")
