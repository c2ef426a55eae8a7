"""Marks the paths of a routine that an inlined copy may leave to a call."""

from __future__ import annotations

from typing import NamedTuple

#: The name of the block that starts such a path.
RARE = "rare"


class Rarely(NamedTuple):
    """For `if Rarely(test):`."""

    test: object
