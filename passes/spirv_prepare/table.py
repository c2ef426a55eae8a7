"""What a lowering is, and the ordered tables that hold them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Flag, auto
from typing import Any, NamedTuple, TypeVar

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import Instruction
from legalize.ir.symbols import Function
from legalize.ir.types import PTR, IntType, Type
from legalize.ir.values import Value
from legalize.target.builtins import is_builtin

from ..lowering.builder import RuleBuilder
from ..lowering.helpers import Helpers
from ..lowering.storage import Storage

#: The address spaces, as clang numbers them for SPIR-V.
PRIVATE, GLOBAL, CONSTANT, LOCAL, GENERIC = range(5)


class Consumer(Flag):
    """Who needs a lowering, so that it can be retired once they are all fixed."""

    BACK_END = auto()
    OCLOC = auto()
    RUNTIME = auto()


BACK_END, OCLOC, RUNTIME = Consumer


class Device(NamedTuple):
    """What the functions of one module have in common."""

    context: Context
    storage: Storage
    helpers: Helpers
    #: Those that have been found to be types of SPIR-V.
    known_types: set[Type]

    def is_builtin(self, function: Function) -> bool:
        return function.name == "printf" or is_builtin(function, self.context.module.triple)

    def allows(self, extension: str) -> bool:
        spirv = self.context.target.profile.spirv
        return spirv is not None and spirv.extensions.allows(extension)

    def is_size(self, ty: Type) -> bool:
        """An integer as wide as a pointer, which stays even where the word is narrower."""
        return isinstance(ty, IntType) and ty.bits == self.context.module.layout.bits(PTR)


class DeviceBuilder(RuleBuilder):
    """The builder of a function of the module, as opposed to that of a helper."""

    device: Device
    #: The instructions that use each value, as they were before this round.
    users: dict[Value, list[Instruction]]


# These take `Any`, since each is registered for the class of instruction that it names.
Test = Callable[[Device, Any], bool]
#: Builds the replacement, and returns its result if it has one.
Rewrite = Callable[[DeviceBuilder, Any], Value | None]
AnyRewrite = TypeVar("AnyRewrite", bound=Rewrite)


class Lowering(NamedTuple):
    operations: tuple[str, ...]
    applies: Test
    rewrite: Rewrite
    needed_by: Consumer
    #: Whether it copes with an address or a size that is wider than the word.
    takes_sizes: bool


def _always(device: Device, i: Instruction) -> bool:
    return True


class Table:
    """Lowerings in the order of their definition. Of those that apply, the first wins."""

    def __init__(self) -> None:
        self.lowerings: list[Lowering] = []

    def lowers(
        self,
        *operations: str,
        when: Test = _always,
        needed_by: Consumer = BACK_END,
        takes_sizes: bool = False,
    ) -> Callable[[AnyRewrite], AnyRewrite]:
        """Add a rewrite for some opcodes or intrinsics. What it builds is matched again."""

        def add(rewrite: AnyRewrite) -> AnyRewrite:
            self.lowerings.append(Lowering(operations, when, rewrite, needed_by, takes_sizes))
            return rewrite

        return add


def by_operation(tables: Iterable[Table]) -> dict[str, list[Lowering]]:
    index: dict[str, list[Lowering]] = {}
    for lowering in (lowering for table in tables for lowering in table.lowerings):
        for operation in lowering.operations:
            index.setdefault(operation, []).append(lowering)
    return index
