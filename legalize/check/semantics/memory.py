"""Memory as separate objects, their addresses, and values as bytes.

Objects are named: an argument's buffer `%p`, a variable `@g`, `stack 3`. A pointer that comes from
outside as a number points into `ELSEWHERE`, one more object, whose offsets are addresses.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ...ir.layout import DataLayout
from ...ir.module import Module
from ...ir.symbols import Global
from ...ir.types import PTR, PointerType, Type, is_aggregate, lane_count, member_types
from ...ir.values import Undefined, Value, Zero, without_strings
from .claims import Claim
from .objects import Byte, Object
from .path import Path
from .spelling import Spelling
from .terms import OFFSET_BITS, Lane, Lanes, Term, UnmodelledError, width_of
from .world import World

ELSEWHERE = "null"
_PAGE = 4096
_MAX_COPY = 4096
#: Whether a function's attributes let it read, or write, an object.
Permission = Callable[[str, bool], bool]


def is_stack(name: str | None) -> bool:
    return name is not None and name.startswith("stack ")


def alignment_of(module: Module, variable: Global) -> int:
    stated = re.search(r", align (\d+)", without_strings(variable.definition.suffix))
    return int(stated[1]) if stated else module.layout.alignment(variable.definition.type).abi


def is_constant(variable: Global) -> bool:
    return variable.definition.prefix.endswith("constant")


def _leaves(layout: DataLayout, ty: Type, offset: int = 0) -> Iterator[tuple[int, Type]]:
    if is_aggregate(ty):
        for at, member in enumerate(member_types(ty)):
            yield from _leaves(layout, member, offset + layout.member_offset(ty, at))
    else:
        yield offset, ty


class Memory(Path):
    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        super().__init__(spelling, original, world, decisions)
        self.objects: dict[str, Object] = {}
        self.permissions: list[Permission] = []
        #: The stack objects that an external function has been given, under names that both sides
        #: share.
        self.published: dict[str, str] = {}
        self.stack_depth = 0
        self._epoch = 0
        self._volatile_bytes = Counter[str]()
        self._leaked: dict[str, None] = {}
        # An address is an object's number, and below it room for its own low bits and its size.
        self._room = 40 if self.layout.bits(PTR) > 32 else 24
        self._free_bits = min(self._room - 4, 32)

    def value(self, v: Value) -> Lanes:
        raise NotImplementedError

    # Objects

    def allocate(self, size: int, align: int) -> Lane:
        a, name = self.a, f"stack {self.stack_depth}"
        self.stack_depth += 1
        unwritten = Byte(a.number(0, 8), True)
        size_term, address = a.number(size, OFFSET_BITS), a.number(align, OFFSET_BITS)
        self.objects[name] = Object(a, size_term, address, lambda offset: unwritten)
        return Lane(a.number(0, OFFSET_BITS), base=name)

    def named(self, name: str) -> Object:
        if name not in self.objects:
            self.objects[name] = self._variable(name) if name[0] == "@" else self._buffer(name)
        return self.objects[name]

    def _unknown(self, name: str, size: Term, low_address: Term) -> Object:
        label = f"{name} after {self._epoch} calls" if self._epoch else name
        return Object(self.a, size, low_address, lambda offset: self.world.byte(label, offset))

    def _buffer(self, name: str) -> Object:
        world, bits = self.world, self._free_bits
        if name == ELSEWHERE:
            return self._unknown(name, *(self.a.number(n, OFFSET_BITS) for n in (-1, 0)))
        return self._unknown(name, world.size(name, bits), world.low_address(name, bits))

    def _variable(self, name: str) -> Object:
        """One that can change holds anything, since any code may have run before."""
        a, variable = self.a, self.module.variable(name[1:])
        if not variable:  # a function
            return self._unknown(name, *[a.number(0, OFFSET_BITS)] * 2)
        definition = variable.definition
        if definition.is_alias:
            raise UnmodelledError(f"the alias {name} is not modelled")
        size = a.number(self.layout.alloc_size(definition.type), OFFSET_BITS)
        low = self.world.low_address(name, 8) * alignment_of(self.module, variable)
        if definition.value and is_constant(variable):
            created = Object(a, size, low, self.initial_bytes(variable))
        else:
            created = self._unknown(name, size, low)
        created.is_constant = is_constant(variable)
        return created

    def initial_bytes(self, variable: Global) -> Callable[[Term], Byte]:
        a, ty, value = self.a, variable.definition.type, variable.definition.value
        assert value
        filler = Byte(a.number(0, 8), isinstance(value, Undefined))
        contents = Object(a, None, None, lambda offset: filler)
        is_pending = not isinstance(value, (Undefined, Zero))

        def read(offset: Term) -> Byte:
            nonlocal is_pending
            if is_pending:  # not sooner, since it may hold its own address
                is_pending = False
                for at, byte in self.encode(ty, self.value(value)):
                    contents.write(at, byte)
            return contents.read(offset)

        return read

    # What the outside sees

    def public_name(self, name: str | None) -> str | None:
        return self.published.get(name or "", name)

    def publish(self, pointers: Sequence[Lane]) -> None:
        """Also whatever stack objects can be reached from them, or from any other memory."""
        pending = [lane.base for lane in pointers if is_stack(lane.base)]
        pending += sorted(name for name in self.objects if not is_stack(name))
        pending += self.published
        seen = set()
        for name in pending:  # which grows
            if name and name not in seen:
                seen.add(name)
                if is_stack(name) and name not in self.published:
                    self._share(name)
                held = (byte.pointer for _, byte in self.objects[name].writes if byte.pointer)
                pending += [lane.base for lane in held if is_stack(lane.base)]

    def _share(self, name: str) -> None:
        public = self.published[name] = f"shared {len(self.published)}"
        found = self.objects[name]
        size, align = (self.a.known(x) or 0 for x in (found.size, found.low_address))
        self.guarantees.append(Claim(f"the size of the object {public}", size))
        self.guarantees += [
            Claim(f"the alignment of {public}", k) for k in range(align.bit_length())
        ]

    def visible(self) -> dict[str, Object]:
        """By public name."""
        return {
            self.published.get(name, name): found
            for name, found in self.objects.items()
            if name in self.published or not (is_stack(name) or found.is_constant)
        }

    def forget_visible(self) -> None:
        """An external function may have written any of it."""
        self._epoch += 1
        private = {public: name for name, public in self.published.items()}
        for public, old in self.visible().items():
            self.objects[private.get(public, public)] = self._unknown(
                public, old.size, old.low_address
            )

    # Addresses

    def address(self, pointer: Lane) -> Term:
        name, identities = pointer.base, self.world.identities
        assert name
        if name == ELSEWHERE:
            return pointer.bits
        number = identities.setdefault(
            self.side + name if is_stack(name) else name, len(identities) + 1
        )
        if number >> 8 and self._room < 32:
            raise UnmodelledError("it takes the addresses of too many objects")
        start = self.named(name).low_address + (number << self._room)
        if self._room > 32:
            start = start + (self.a.resize(self.world.bits("top of memory", 8), OFFSET_BITS) << 56)
        return start + pointer.bits

    def to_number(self, pointer: Lane, ty: Type) -> Lane:
        self._leak(pointer)
        return Lane(self.a.resize(self.address(pointer), self.layout.bits(ty)), pointer.poison)

    def _leak(self, pointer: Lane) -> None:
        if pointer.base and pointer.base != ELSEWHERE:
            self._leaked[pointer.base] = None
        if is_stack(pointer.base):
            self.vague.add(f"a stack address is taken as a number {self.side}")

    def to_pointer(self, number: Lane, ty: Type) -> Lane:
        """Into the object near whose address it is, if that address was ever a number."""
        a, width, reach = self.a, self.layout.bits(ty), 1 << self._free_bits + 1
        address = a.resize(self.settled(number).bits, width)
        for name in self._leaked:
            start = self.address(Lane(a.number(0, OFFSET_BITS), base=name))
            offset = a.resize(address - a.resize(start, width), OFFSET_BITS, signed=True)
            if self.decide(a.z.ULT(offset + reach, 2 * reach)):
                self.vague.add("a pointer is made from a number")
                return Lane(offset, number.poison, name)
        return Lane(a.resize(address, OFFSET_BITS), number.poison, ELSEWHERE)

    # Accesses

    def is_outside(self, pointer: Lane, size: Term) -> Term:
        assert pointer.base
        z, whole = self.a.z, self.named(pointer.base).size
        if pointer.base == ELSEWHERE:  # which is all but the first page and the last
            last_page = self.a.number((1 << self.layout.bits(PTR)) - _PAGE, OFFSET_BITS)
            return self.a.any([z.ULT(pointer.bits, _PAGE), z.ULT(last_page - size, pointer.bits)])
        return self.a.any([z.ULT(whole, size), z.ULT(whole - size, pointer.bits)])

    def is_misaligned(self, pointer: Lane, align: int) -> Term:
        assert pointer.base
        return align > 1 and (self.named(pointer.base).low_address + pointer.bits) & align - 1 != 0

    def place(
        self, pointer: Lane, size: int, align: int, writes: bool, is_bounded: bool = True
    ) -> tuple[Object, Term]:
        self.undefined_if(pointer.poison)
        assert pointer.base
        found = self.named(pointer.base)
        outside = is_bounded and self.is_outside(pointer, size)
        self.undefined_if(self.a.any([outside, self.is_misaligned(pointer, align)]))
        self.undefined_if(writes and found.is_constant)
        if not found.is_constant and not all(may(pointer.base, writes) for may in self.permissions):
            if self.side == "before":  # more likely the model's coarseness than the code's fault
                raise UnmodelledError("it touches memory that its attributes seem to rule out")
            self.undefined_if(True)
        reach = self.on_bytes("a write" if writes else "a read", pointer, size)
        # Others may use the bytes, and where there are no bounds they may not even be there.
        is_claimed = writes or pointer.base == ELSEWHERE or (self._epoch and pointer.base[0] == "%")
        if is_claimed and is_bounded and not is_stack(pointer.base):
            self.claims.append(reach._replace(detail=self._epoch))
        if pointer.base == ELSEWHERE and is_bounded:
            self.claim_one_object(pointer, self.a.number(size, OFFSET_BITS))
        return found, reach.start

    def claim_one_object(self, start: Lane, distance: Term) -> None:
        """That of `inbounds`, where bounds are not known. An access makes it too."""
        known = self.a.known(distance)
        if known is not None and known <= _MAX_COPY:
            self.claim("inbounds", start, known + 1)
        else:
            self.claims.append(self.about("inbounds", start.bits, distance))

    def on_bytes(self, text: str, pointer: Lane, size: int) -> Claim:
        known = self.a.known(pointer.bits)
        place = "other memory" if pointer.base == ELSEWHERE else pointer.base
        return Claim(f"{text} at {place}", pointer.bits if known is None else known, size)

    def claim(self, text: str, pointer: Lane, size: int, detail: str = "") -> None:
        """Not on the stack, whose objects may differ."""
        if not is_stack(pointer.base):
            self.claims.append(self.on_bytes(text, pointer, size)._replace(detail=detail))

    def guarantee(self, text: str, pointer: Lane, size: int) -> None:
        if not is_stack(pointer.base):
            self.guarantees.append(self.on_bytes(text, pointer, size))

    def count_volatile(self, pointer: Lane, size: int, writes: bool) -> None:
        """After the access. Its pieces may differ, but not its bytes, nor their order."""
        if is_stack(pointer.base):
            return
        assert pointer.base
        kind, found = "write" if writes else "read", self.named(pointer.base)
        written = [byte for _, byte in found.writes[-size:]] if writes else []
        for at in range(size):
            self._volatile_bytes[kind] += 1
            text, turn = f"a volatile {kind} at {pointer.base}", self._volatile_bytes[kind]
            self.guarantees.append(self.about(text, pointer.bits + at, detail=turn))
            if writes and not written[at].loose:
                self.guarantees.append(self.about(text, written[at].bits, detail=turn))

    def read(self, pointer: Lane, size: int, align: int, is_bounded: bool = True) -> list[Byte]:
        found, offset = self.place(pointer, size, align, False, is_bounded)
        return [found.read(offset + at) for at in range(size)]

    def write(self, data: Sequence[Byte], pointer: Lane, align: int) -> None:
        found, offset = self.place(pointer, len(data), align, writes=True)
        for at, byte in enumerate(data):
            found.write(offset + at, byte)

    def load(self, ty: Type, pointer: Lane, align: int, is_bounded: bool = True) -> list[Lane]:
        data = self.read(pointer, self.layout.store_size(ty), align, is_bounded)
        return self.decode(ty, data.__getitem__)

    def store(
        self, ty: Type, value: Lanes, pointer: Lane, align: int, is_bounded: bool = True
    ) -> None:
        found, offset = self.place(pointer, self.layout.store_size(ty), align, True, is_bounded)
        for at, byte in self.encode(ty, value):
            found.write(offset + at, byte)

    def copy(self, to: Lane, source: Lane, size: int) -> None:
        """`source` is a pointer, or for `memset` the byte."""
        if size > _MAX_COPY:
            raise UnmodelledError(f"it copies more than {_MAX_COPY} bytes at once")
        if size:
            filled = [Byte(source.bits, source.poison)] * size
            self.write(self.read(source, size, 1) if source.base else filled, to, 1)

    # Values as bytes

    def encode(self, ty: Type, value: Lanes) -> Iterator[tuple[int, Byte]]:
        """Each byte with its offset. Padding is left out, and spare bits are zero."""
        a, lanes = self.a, iter(value)
        for offset, leaf in _leaves(self.layout, ty):
            own, size = list(islice(lanes, lane_count(leaf))), self.layout.store_size(leaf)
            if isinstance(leaf.scalar, PointerType):
                step = size // len(own)
                for at, pointer in enumerate(own):
                    address = self.address(pointer)
                    for k in range(step):
                        yield (
                            offset + at * step + k,
                            Byte(a.field(address, 8 * k, 8), pointer.poison, pointer),
                        )
                continue
            if spare := -self.layout.bits(leaf) % 8:
                own.append(Lane(a.number(0, spare)))
            for at, piece in enumerate(a.regroup(own, [8] * size)):
                yield (
                    offset + at,
                    Byte(piece.bits, piece.poison, None, piece.loose, piece.fractions),
                )

    def decode(self, ty: Type, read: Callable[[int], Byte]) -> list[Lane]:
        lanes: list[Lane] = []
        for offset, leaf in _leaves(self.layout, ty):
            data = [read(offset + at) for at in range(self.layout.store_size(leaf))]
            if isinstance(leaf.scalar, PointerType):
                step = len(data) // lane_count(leaf)
                starts = range(0, len(data), step)
                lanes += [self._pointer_in(data[at : at + step], leaf.scalar) for at in starts]
            else:
                lanes += self._numbers_in(data, [width_of(leaf.scalar)] * lane_count(leaf))
        return lanes

    def _numbers_in(self, data: Sequence[Byte], widths: Sequence[int]) -> list[Lane]:
        for byte in data:
            if byte.pointer:
                self._leak(byte.pointer)
        return self.a.regroup([byte.lane for byte in data], widths)

    def _pointer_in(self, data: Sequence[Byte], ty: Type) -> Lane:
        stored = data[0].pointer
        if stored and all(byte.pointer is stored for byte in data):
            return stored
        return self.to_pointer(self._numbers_in(data, [8 * len(data)])[0], ty)
