"""What is known of SPIR-V's extensions before any module is read."""

from __future__ import annotations

from collections.abc import Sequence

#: The lowest version of SPIR-V that each extension's specification allows, where it is not 1.0.
FLOORS = {
    "SPV_EXT_mesh_shader": (1, 4),
    "SPV_KHR_cooperative_matrix": (1, 3),
    "SPV_KHR_float_controls2": (1, 2),
    "SPV_KHR_ray_tracing": (1, 4),
    "SPV_KHR_subgroup_rotate": (1, 3),
    "SPV_NV_shader_subgroup_partitioned": (1, 3),
}
#: No code needs these, yet once allowed the back end puts them into ordinary kernels.
_ONLY_BY_NAME = (
    "SPV_KHR_float_controls2",  # ocloc, Intel's CPU runtime and PoCL then reject the module
    "SPV_INTEL_fp_max_error",  # an older spirv-val cannot then check it
    "SPV_INTEL_memory_access_aliasing",  # the same
)


def narrowed(entries: Sequence[str]) -> list[str]:
    """The entries of `--spirv-ext`, with `+all` kept from the extensions that do harm unasked."""
    return [*entries, *("-" + name for name in _ONLY_BY_NAME if "+" + name not in entries)]


def spelt(version: tuple[int, int]) -> str:
    return "{}.{}".format(*version)
