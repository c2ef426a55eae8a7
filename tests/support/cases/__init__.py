"""A computation for each operation and type that SPIR-V output supports, to run by value."""

from . import (  # noqa: F401  Each adds to `CASES`.
    atomics,
    constrained,
    control,
    floats,
    hints,
    initializers,
    integers,
    lanes,
    memory,
    pointers,
    spellings,
)
from .common import CASES

__all__ = ["CASES"]
