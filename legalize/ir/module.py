"""A module, cut into pieces of LLVM's canonical print that are parsed on demand."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from functools import cached_property

from .attribute_groups import AttributeGroups
from .instructions import Block, Call, intrinsic_name
from .layout import DataLayout
from .metadata import Metadata
from .reader import BodyReader
from .symbols import Entity, Function, Global, Signature
from .types import StructType, Type
from .values import Argument, Attribute, Constant, spell, suffixed, without_strings

_STRUCT = re.compile(r'(%"[^"]*"|%\S+) = type (.*)')
_SYMBOL_USE = re.compile(r'@("[^"]*"|[-\w.$]+)|"[^"]*"')
_NUMBERED_ADDRESS = re.compile(r'blockaddress\(@("[^"]*"|[^,]+), %(\d+)\)|"[^"]*"')
_FEW_NAMES = 16


class Module:
    """An LLVM module."""

    def __init__(self, text: str) -> None:
        """`text` must be as LLVM prints it."""
        #: As it was read.
        self.text = text
        #: The target triple; empty if there is none.
        self.triple = ""
        self.layout_text = ""
        #: The text after `type` for each named struct, by its name with the `%`.
        self.struct_bodies: dict[str, str] = {}
        self.globals: list[Global] = []
        #: Definitions and declarations, in order.
        self.functions: list[Function] = []
        self.reader = BodyReader(self.struct_bodies)
        self.attribute_groups = AttributeGroups(self.reader)
        self._header: list[str] = []
        self._restructured = False
        numbered: dict[tuple[str, str], None] = {}
        if "blockaddress(" in text:
            text = _NUMBERED_ADDRESS.sub(lambda found: _name_address(found, numbered), text)
        self.metadata = Metadata(self._split(text), self.reader)
        for name, number in numbered:
            function = self._by_name[name]
            function.changed = True
            next(b for b in function.blocks if b.ref == "%" + number).name = _block_name(number)

    def _split(self, text: str) -> str:
        """Sort the lines into their lists, and return the metadata, which comes last."""
        at = 0
        while at < len(text) and text[at] != "!":
            defines = text.startswith("define ", at)
            end = text.index("\n}\n", at) + 2 if defines else text.index("\n", at)
            piece, at = text[at:end], end + 1
            if defines or piece.startswith("declare "):
                self.functions.append(Function(piece, self.reader))
            elif piece.startswith("@"):
                self.globals.append(Global(piece, self.reader))
            elif struct := _STRUCT.match(piece):
                self.struct_bodies[struct[1]] = struct[2]
            elif piece.startswith("attributes "):
                self.attribute_groups.read(piece)
            elif piece and piece[0] != ";":
                self._header.append(piece)
                if piece.startswith("target triple"):
                    self.triple = piece.split('"')[1]
                elif piece.startswith("target datalayout"):
                    self.layout_text = piece.split('"')[1]
        return text[at:]

    @cached_property
    def layout(self) -> DataLayout:
        """Its `DataLayout`."""
        return DataLayout(self.layout_text)

    @cached_property
    def _by_name(self) -> dict[str, Function]:
        return {function.name: function for function in self.functions}

    @cached_property
    def _variables(self) -> dict[str, Global]:
        return {variable.name: variable for variable in self.globals}

    @property
    def entities(self) -> list[Entity]:
        return [*self.globals, *self.functions]

    @property
    def changed(self) -> bool:
        return self._restructured or self.metadata.changed or any(e.changed for e in self.entities)

    def mark_edits(self, listed: Sequence[Entity]) -> list[Entity]:
        """Set `changed` where an edit did not, and return those. `listed` are the entities from
        before it."""
        self._restructured |= self.entities != listed
        edited = [entity for entity in self.entities if entity.has_unmarked_edit()]
        for entity in edited:
            entity.changed = True
        return edited

    def function(self, name: str) -> Function | None:
        """The function of that name, or None."""
        return self._by_name.get(name)

    def variable(self, name: str) -> Global | None:
        return self._variables.get(name)

    def declared_intrinsics(self) -> set[str]:
        """Their names without types, such as "ctpop"."""
        names = (intrinsic_name(f.name) for f in self.functions if f.is_declaration)
        return set(filter(None, names))

    def callers(self, function: Entity) -> list[Function]:
        """The functions whose code may use `function`, which may also be a variable."""
        return self.callers_of([function])[function]

    def callers_of(self, entities: Iterable[Entity]) -> dict[Entity, list[Function]]:
        """`callers` for each of them, from one reading of the module."""
        wanted = {entity.name: entity for entity in entities}
        found: dict[Entity, list[Function]] = {entity: [] for entity in wanted.values()}
        for user in self.functions if wanted else ():
            if user.changed:
                code = " ".join({x.ref for i in user.instructions() for x in i.operands})
            else:
                code = user.text
            for name in _named_in(code, wanted):
                if user.changed or wanted[name] is not user:
                    found[wanted[name]].append(user)
        return found

    def in_initializers(self, entities: Iterable[Entity]) -> set[Entity]:
        """Those whose address is part of a variable or an alias."""
        wanted = {entity.name: entity for entity in entities}
        texts = (g.format().removeprefix("@" + g.name) for g in (self.globals if wanted else ()))
        return {wanted[name] for text in texts for name in _named_in(text, wanted)}

    def with_address_taken(self, functions: Sequence[Function]) -> set[Entity]:
        """Those that are used other than as the callee of a call."""
        users = set(functions).union(*self.callers_of(functions).values())
        code = (i for user in users for i in user.instructions())
        operands = (x for i in code for x in i.operands[isinstance(i, Call) :])
        named = {name for x in operands if isinstance(x, Constant) for name in symbols_in(x.ref)}
        return self.in_initializers(functions) | {f for f in functions if f.name in named}

    def unreferenced(self, functions: Sequence[Function]) -> list[Function]:
        """Those that no code and no initializer uses."""
        callers, held = self.callers_of(functions), self.in_initializers(functions)
        return [f for f in functions if not callers[f] and f not in held]

    def attached_nodes(self, kind: str) -> set[str]:
        """The nodes that the input attaches to instructions as `!kind`."""
        pattern = re.compile(rf", !{re.escape(kind)} (!\d+)")
        return {
            node
            for function in self.functions
            for node in pattern.findall(without_strings(function.text))
        }

    def unused_name(self, name: str, reserved: Container[str] = ()) -> str:
        while name in self._by_name or name in self._variables or name in reserved:
            name = suffixed(name, "_")
        return name

    def add_function(self, name: str, signature: Signature, blocks: list[Block]) -> Function:
        """Define a function, or with no blocks declare it. `name` must be unused."""
        function = Function("define" if blocks else "declare", self.reader)
        function.name, function.signature, function.blocks = name, signature, blocks
        function.changed = True
        self.functions.append(function)
        self._by_name[name] = function
        return function

    def declare(
        self,
        name: str,
        result: Type,
        parameters: Sequence[Type],
        convention: str = "",
        attributes: str = "",
    ) -> Function:
        """Declare an external function. If `name` has another type, this gets `name.1` or so."""
        for attempt in itertools.count():
            spelling = spell(f"{name}.{attempt}" if attempt else name)
            known = self.function(spelling)
            if known is None and spelling not in self._variables:
                break
            if known and [known.signature.result, *(a.type for a in known.signature.arguments)] == [
                result,
                *parameters,
            ]:
                return known
        prefix = (Attribute.keyword(convention),) if convention else ()
        signature = Signature(result, list(map(Argument, parameters)), prefix, " " + attributes)
        return self.add_function(spelling, signature, [])

    def function_attribute(self, function: Function, name: str) -> str | None:
        """The value of a string attribute, such as `target-cpu`."""
        listed = self.attribute_groups.of(function.signature.suffix)
        return next(
            (a.text.partition('"="')[2][:-1] for a in listed if a.name == f'"{name}"'), None
        )

    def remove_functions(self, functions: Iterable[Function]) -> None:
        doomed = set(functions)
        self.functions = [function for function in self.functions if function not in doomed]
        for function in doomed:
            self._by_name.pop(function.name, None)
            self._restructured = True

    def add_variable(self, name: str, definition: str) -> Global:
        """`definition` is what follows the `=`, as LLVM prints it. `name` must be unused."""
        variable = Global(f"@{name} = {definition}", self.reader)
        self.globals.append(variable)
        self._variables[name], self._restructured = variable, True
        return variable

    def remove_variable(self, variable: Global) -> None:
        self.globals.remove(variable)
        self._variables.pop(variable.name, None)
        self._restructured = True

    def add_struct(self, name: str, members: Iterable[Type], packed: bool) -> StructType:
        """A new named struct. LLVM drops it when it prints, unless something uses it."""
        while "%" + name in self.struct_bodies:
            name = suffixed(name, "_")
        struct = StructType(tuple(members), packed, name)
        self.struct_bodies[struct.text] = struct.body
        return struct

    def format(self) -> str:
        structs = (f"{name} = type {body}" for name, body in self.struct_bodies.items())
        entities = (entity.format() for entity in self.entities)
        return "\n".join(
            [
                *self._header,
                *structs,
                *entities,
                *self.attribute_groups.format(),
                self.metadata.format(),
            ]
        )


def symbols_in(text: str) -> list[str]:
    """The names after each `@` that is not within a string."""
    return list(filter(None, _SYMBOL_USE.findall(text)))


def with_symbols_renamed(text: str, names: Mapping[str, str]) -> str:
    return _SYMBOL_USE.sub(lambda use: "@" + names[use[1]] if use[1] in names else use[0], text)


def _named_in(text: str, names: Collection[str]) -> set[str]:
    """For a few names a search is the quick no; a match may be within a string or a longer name."""
    if len(names) <= _FEW_NAMES and not any(name in text for name in names):
        return set()
    return {name for name in symbols_in(text) if name in names}


def _block_name(number: str) -> str:
    return "address.taken." + number


def _name_address(found: re.Match[str], numbered: dict[tuple[str, str], None]) -> str:
    """Rewriting renumbers blocks, so one whose address is taken needs a name."""
    if not found[1]:
        return found[0]
    numbered[found[1], found[2]] = None
    return f"blockaddress(@{found[1]}, %{_block_name(found[2])})"
