"""A module's metadata nodes, which stay text until something is looked up."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from .parser import Parser
from .values import Value, unquoted

_FIELD = re.compile(r'(\w+): ("[^"]*"|[^,)]+)')
_MAX_HOPS = 1000


class Metadata:
    def __init__(self, text: str, parser: Parser) -> None:
        self.text = text
        self.changed = False
        self._parser = parser

    @cached_property
    def _nodes(self) -> dict[str, str]:
        pairs = (line.partition(" = ") for line in self.text.split("\n") if line)
        return {ref: body for ref, _, body in pairs}

    def format(self) -> str:
        if not self.changed:
            return self.text
        return "".join(f"{ref} = {body}\n" for ref, body in self._nodes.items() if body)

    def body(self, ref: str) -> str:
        return self._nodes[ref]

    def integers(self, ref: str) -> list[int]:
        """The integer constants in a tuple."""
        return [int(number) for number in re.findall(r"\bi\d+ (-?\d+)", self._nodes[ref])]

    def strings(self, ref: str) -> list[bytes]:
        """The strings in a tuple."""
        return list(map(unquoted, re.findall(r'!("[^"]*")', self._nodes[ref])))

    def nodes_in(self, ref: str) -> list[str]:
        """The nodes that a tuple lists."""
        return re.findall(r"!\d+", self._nodes[ref])

    def nodes_with_symbols(self) -> list[str]:
        """Those that may name a function or a variable."""
        return re.findall(r"^(!\d+) = .*@", self.format(), re.M)

    def names(self) -> list[str]:
        """Those of the module's lists."""
        return [ref[1:] for ref in self._nodes if not ref[1].isdigit()]

    def set_nodes(self, ref: str, nodes: Sequence[str]) -> None:
        self._nodes[ref], self.changed = f"!{{{', '.join(nodes)}}}", True

    def has(self, name: str) -> bool:
        """Whether the module has a list called `!name`, even an empty one."""
        is_worth_reading = self.changed or f"!{name} = " in self.text
        return is_worth_reading and bool(self._nodes.get("!" + name))

    def named(self, name: str) -> list[str]:
        """The nodes that the module lists under `!name`."""
        return self.nodes_in("!" + name) if self.has(name) else []

    def set_named(self, name: str, nodes: Sequence[str]) -> None:
        """Without nodes the name goes too."""
        self._nodes["!" + name], self.changed = f"!{{{', '.join(nodes)}}}" if nodes else "", True

    def add_tuple(self, *values: Value) -> str:
        """Add a node that lists these constants, and give its name, such as "!7"."""
        return self.add_list(list(map(repr, values)))

    def add_list(self, entries: Sequence[str]) -> str:
        ref = f"!{len(self._nodes)}"  # LLVM numbers them from 0, so this one is free
        self.set_nodes(ref, entries)
        return ref

    def fields(self, ref: str | None) -> dict[str, str]:
        """The `name: value` fields of a debug-info node."""
        return dict(_FIELD.findall(self._nodes.get(ref or "", "")))

    def position(self, location: str | None) -> str | None:
        """`file:line:column` for a `!DILocation`."""
        fields = self.fields(location)
        file = self.fields(self.fields(fields.get("scope")).get("file")).get("filename")
        if file is None or fields.get("line", "0") == "0":
            return None
        return ":".join(filter(None, (file[1:-1], fields["line"], fields.get("column"))))

    def type_field(self, ref: str, name: str) -> str | None:
        """A field, such as `size`, of a variable's type, seen through typedefs and qualifiers."""
        fields = self.fields(ref)
        for _ in range(_MAX_HOPS):
            fields = self.fields(fields.get("type") or fields.get("baseType"))
            if name in fields or not fields:
                break
        return fields.get(name)

    def replace_constants(self, ref: str, replace: Callable[[Value], Value | None]) -> None:
        """Pass each constant in a node through `replace`, where None leaves the slot empty."""
        parser, words = self._parser, list[str]()
        parser.start(self._nodes[ref])
        while token := parser.tokens[-1]:
            if parser.at_type() and words[-1] != "!" and parser.tokens[-2] != ")":
                value = replace(parser.typed_value())
                words.append("null" if value is None else repr(value))
            else:
                words.append(token)
                parser.tokens.pop()
        self._nodes[ref] = " ".join(words)
        self.changed = True
