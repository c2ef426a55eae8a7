"""What the text of a function says apart from its code: attributes, flags and metadata."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...ir.instructions import FAST_MATH_FLAGS, Call, DebugRecord
from ...ir.symbols import Function, calling_convention
from ...ir.values import Attribute, Attributes
from .promises import OF_VALUES, OF_VALUES_AS_METADATA, pointee_alignment
from .spelling import Spelling

#: These change no behaviour.
HINTS = frozenset(
    "noinline alwaysinline inlinehint optnone optsize minsize cold hot uwtable dso_local".split()
)
#: These say how an argument is passed.
EXTENSIONS = frozenset(["zeroext", "signext"])
PASSING = EXTENSIONS.union(
    "inreg byval byref sret inalloca preallocated nest swiftself swiftasync swifterror "
    "alignstack convention".split()
)
_GROUP_OR_ATTACHMENT = re.compile(r' #\d+| ![-\w.]+ !\d+| (?:local_)?unnamed_addr\b|("[^"]*")')


class Statement(NamedTuple):
    name: str
    text: str
    #: For one on a call; "a pointer" if that is indirect.
    callee: str = ""
    argument: int | None = None

    def __str__(self) -> str:
        said = self.name if self.name[0] == "!" else re.sub(r"(?<=\() | (?=\))|,$", "", self.text)
        if self.argument is not None:
            said += f" on argument {self.argument}"
        return f"{said} in a call to {self.callee}" if self.callee else said


def _of_attributes(side: Spelling, attributes: Attributes) -> Iterator[Statement]:
    """A type is stated by its size and alignment, since a storage type may stand for it."""
    pointee = next((a.type for a in attributes if a.type and a.name != "range"), None)
    for attribute in attributes:
        name, text, ty = attribute
        if calling_convention((attribute,)):
            name = "convention"
        elif name == "range":
            text = name if ty else text
        elif ty:
            size, align = (
                side.module.layout.alloc_size(ty),
                pointee_alignment(side.module, ty, attributes),
            )
            text = f"{name} of {size} bytes, aligned to {align},"
        is_given = name == "nounwind" and side.module.triple.startswith("spir")  # nothing throws
        if name not in HINTS and not is_given and not (pointee and name == "align"):
            yield Statement(name, text)


def _of_arguments(side: Spelling, listed: list[Attributes]) -> Iterator[Statement]:
    for at, attributes in enumerate(listed):
        yield from (x._replace(argument=at) for x in _of_attributes(side, attributes))


def _of_metadata(side: Spelling, text: str) -> Iterator[Statement]:
    return (Statement(kind, kind + node) for kind, node in side.attachments(text))


def on_the_signature(side: Spelling, function: Function) -> set[Statement]:
    signature = function.signature
    own = signature.prefix + side.module.attribute_groups.of(signature.suffix)
    if signature.variadic:
        own += (Attribute.keyword("..."),)
    # A section, an alignment, a personality and so on.
    rest = _GROUP_OR_ATTACHMENT.sub(lambda found: found[1] or "", signature.suffix).strip()
    return {
        *_of_attributes(side, own),
        *_of_arguments(side, [argument.attributes for argument in signature.arguments]),
        *_of_metadata(side, signature.suffix),
        *([Statement("suffix", f"`{rest}`")] if rest else []),
    }


def on_a_call(side: Spelling, i: Call) -> list[Statement]:
    """Those whose meaning is not modelled."""
    bundles = (f"the bundle {tag}{[x.ref for x in xs[1:]]}" for tag, xs in i.bundle_operands())
    stated = [
        *_of_attributes(side, i.prefix + side.module.attribute_groups.of(i.suffix)),
        *_of_arguments(side, list(i.argument_attributes)),
        *_of_metadata(side, i.metadata),
        *(Statement(word, word) for word in (*i.tail.split(), *bundles)),
    ]
    callee = f"@{i.callee_name}" if i.callee_name else "a pointer"
    modelled = OF_VALUES | OF_VALUES_AS_METADATA
    return [x._replace(callee=callee) for x in stated if x.name not in modelled]


def in_the_code(side: Spelling, function: Function) -> set[Statement]:
    """Those whose meaning is not modelled. Where they are shows only as the code runs."""
    found = set[Statement]()
    for i in function.instructions():
        if isinstance(i, Call):
            found.update(x for x in on_a_call(side, i) if x.name != "convention")
        elif type(i) is not DebugRecord:
            words = (
                f for f in i.flags if f in FAST_MATH_FLAGS or f in ("nusw", "weak", "inalloca")
            )
            found.update(Statement(word, word) for word in words)
            stated = _of_metadata(side, i.metadata)
            found.update(x for x in stated if x.name not in OF_VALUES_AS_METADATA)
    return found
