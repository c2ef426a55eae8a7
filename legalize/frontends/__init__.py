"""The ways in that are not IR: SPIR-V, OpenCL C, and a step in a SYCL build."""
