"""A module's groups of function attributes, which stay text until something is looked up."""

from __future__ import annotations

import re
from collections.abc import Callable

from .parser import Parser
from .values import Attribute, Attributes, format_attributes

_REFERENCE = re.compile(r'"[^"]*"|(#\d+)')


class AttributeGroups:
    """A `suffix` is what follows the parameters of a function or a call."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._bodies: dict[str, str] = {}

    def read(self, line: str) -> None:
        _, reference, _, body = line.split(" ", 3)
        self._bodies[reference] = body

    def format(self) -> list[str]:
        return [f"attributes {reference} = {body}" for reference, body in self._bodies.items()]

    def add(self, attributes: str) -> str:
        """The reference to a new group."""
        reference = f"#{len(self._bodies)}"  # LLVM numbers them from 0, so this one is free
        self._bodies[reference] = f"{{ {attributes} }}"
        return reference

    def _group(self, reference: str) -> Attributes:
        self._parser.start(self._bodies[reference][1:-1])
        return self._parser.attributes()

    def of(self, suffix: str) -> Attributes:
        return tuple(a for found in _REFERENCE.findall(suffix) if found for a in self._group(found))

    def filtered(self, suffix: str, keeps: Callable[[Attribute], bool]) -> str:
        """`suffix` without the attributes that `keeps` turns down."""

        def replace(found: re.Match[str]) -> str:
            attributes = self._group(found[1]) if found[1] else ()
            kept = tuple(filter(keeps, attributes))
            if kept == attributes:
                return found[0]
            return self.add(format_attributes(kept)) if kept else ""

        return _REFERENCE.sub(replace, suffix)
