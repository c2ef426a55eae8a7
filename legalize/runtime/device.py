"""From what a device says of itself to a profile, and to the macros that source sees."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

from ..driver.options import Options
from ..target.devices import common_features
from ..target.extensions import spelt
from ..target.profile import NO_WRAP, Spirv
from .protocol import Request

_FIELDS = "version vendor type address_bits images languages extensions features".split()
_INTEL, _CPU, _GPU = 0x8086, 2, 4
#: A `cl_name_version` is a number and then a name.
_NAME_AT, _NAME_VERSION_BYTES = 4, 68
#: The OpenCL extension that promises each of SPIR-V's.
_PROMISED = {
    "cl_intel_bfloat16_conversions": "SPV_INTEL_bfloat16_conversion",
    "cl_intel_split_work_group_barrier": "SPV_INTEL_split_barrier",
    "cl_intel_spirv_subgroups": "SPV_INTEL_subgroups",
    "cl_intel_spirv_media_block_io": "SPV_INTEL_media_block_io",
    "cl_khr_integer_dot_product": "SPV_KHR_integer_dot_product",
    "cl_khr_spirv_linkonce_odr": "SPV_KHR_linkonce_odr",
    "cl_khr_spirv_no_integer_wrap_decoration": NO_WRAP,
}


def _version(text: bytes, prefix: bytes) -> tuple[int, int]:
    """The highest that it names."""
    return max(((int(a), int(b)) for a, b in re.findall(prefix + rb"(\d+)\.(\d+)", text)))


def _least_of_its_kind(version: bytes, vendor: int, kind: int) -> str:
    """Its driver's faults and what that always takes are those of this row of the table."""
    if b"pocl" in version.lower() and kind & _CPU:
        return "pocl"
    if vendor == _INTEL and kind & (_CPU | _GPU):
        return "gen11" if kind & _GPU else "intel-cpu"
    return ""


def _in_all(lists: Sequence[list[str]]) -> list[str]:
    return sorted(set(lists[0]).intersection(*lists))


class Device(NamedTuple):
    opencl: tuple[int, int]
    spirv: tuple[int, int]
    address_bits: int
    has_images: bool
    extensions: list[str]
    features: list[str]
    #: Names in the table of devices; none if a driver is unknown.
    known_as: tuple[str, ...]

    @staticmethod
    def common_to(request: Request) -> Device:
        rows = zip(*(request.fields[field] for field in _FIELDS), strict=True)
        opencl, spirv, bits, images, extensions, features, names = zip(
            *(_described(*row) for row in rows), strict=True
        )
        shared = _in_all(extensions), _in_all(features)
        known_as = tuple(sorted(set().union(*names))) if all(names) else ()
        return Device(min(opencl), min(spirv), min(bits), all(images), *shared, known_as)

    def options(self, mcpu: Sequence[str]) -> Options:
        """A profile in `mcpu` overrides all that the device says, except that it lacks `double`."""
        if mcpu:
            floats = common_features(mcpu).floats - {"double"}
            return Options(emit="spirv", mcpu=mcpu, floats=sorted(floats))
        version = min(self.spirv, Spirv().version)
        if self.known_as:  # Intel's drivers take more than they report
            version = max(version, common_features(self.known_as).spirv_version)
        return Options(
            emit="spirv",
            mcpu=self.known_as,
            floats=["float", *["half"] * ("cl_khr_fp16" in self.extensions)],
            spirv_version=spelt(version),
            spirv_extensions=["+" + _PROMISED[x] for x in _PROMISED if x in self.extensions],
        )

    def clang_flags(self, has_features: bool, with_double: bool) -> list[str]:
        """Only OpenCL C 3.0 has macros for features."""
        names = {*self.extensions, *self.features * has_features}
        names |= {"cl_khr_fp64", *["__opencl_c_fp64"] * has_features} if with_double else set()
        return [
            f"--target=spirv{self.address_bits}",
            "-D__OPENCL_VERSION__={}{}0".format(*self.opencl),
            *("-Xclang", "-cl-ext=-all" + "".join(",+" + name for name in sorted(names))),
            *(f"-D{name}=1" for name in sorted(names)),  # clang defines only those that it knows
            *["-U__IMAGE_SUPPORT__"] * (not self.has_images),
        ]


def _described(*row: bytes) -> Device:
    version, *numbers, languages, extensions, features = row
    vendor, kind, address_bits, images = (int.from_bytes(x, sys.byteorder) for x in numbers)
    starts = range(_NAME_AT, len(features), _NAME_VERSION_BYTES)
    name = _least_of_its_kind(version, vendor, kind)
    return Device(
        _version(version, b"^OpenCL "),
        _version(languages, b"SPIR-V_"),
        address_bits,
        bool(images),
        re.findall(r"\w+", extensions.partition(b"\0")[0].decode("ascii", "replace"), re.A),
        [features[at:].partition(b"\0")[0].decode() for at in starts],
        (name,) if name else (),
    )
