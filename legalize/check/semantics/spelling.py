"""What a function needs, and its text in a form that two modules can be compared in."""

from __future__ import annotations

import hashlib
import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property

from ...ir.module import Module, symbols_in
from ...ir.symbols import Entity
from ...ir.values import format_attributes, without_strings
from ...target.spirv_numbers import Decoration

_DEBUG_INFO = re.compile(r'^ +#dbg_.*\n|,? !(?:dbg|DIAssignID|heapallocsite) !\d+|("[^"]*")', re.M)
_NUMBERED = re.compile(r'"[^"]*"|[#!]\d+|%(?:"[^"]*"|[-\w.$]+)')
#: In metadata, where only the number matters.
_TYPE_OF_A_NUMBER = re.compile(r'\bi\d+ (?=-?\d)|("[^"]*")')
_ATTACHMENT = re.compile(r"(![-\w.]+) (!\d+)")
#: These change no behaviour.
_IDLE_METADATA = frozenset(
    "!dbg !prof !unpredictable !nontemporal !annotation !vec_type_hint !DIAssignID".split()
)
#: The kind of a SPIR-V decoration that only promises, or repeats what the IR itself says.
DECORATED_PROMISE = "!spirv.Decorations that promise something"
_PROMISING = "Alignment Constant FPFastMathMode MaxByteOffset NoSignedWrap NoUnsignedWrap".split()
#: The translator states these as IR too. In any other module they may stand alone.
_RESTATED = "BuiltIn FuncParamAttr LinkageAttributes".split()


def _only_strings(found: re.Match[str]) -> str:
    return found[1] or ""


class Spelling:
    """A module's text, without what depends on the rest of the module."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.entities = {entity.name: entity for entity in module.entities}
        self.of = cache(self._of)
        self.attachments = cache(self._attachments)
        self._mentions = cache(lambda name: symbols_in(self.entities[name].text))
        self._digests: dict[str, str] = {}

    def needed_by(self, name: str) -> list[Entity]:
        """With itself."""
        names, seen = [name], {name}
        for current in names:  # which grows
            fresh = [
                x
                for x in dict.fromkeys(self._mentions(current))
                if x not in seen and x in self.entities
            ]
            seen.update(fresh)
            names += fresh
        return [self.entities[found] for found in names]

    def _of(self, name: str) -> str:
        return self.spelt(_DEBUG_INFO.sub(_only_strings, self.entities[name].text))

    def _attachments(self, text: str) -> list[tuple[str, str]]:
        """Each kind of metadata that may matter, with what its node stands for."""
        metadata, stated = self.module.metadata, list[tuple[str, str]]()
        for kind, node in _ATTACHMENT.findall(without_strings(text)):
            if kind == "!spirv.Decorations":
                stated += self._decorations(kind, node)
            elif kind == "!spirv.ParameterDecorations":
                for at, listed in enumerate(re.findall(r"!\d+|null", metadata.body(node))):
                    stated += [(x, f"{at} {said}") for x, said in self._decorations(kind, listed)]
            elif kind not in _IDLE_METADATA:
                stated.append((kind, self.spelt(node)))
        return stated

    def _decorations(self, kind: str, listed: str) -> Iterator[tuple[str, str]]:
        """One by one, so that a list may lose a promise and keep the rest."""
        metadata = self.module.metadata
        names = _PROMISING + _RESTATED * metadata.has("spirv.Generator")
        promising = {Decoration[name] for name in names}
        for node in metadata.nodes_in(listed) if listed != "null" else ():
            is_promise = not promising.isdisjoint(metadata.integers(node)[:1])
            yield DECORATED_PROMISE if is_promise else kind, self.spelt(node)

    def spelt(self, text: str) -> str:
        """With what each attribute group, node and named struct stands for."""
        return _NUMBERED.sub(lambda found: self._digest(found[0]), text)

    def _digest(self, ref: str) -> str:
        module = self.module
        if ref[0] == '"' or (ref[0] == "%" and ref not in module.struct_bodies):
            return ref
        if ref not in self._digests:
            self._digests[ref] = "itself"  # for a node that is its own operand
            if ref[0] == "#":
                body = format_attributes(module.attribute_groups.of(ref))
            elif ref[0] == "%":
                body = module.struct_bodies[ref]
            else:
                body = _TYPE_OF_A_NUMBER.sub(_only_strings, module.metadata.body(ref))
            spelt = "" if re.match(r"(distinct )?!DI", body) else self.spelt(body)
            # A local value may have a struct's name.
            identity = ref if ref[0] == "%" else self._twins.get(ref)
            self._digests[ref] = hashlib.sha256(f"{identity} {spelt}".encode()).hexdigest()
        return self._digests[ref]

    @cached_property
    def _twins(self) -> dict[str, int]:
        """Tells apart the distinct nodes that read alike, such as unnamed alias scopes."""
        distinct = re.findall(r"^(!\d+) = distinct !\{(.*)", self.module.metadata.text, re.M)
        loops = self.module.attached_nodes("llvm.loop") if distinct else set()
        counts = defaultdict[str, Iterator[int]](itertools.count)
        return {
            ref: next(counts[re.sub(r"!\d+", "", body)])
            for ref, body in distinct
            if ref not in loops
        }
