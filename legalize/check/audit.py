"""Finds what the second module says that running a function would not show.

It may drop a promise. One that it adds must be modelled, and what callers rely on must stay.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..ir.instructions import FAST_MATH_FLAGS, Call, DebugRecord
from ..ir.symbols import Function, calling_convention
from ..ir.types import IntType, Type
from ..ir.values import Attribute, Attributes, has_attribute
from .changes import Spelling
from .promises import MODELLED

#: These change no behaviour.
_HINTS = frozenset(
    "noinline alwaysinline inlinehint optnone optsize minsize cold hot uwtable convergent "
    "dso_local".split()
)
#: To drop one changes how the function is called, or what its code means.
_BINDING = frozenset(
    "zeroext signext inreg byval byref sret inalloca preallocated nest swiftself swiftasync "
    "swifterror convergent strictfp returns_twice null_pointer_is_valid naked "
    "!reqd_work_group_size !intel_reqd_sub_group_size".split()
)
_OF_A_HELPER = frozenset(["internal", "private", "nounwind"])
_MODELLED_IN_CODE = MODELLED - {*"readonly writeonly readnone memory returned noreturn".split()}
_ANYWHERE = " on an instruction"


class Finding(NamedTuple):
    reason: str
    #: Whether a proof covers it. A test does not, since it tries few sizes and alignments.
    is_modelled: bool = False


class _Claim(NamedTuple):
    place: str
    name: str
    text: str


def _is_binding(claim: _Claim) -> bool:
    is_option = claim.name.startswith('"') and claim.name != '"vector-function-abi-variant"'
    return is_option or claim.name in _BINDING or claim.name == "convention"


def _claims(side: Spelling, place: str, attributes: Attributes) -> Iterator[_Claim]:
    """A type is stated by its size, since a storage type may stand for it."""
    pointee = next((a.type for a in attributes if a.type and a.name != "range"), None)
    for attribute in attributes:
        name, text, ty = attribute
        if calling_convention((attribute,)):
            name = "convention"
        elif name == "range":
            text = name if ty else text
        elif ty:
            text = f"{name} of {side.module.layout.alloc_size(ty)} bytes"
        if not (pointee and name == "align"):
            yield _Claim(place, name, text)


def _attachments(side: Spelling, place: str, text: str) -> Iterator[_Claim]:
    return (_Claim(place, kind, kind + node) for kind, node in side.attachments(text))


def _on_the_signature(side: Spelling, function: Function) -> set[_Claim]:
    signature = function.signature
    claims = {
        *_claims(side, "", signature.prefix),
        *_claims(side, "", side.module.attribute_groups.of(signature.suffix)),
        *_attachments(side, "", signature.suffix),
        *_claims(side, "", (Attribute.keyword("..."),) if signature.variadic else ()),
    }
    for at, argument in enumerate(signature.arguments):
        claims.update(_claims(side, f" on argument {at}", argument.attributes))
    return claims


def _on_a_call(side: Spelling, i: Call) -> Iterator[_Claim]:
    callee = f"@{i.callee_name}" if i.callee_name else "a pointer"
    place = f" on a call to {callee}"
    stated = [
        *_claims(side, place, i.prefix + side.module.attribute_groups.of(i.suffix)),
        *(
            claim
            for at, attributes in enumerate(i.argument_attributes)
            for claim in _claims(side, f" on argument {at} of {callee}", attributes)
        ),
    ]
    yield from (c for c in stated if c.name not in _MODELLED_IN_CODE and c.name != "convention")
    bundles = (f"the bundle {tag}{[x.ref for x in xs[1:]]}" for tag, xs in i.bundle_operands())
    yield from (_Claim(place, word, word) for word in (*i.tail.split(), *bundles))


def _in_the_code(side: Spelling, function: Function) -> set[_Claim]:
    """Of a call only the callee is kept. `accesses` follows metadata to the bytes it is about."""
    claims = set[_Claim]()
    for i in function.instructions():
        if type(i) is DebugRecord:
            continue
        claims.update(_attachments(side, _ANYWHERE, i.metadata))
        words = (f for f in i.flags if f in FAST_MATH_FLAGS or f in ("nusw", "weak", "inalloca"))
        claims.update(_Claim(_ANYWHERE, word, word) for word in words)
        if isinstance(i, Call):
            claims.update(_on_a_call(side, i))
    return {c for c in claims if c.name not in ("nnan", "ninf", "!range", "!noundef")}


def _is_inherited(claim: _Claim, before: Spelling, inherited: set[_Claim]) -> bool:
    """A call to a function that is new may stand for any other."""
    if claim in inherited:
        return True
    callee = claim.place.partition("@")[2]
    is_free = (
        claim.place == _ANYWHERE or claim.name in FAST_MATH_FLAGS or callee not in before.entities
    )
    return is_free and any(old.text == claim.text for old in inherited)


def _follows_from_the_abi(claim: _Claim, old: Function, new: Function) -> bool:
    at = int(claim.place.rpartition(" ")[2]) if claim.place else None
    was, now = (
        f.signature.result if at is None else f.signature.arguments[at].type for f in (old, new)
    )
    if claim.name in ("zeroext", "signext"):
        return not _is_an_integer(now) or (
            new.is_kernel
            and was is not now
            and has_attribute(old.signature.arguments[at or 0].attributes, claim.name)
        )
    if claim.name == "internal":
        return has_attribute(old.signature.prefix, "available_externally")
    return claim.name == "byval" and new.is_kernel and was.text != now.text


def _is_an_integer(ty: Type) -> bool:
    return isinstance(ty, IntType)


def _of_function(
    before: Spelling, after: Spelling, new: Function, inherited: set[_Claim]
) -> Iterator[Finding]:
    old, claims = before.module.function(new.name), _on_the_signature(after, new)
    if old and len(old.signature.arguments) != len(new.signature.arguments):
        yield Finding(f"the number of arguments of @{new.name} differs")
        return
    if old and old.is_declaration != new.is_declaration:
        yield Finding(f"only one module defines @{new.name}")
    if old:
        had = _on_the_signature(before, old)
        added = [
            c
            for c in claims - had
            if c.name not in _HINTS and not _follows_from_the_abi(c, old, new)
        ]
        for claim in sorted(had - claims):
            if _is_binding(claim) and not _follows_from_the_abi(claim, old, new):
                yield Finding(f"@{new.name} has lost {_shown(claim)}")
    else:
        excused = _HINTS | _OF_A_HELPER | MODELLED | {"convention", "zeroext", "signext"}
        added = [claim for claim in claims if claim.name not in excused]
    added += [
        c
        for c in _in_the_code(after, new)
        if c.name not in _HINTS and not _is_inherited(c, before, inherited)
    ]
    for claim in sorted(added):
        is_modelled = claim.name in MODELLED and claim in claims and not new.is_declaration
        yield Finding(f"@{new.name} has gained {_shown(claim)}", is_modelled)


def _shown(claim: _Claim) -> str:
    return (claim.name if claim.name[0] == "!" else claim.text) + claim.place


def findings(name: str, before: Spelling, after: Spelling) -> list[Finding]:
    """For a function and all that it calls."""
    old, new = (
        [
            f
            for f in side.needed_by(name)
            if isinstance(f, Function) and not f.name.startswith("llvm.")
        ]
        for side in (before, after)
    )
    inherited = {claim for function in old for claim in _in_the_code(before, function)}
    found = [x for function in new for x in _of_function(before, after, function, inherited)]
    if before.module.layout_text != after.module.layout_text and before.module.layout_text:
        found.append(Finding("the data layout has changed"))
    return found
