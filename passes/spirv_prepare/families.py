"""Every table of lowerings, in the order in which they are tried."""

from __future__ import annotations

from .builtins import atomics as atomic_functions
from .builtins import (
    barriers,
    bfloats,
    conversions,
    groups,
    images,
    printing,
    relationals,
    spelt_atomics,
    values,
)
from .builtins import integers as integer_functions
from .builtins import memory as memory_functions
from .lowerings import (
    aggregates,
    atomics,
    booleans,
    constants,
    constrained,
    copies,
    floats,
    hints,
    integers,
    lanes,
    memory,
    pointers,
)
from .reshaping import signatures
from .workarounds import cpu_runtimes, igc

_BUILTINS = (
    conversions,
    bfloats,
    values,
    relationals,
    integer_functions,
    memory_functions,
    atomic_functions,
    spelt_atomics,
    barriers,
    groups,
    images,
)
#: The narrower come first: what holds for integers does not for booleans.
_INSTRUCTIONS = (
    hints,
    aggregates,
    booleans,
    lanes,
    atomics,
    integers,
    floats,
    constrained,
    pointers,
    memory,
    copies,
    signatures,
)

TABLES = [family.table for family in (*_BUILTINS, *_INSTRUCTIONS, igc, cpu_runtimes, constants)]
#: For `spirv-finish`: what is right, or lasts, only if the back end comes next.
LAST_TABLES = [printing.last_table, pointers.last_table, *TABLES, cpu_runtimes.last_table]
