"""What a host or a linker relies on, which must be the same after a module is rewritten."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..target.spirv_numbers import Decoration, ExecutionMode, LinkageType, Opcode
from ..toolchain.spirv.binary import Binary, read_string

_REQUIREMENTS = (
    ExecutionMode.LocalSize,
    ExecutionMode.SubgroupSize,
    ExecutionMode.SubgroupsPerWorkgroup,
)


class Kernel(NamedTuple):
    parameter_count: int
    #: Each with its literals.
    required_sizes: frozenset[tuple[int, ...]]


class Interface(NamedTuple):
    kernels: dict[str, Kernel]
    exports: frozenset[str]
    specialization_ids: frozenset[int]

    @staticmethod
    def of(binary: Binary) -> Interface:
        counts = {words[0]: len(words) - 2 for words in binary.listed(Opcode.TypeFunction)}
        types = {words[1]: words[3] for words in binary.listed(Opcode.Function)}
        sizes: dict[int, set[tuple[int, ...]]] = {}
        for function, *mode in binary.listed(Opcode.ExecutionMode):
            if mode[0] in _REQUIREMENTS:
                sizes.setdefault(function, set()).add(tuple(mode))
        kernels = {
            _text(name): Kernel(counts[types[function]], frozenset(sizes.get(function, ())))
            for name, function in binary.kernels().items()
        }
        linked = binary.decorated(Decoration.LinkageAttributes).values()
        exports = {_text(read_string(x)[0]) for x in linked if x[-1] == LinkageType.Export}
        ids = frozenset(number for (number,) in binary.decorated(Decoration.SpecId).values())
        # The translator also exports each kernel's body, which only it can make use of.
        return Interface(kernels, frozenset(exports - kernels.keys()), ids)

    def losses(self, new: Interface, is_pruned: bool) -> Iterator[str]:
        """Of a pruned module, only what is left must be the same."""
        for name, kernel in self.kernels.items():
            if new.kernels.get(name, kernel) != kernel:
                yield f"the arguments or the required sizes of @{name}"
        if not is_pruned:
            yield from (f"the kernel @{name}" for name in self.kernels if name not in new.kernels)
            yield from (f"the export @{name}" for name in sorted(self.exports - new.exports))
            ids = sorted(self.specialization_ids - new.specialization_ids)
            yield from (f"the specialization constant {number}" for number in ids)


def _text(name: bytes) -> str:
    return name.decode(errors="replace")
