"""What becomes of the attributes, flags and metadata of a value whose type changes.

Each is a promise about the old type. One that the table does not list is dropped.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from legalize.ir.instructions import FAST_MATH_FLAGS, Instruction
from legalize.ir.types import IntType, Type, holds_pointers
from legalize.ir.values import Attribute, Attributes, constant


class Change(NamedTuple):
    """A value of type `old` now travels as `new`, or `new` is one of its pieces."""

    old: Type
    new: Type
    #: Whether every bit of `new` is a bit of `old`, so that none is padding or junk.
    is_exact: bool = True
    #: "zeroext" or "signext", if that defines the other bits.
    extension: str | None = None


def _keep(change: Change) -> bool:
    return True


def _drop(change: Change) -> bool:
    return False


def _if_exact(change: Change) -> bool:
    return change.is_exact


def _if_extended(change: Change) -> bool:
    return change.extension is not None


def _if_all_defined(change: Change) -> bool:
    return change.is_exact or change.extension is not None


def _if_same_lanes(change: Change) -> bool:
    return change.new.scalar is change.old.scalar


def _if_an_integer(change: Change) -> bool:
    return isinstance(change.new, IntType)


def _unless_pointers_move(change: Change) -> bool:
    return not (holds_pointers(change.old) or holds_pointers(change.new))


#: A function attribute is marked with `#`, and metadata with `!`.
_DECISIONS: list[tuple[Callable[[Change], bool], str]] = [
    # Parameters and results. `range` is also restated for an extended integer.
    (_keep, "inreg alignstack swiftself swiftasync"),
    (_if_extended, "zeroext signext"),
    (_if_an_integer, "noext"),
    (_if_all_defined, "noundef"),
    (_if_exact, "returned"),
    (_if_same_lanes, "range nofpclass align"),
    (_drop, "allocalign immarg"),
    # These apply only to a lone pointer, which is legal.
    (_drop, "byval byref sret inalloca preallocated elementtype nest swifterror allocptr"),
    (_drop, "noalias nonnull captures nofree dereferenceable dereferenceable_or_null"),
    (_drop, "readnone readonly writeonly writable initializes dead_on_unwind dead_on_return"),
    # Flags of a call.
    (_if_same_lanes, " ".join(FAST_MATH_FLAGS)),
    # Function attributes that speak of the parameters. The others do not depend on types.
    (_drop, '#allocsize #"vector-function-abi-variant"'),
    (_unless_pointers_move, "#memory"),
    # Metadata about the memory that is accessed, or about the instruction as an event.
    (_keep, "!tbaa !alias.scope !noalias !noalias.addrspace !nontemporal !invariant.load !mmra"),
    (_keep, "!llvm.access.group !llvm.mem.parallel_loop_access !DIAssignID !spirv.Decorations"),
    (_keep, "!prof !unpredictable !callees !callee_type !callsite !memprof !heapallocsite"),
    (_keep, "!alloc_token !srcloc !annotation !pcsections !nosanitize"),
    # Metadata about the value, or about offsets from the whole access's address.
    (_if_all_defined, "!noundef"),
    (_if_same_lanes, "!fpmath !nofpclass"),
    (_drop, "!range !nonnull !align !dereferenceable !dereferenceable_or_null !captures"),
    (_drop, "!tbaa.struct !invariant.group"),
]
_HOLDS = {name: holds for holds, names in _DECISIONS for name in names.split()}
_METADATA = [name[1:] for name in _HOLDS if name.startswith("!")]


def _restated_range(attribute: Attribute, change: Change) -> list[Attribute]:
    """The same range at the wider type, unless it wraps where the extension makes a gap."""
    low, high = (int(bound) for bound in attribute.text[:-1].replace(",", "").split()[1:])
    first, last = constant(change.old, low), constant(change.old, high - 1)
    signed = change.extension == "signext"
    low, high = (first.signed, last.signed) if signed else (first.value, last.value)
    is_empty = constant(change.old, high + 1).value == first.value
    if low > high or is_empty:
        return []
    return [Attribute("range", f"range({change.new} {low}, {high + 1})", change.new)]


def of_value(attributes: Attributes, change: Change) -> Attributes:
    """A parameter's attributes."""
    if change.new is change.old:
        return attributes
    kept = []
    for attribute in attributes:
        if attribute.name == "range" and change.extension:
            kept += _restated_range(attribute, change)
        elif _HOLDS.get(attribute.name, _drop)(change):
            kept.append(attribute)
    return tuple(kept)


def of_result(prefix: Attributes, change: Change) -> Attributes:
    """What precedes a result type. Linkage and the calling convention are not the value's."""
    kept: list[Attribute] = []
    for attribute in prefix:
        is_the_values = attribute.name in _HOLDS or attribute.name.startswith('"')
        kept += of_value((attribute,), change) if is_the_values else [attribute]
    return tuple(kept)


def holds_for_function(attribute: Attribute, changes: Iterable[Change]) -> bool:
    """`changes` are those of the parameters and the result."""
    holds = _HOLDS.get("#" + attribute.name, _keep)
    return all(holds(change) for change in changes if change.new is not change.old)


def metadata(instruction: Instruction, change: Change) -> str:
    """Attachments for what replaces `instruction`. A builder adds the debug location."""
    if not instruction.metadata:
        return ""
    return instruction.attachments(only=[kind for kind in _METADATA if _HOLDS["!" + kind](change)])
