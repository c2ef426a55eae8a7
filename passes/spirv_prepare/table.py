"""What a lowering is, and the ordered tables that hold them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import Instruction
from legalize.ir.symbols import Function
from legalize.ir.types import I1, PTR, StructType, Type, int_type
from legalize.ir.values import Value
from legalize.target.actions import Target
from legalize.target.profile import Consumer

from ..lowering.builder import RuleBuilder
from ..lowering.float_modes import Environment, Modes
from ..lowering.helpers import Helpers
from ..lowering.storage import Storage, is_empty

#: The address spaces, as clang numbers them for SPIR-V.
PRIVATE, GLOBAL, CONSTANT, LOCAL, GENERIC = range(5)


class _DeviceMemory(Target):
    """To the legalizer's storage rules, a target whose memory has no `bool` and no empty field."""

    def _in_memory(self, ty: Type) -> bool:
        has_empty_field = isinstance(ty, StructType) and any(map(is_empty, ty.members))
        return ty is not I1 and not has_empty_field and super()._in_memory(ty)


class Device:
    """What the functions of one module have in common."""

    def __init__(self, context: Context, tables: Iterable[Table]) -> None:
        self.context, profile = context, context.target.profile
        self.writes_spirv = profile.is_written_as_spirv
        #: An integer as wide as a pointer, which stays even where the word is narrower.
        self.size = int_type(context.module.layout.bits(PTR))
        target = _DeviceMemory(profile.keeping([self.size.bits]))
        self.storage = Storage(context, target, omit_empty_fields=True)
        self.helpers = Helpers(context.module, is_spirv=True)
        self.lowerings = by_operation(tables, profile.consumers)
        self.environment = Environment(context.module)
        #: The one whose instructions are being lowered.
        self.function: Function
        #: Those that have been found to be types of SPIR-V.
        self.known_types: set[Type] = set()
        #: The helpers whose signatures may change freely, besides those in `helpers`.
        self.private_helpers: set[str] = set()
        #: What a lowering matched but could not rewrite, and why.
        self.passed_over: dict[Instruction, str] = {}

    def modes(self, i: Instruction) -> Modes:
        return Modes(self.environment, self.function, i)

    def is_decorated(self, i: Instruction) -> bool:
        """Whether a decoration changes how `i` rounds or saturates."""
        return i.has_attachment("spirv.Decorations") and self.modes(i).is_decorated

    def allows(self, extension: str) -> bool:
        spirv = self.context.profile.spirv
        return spirv is not None and spirv.extensions.allows(extension)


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
    #: Whether it keeps a rounding or saturation that a decoration asks for.
    reads_modes: bool


def _always(device: Device, i: Instruction) -> bool:
    return True


class Table:
    """Lowerings in the order of their definition. Of those that apply, the first wins."""

    def __init__(self) -> None:
        self.lowerings: list[Lowering] = []

    def lowers(
        self, *operations: str, when: Test = _always, needed_by: Consumer, reads_modes: bool = False
    ) -> Callable[[AnyRewrite], AnyRewrite]:
        """Add a rewrite for some opcodes or intrinsics. What it builds is matched again."""

        def add(rewrite: AnyRewrite) -> AnyRewrite:
            self.lowerings.append(Lowering(operations, when, rewrite, needed_by, reads_modes))
            return rewrite

        return add


def by_operation(tables: Iterable[Table], consumers: Consumer) -> dict[str, list[Lowering]]:
    """The lowerings that any of `consumers` needs, by opcode or intrinsic."""
    index: dict[str, list[Lowering]] = {}
    for lowering in (lowering for table in tables for lowering in table.lowerings):
        for operation in lowering.operations if lowering.needed_by & consumers else ():
            index.setdefault(operation, []).append(lowering)
    return index
