"""The directions in which a float can be rounded."""

from __future__ import annotations

from enum import Enum

from .integers.operators import Bits


class Rounding(Enum):
    """The values are OpenCL's suffixes, where it has one."""

    NEAREST = "rte"
    NEAREST_AWAY = "rta"
    TOWARD_ZERO = "rtz"
    UP = "rtp"
    DOWN = "rtn"

    def grows(self, negative: Bits) -> Bits:
        """Whether a magnitude can become larger."""
        if self in (Rounding.UP, Rounding.DOWN):
            return ~negative if self is Rounding.UP else negative
        return negative.like(self is not Rounding.TOWARD_ZERO)

    def nudge(self, negative: Bits, is_odd: Bits, dropped: Bits) -> Bits:
        """What to add before the bits in the mask `dropped` are cut off."""
        if self is Rounding.NEAREST:
            return (dropped >> 1) + is_odd.resize(dropped.width)
        if self is Rounding.NEAREST_AWAY:
            return (dropped >> 1) + 1
        return self.grows(negative).choose(dropped, dropped.like(0))


class Dither:
    """Stochastic rounding: a magnitude grows with the chance of the part that is dropped."""

    BITS = 16

    def __init__(self, noise: Bits) -> None:
        self._noise = noise

    def nudge(self, negative: Bits, is_odd: Bits, dropped: Bits) -> Bits:
        return self._noise.resize(dropped.width) << dropped.held.ones.bit_length() - self.BITS


Direction = Rounding | Dither
#: In the order of SPIR-V's numbers.
SPIRV_ROUNDINGS = (Rounding.NEAREST, Rounding.TOWARD_ZERO, Rounding.UP, Rounding.DOWN)
