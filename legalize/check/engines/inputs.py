"""The worlds that a test runs in."""

from __future__ import annotations

import copy
import random
import re
from collections.abc import Sequence

from ...ir.types import Type
from ..semantics.float_operation import Evaluation
from ..semantics.objects import Byte
from ..semantics.terms import OFFSET_BITS, Lane, Term
from ..semantics.world import World

BUFFER_SIZE = 1024
#: As many seeds in a row have each kind of input among them.
MOODS = 8
#: Of how many operations of a run the operands are looked for among its inputs.
_TRACED = 8
#: The exponent bits of the float of each width.
_EXPONENTS = {16: (5, 8), 32: (8,), 64: (11,), 80: (15,), 128: (15,)}


class RandomWorld(World):
    """Edge values and random ones, with no poison. `fixed` gives some of them outright.

    The seed also picks a mood, since no one distribution suits indices, bit tricks and floats.
    """

    max_steps = 60_000

    def __init__(self, seed: int, fixed: dict[str, int] | None = None) -> None:
        super().__init__()
        self._rng, self._values = random.Random(seed), fixed or {}
        self._buffers: dict[str, bytes] = {}
        self._is_tame, self._has_floats = seed % MOODS == 3, seed % MOODS in (2, 4, 6)
        #: Such a world is not one that the JIT can set up.
        self.is_odd = seed % 16 == 8
        self._is_misaligned = seed % 32 == 8
        self.item = seed % 3

    def _edge(self, width: int) -> int:
        rng = self._rng
        if self._is_tame:
            return rng.randrange(4) % (1 << width)
        if self._has_floats and width in _EXPONENTS and rng.random() < 0.8:
            return self._float(width, rng.choice(_EXPONENTS[width]))
        bit, noise, sign = 1 << rng.randrange(width), rng.getrandbits(width), 1 << width - 1
        pool = (0, 1, -1, sign, sign - 1, bit, bit - 1, -bit, noise % bit, noise % 16, noise, noise)
        return rng.choice(pool) % (1 << width)

    def _float(self, width: int, exponent_bits: int) -> int:
        rng, size, top = self._rng, width - 1 - exponent_bits, (1 << exponent_bits) - 1
        near_one = top // 2 + rng.randint(-5, 9)
        field = rng.choice((0, 1, top - 1, top, rng.randrange(top), *[near_one] * 7))
        cut, noise = rng.randrange(size), rng.getrandbits(size)
        fraction = rng.choice((0, noise, noise, noise >> cut << cut, (1 << size) - 1))
        if width == 80:  # which stores its leading bit
            fraction = fraction % (1 << 63) | bool(field) << 63
        return (rng.getrandbits(1) << exponent_bits | field) << size | fraction

    def bits(self, name: str, width: int) -> Term:
        if name not in self._values:
            self._values[name] = self._edge(width)
        return self.a.number(self._values[name], width)

    def is_poison(self, name: str) -> Term:
        return False

    def function(self, name: str, arguments: Sequence[Term], width: int) -> Term:
        return self.bits(f"{name}{[x.value for x in arguments]}", width)

    def contents(self, buffer: str) -> bytes:
        if buffer not in self._buffers:
            size = self._rng.choice(
                [2, 4, 4, 8, 8, 10, 16] if self._has_floats else [4, 8, 8, 16, 32]
            )
            stride = 1 << (size - 1).bit_length()
            values = [self._edge(8 * size).to_bytes(stride, "little") for _ in range(24)]
            self._buffers[buffer] = b"".join(self._rng.choices(values, k=BUFFER_SIZE // stride))
        return self._buffers[buffer]

    def byte(self, buffer: str, offset: Term) -> Byte:
        return Byte(self.a.number(self.contents(buffer)[offset % BUFFER_SIZE], 8))

    def size(self, buffer: str, bits: int) -> Term:
        return self.a.number(BUFFER_SIZE, OFFSET_BITS)

    def low_address(self, name: str, bits: int) -> Term:
        if self._is_misaligned or name[0] == "@":
            return self.a.number(1 << self.bits("address of " + name, 2).value, OFFSET_BITS)
        return self.a.number(0, OFFSET_BITS)

    def work_item(self, query: str, arguments: Sequence[Term], width: int) -> Term:
        """The JIT has one number for all queries. Without it they can differ."""
        if self.is_odd and not self._is_misaligned:
            return self.function(query, arguments, width)
        return self.a.number(self.item, width)

    def _holds(self, piece: bytes) -> bool:
        numbers = map(_padded, self._values.values())
        return any(piece in data for data in (*numbers, *self._buffers.values()))

    def sharpened(self, evaluations: Sequence[Evaluation]) -> RandomWorld | None:
        """This world, but with a hard case for one of the float operations that it has led to.

        An operand is traced to the inputs by its bytes. One that is not found there, such as a
        constant, stays as it is.
        """
        from .hard_cases import hard_operands  # MPFR takes time to load

        rng = self._rng
        for operation, operands in rng.sample(evaluations, min(len(evaluations), _TRACED)):
            old = list(map(_as_bytes, operands, operation.operands))
            if free := [at for at, piece in enumerate(old) if self._holds(piece)]:
                hard = hard_operands(rng, operation, operands, free)
                new = list(map(_as_bytes, hard, operation.operands))
                return self._with_replaced({old[at]: new[at] for at in free})
        return None

    def _with_replaced(self, pieces: dict[bytes, bytes]) -> RandomWorld:
        pattern = re.compile(b"|".join(map(re.escape, pieces)))

        def replaced(data: bytes) -> bytes:
            return pattern.sub(lambda found: pieces[found[0]], data)

        world = copy.copy(self)
        world.identities = {}
        world._values = {
            name: int.from_bytes(replaced(_padded(x)), "little") for name, x in self._values.items()
        }
        world._buffers = {name: replaced(data) for name, data in self._buffers.items()}
        return world


def _as_bytes(pattern: int, ty: Type) -> bytes:
    return pattern.to_bytes(-(-ty.bits // 8), "little")


def _padded(number: int) -> bytes:
    """With room for the leading zeros of any float."""
    return number.to_bytes(number.bit_length() // 8 + 16, "little")


class OverlappingWorld(RandomWorld):
    """Pointer arguments are near each other, in the middle of one buffer."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.is_odd = True

    def pointer(self, name: str, may_share_with: str) -> Lane:
        offset = BUFFER_SIZE // 2 + self._rng.choice((0, 0, 0, 0, 1, 4, 8, 16, 64))
        return Lane(
            self.a.number(self._values.setdefault(name, offset), OFFSET_BITS), base=may_share_with
        )
