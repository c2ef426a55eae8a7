"""Intel's GPUs, under the names that `ocloc` gives them, and two OpenCL runtimes for CPUs.
docs/devices.md has the sources."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from ..support.diagnostics import nearest
from .profile import DEVICE_GLOBALS, IGC, INTEL_CPU, NO_WRAP, POCL, Consumer

_EVERYWHERE = frozenset(
    [
        DEVICE_GLOBALS,
        NO_WRAP,
        "SPV_EXT_shader_atomic_float_add",
        "SPV_EXT_shader_atomic_float_min_max",
        "SPV_INTEL_split_barrier",
        "SPV_INTEL_subgroups",
        "SPV_KHR_linkonce_odr",
    ]
)
_XE = _EVERYWHERE | {"SPV_KHR_integer_dot_product"}
_WITH_BFLOAT = _XE | {"SPV_INTEL_bfloat16_conversion"}
_WITH_TILES = _WITH_BFLOAT | {"SPV_INTEL_2d_block_io"}
_POCL = _EVERYWHERE - {"SPV_INTEL_split_barrier", DEVICE_GLOBALS}
_SINGLE = frozenset(["half", "float"])
_DOUBLE = _SINGLE | {"double"}


class Features(NamedTuple):
    floats: frozenset[str]
    spirv_version: tuple[int, int]
    extensions: frozenset[str]
    driver: Consumer = IGC


#: Each generation, the names of its families and chips, and what they have.
GENERATIONS = [
    (
        "Gen9",
        "gen9 skl kbl cfl apl bxt glk whl aml cml",
        Features(_DOUBLE, (1, 3), _EVERYWHERE),
    ),
    ("Gen11", "gen11 icllp lkf ehl jsl", Features(_SINGLE, (1, 3), _EVERYWHERE)),
    (
        "Xe-LP",
        "xe xe-lp gen12lp tgllp tgl rkl adl-s adl-p rpl-s rpl-p dg1",
        Features(_SINGLE, (1, 4), _XE),
    ),
    ("Xe-LP (Alder Lake-N)", "adl-n", Features(_SINGLE, (1, 4), _EVERYWHERE)),
    (
        "Xe-HPG (Arc A)",
        "xe-hpg dg2 dg2-g10 dg2-g11 dg2-g12 acm-g10 acm-g11 acm-g12 ats-m150 ats-m75",
        Features(_SINGLE, (1, 4), _WITH_BFLOAT),
    ),
    ("Xe-HPC", "xe-hpc xe-hpc-vg pvc pvc-sdv pvc-vg", Features(_DOUBLE, (1, 4), _WITH_TILES)),
    (
        "Xe-LPG",
        "xe-lpg mtl mtl-u mtl-s mtl-m mtl-h mtl-p arl-u arl-s",
        Features(_DOUBLE, (1, 4), _XE),
    ),
    ("Xe-LPG+", "xe-lpgplus arl-h", Features(_DOUBLE, (1, 4), _WITH_BFLOAT)),
    (
        "Xe2 (Arc B)",
        "xe2 xe2-hpg xe2-lpg bmg bmg-g21 bmg-g31 lnl-m",
        Features(_DOUBLE, (1, 4), _WITH_TILES),
    ),
    (
        "Xe3",
        "xe3 xe3-lpg ptl ptl-h ptl-u wcl nvl-s nvl-hx nvl-ul nvl-u nvl-h",
        Features(_DOUBLE, (1, 4), _WITH_TILES),
    ),
    ("Xe3P", "xe3p xe3p-xpc cri", Features(_DOUBLE, (1, 4), _WITH_TILES)),
    ("Intel's CPU runtime", "intel-cpu", Features(_DOUBLE, (1, 4), _WITH_BFLOAT, INTEL_CPU)),
    ("PoCL on a CPU", "pocl", Features(_DOUBLE - {"half"}, (1, 4), _POCL, POCL)),
]
DEVICES = {name: features for _, names, features in GENERATIONS for name in names.split()}
#: Of a device that only `ocloc` knows, nothing is assumed but what SPIR-V output always does.
_UNKNOWN = Features(_DOUBLE, (1, 4), frozenset())


def gpus(names: Iterable[str]) -> list[str]:
    """Those that `ocloc` builds for."""
    return [name for name in names if DEVICES.get(name.lower(), _UNKNOWN).driver is IGC]


def common_features(names: Iterable[str]) -> Features:
    """What all of one or more devices have, and the drivers of any."""
    floats, versions, extensions, drivers = zip(
        *(DEVICES.get(name.lower(), _UNKNOWN) for name in names), strict=True
    )
    return Features(
        frozenset.intersection(*floats),
        min(versions),
        frozenset.intersection(*extensions),
        reduce(or_, drivers),
    )


def hint_for(unknown: str) -> str:
    listed = "igc-legalize --list-devices shows the names"
    if re.fullmatch(r"(arc\W?)?[ab][357]\d0m?", unknown, re.I):
        return f"the Arc A-series is dg2, and the B-series bmg; {listed}"
    return nearest(unknown.lower(), DEVICES, listed)


def listing() -> str:
    lines = []
    for generation, names, (floats, (major, minor), extensions, _) in GENERATIONS:
        lines += [
            f"{generation}: {names}",
            f"    floats: {', '.join(sorted(floats, reverse=True))}; SPIR-V {major}.{minor}",
            f"    extensions: {' '.join(sorted(extensions))}",
        ]
    return "\n".join(lines) + "\n"
