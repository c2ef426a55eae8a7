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
#: For a device without one of these, its instructions are lowered.
LOWERED = frozenset(
    """SPV_EXT_shader_atomic_float_add SPV_EXT_shader_atomic_float_min_max
    SPV_INTEL_bfloat16_conversion SPV_KHR_bit_instructions SPV_KHR_integer_dot_product
    SPV_KHR_uniform_group_instructions""".split()
)
#: Nothing can stand in for these, so SPIR-V input that has one may keep it.
IRREPLACEABLE = frozenset(
    """SPV_EXT_relaxed_printf_string_address_space SPV_INTEL_2d_block_io SPV_INTEL_bindless_images
    SPV_INTEL_cache_controls SPV_INTEL_float_controls2 SPV_INTEL_function_pointers
    SPV_INTEL_global_variable_decorations SPV_INTEL_global_variable_fpga_decorations
    SPV_INTEL_global_variable_host_access SPV_INTEL_inline_assembly SPV_INTEL_joint_matrix
    SPV_INTEL_kernel_attributes SPV_INTEL_long_composites SPV_INTEL_media_block_io
    SPV_INTEL_split_barrier SPV_INTEL_subgroup_matrix_multiply_accumulate SPV_INTEL_subgroups
    SPV_INTEL_tensor_float32_conversion SPV_INTEL_ternary_bitwise_function
    SPV_INTEL_usm_storage_classes SPV_INTEL_variable_length_array SPV_KHR_cooperative_matrix
    SPV_KHR_float_controls SPV_KHR_linkonce_odr SPV_KHR_shader_clock
    SPV_KHR_subgroup_rotate""".split()
)


def narrowed(entries: Sequence[str]) -> list[str]:
    """The entries of `--spirv-ext`, with `+all` kept from the extensions that do harm unasked."""
    return [*entries, *("-" + name for name in _ONLY_BY_NAME if "+" + name not in entries)]


def spelt(version: tuple[int, int]) -> str:
    return "{}.{}".format(*version)
