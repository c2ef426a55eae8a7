"""Parses types, constants and attributes from LLVM's canonical print.

The text has passed LLVM's verifier, so punctuation is skipped rather than checked.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from . import float_literals, types
from .instructions import (
    BINARY_OPCODES,
    CAST_OPCODES,
    FAST_MATH_FLAGS,
    Binary,
    Cast,
    ConstantExpression,
    Flags,
    GetElementPtr,
    Instruction,
)
from .types import FloatType, IntType, StructType, Type, VectorType
from .values import (
    Attribute,
    Attributes,
    Constant,
    ConstantAggregate,
    ConstantFloat,
    Symbol,
    Undefined,
    Value,
    Zero,
    constant,
)

MAX_NESTING = 256

# Common vector and pointer types are one token, so that a dictionary look-up parses them.
_TOKEN = re.compile(
    r'ptr addrspace\(\d+\)|[%@!$c]?"[^"]*"|[-+\w.$%@!#:\\]+|<\d+ x \w+>|\S', re.ASCII
)
_TYPE_START = re.compile(r"i\d+$|[%<\[{]|target$|ptr ")
_FLAGS = FAST_MATH_FLAGS.union(
    "nuw nsw exact disjoint nneg samesign inbounds nusw".split(),
    "volatile atomic weak inalloca swifterror".split(),
)
_VECTOR_OPCODES = frozenset({"extractelement", "insertelement", "shufflevector"})
_EXPRESSIONS = BINARY_OPCODES | CAST_OPCODES | _VECTOR_OPCODES | {"getelementptr"}
_VALUE_WORDS = _EXPRESSIONS.union(
    "true false null none undef poison zeroinitializer splat blockaddress "
    "dso_local_equivalent no_cfi ptrauth asm".split()
)
_TYPED_ATTRIBUTES = frozenset("byval byref sret inalloca preallocated elementtype range".split())
_CLOSERS = {"(": ")", "{": "}", "[": "]", "<": ">"}
T = TypeVar("T")


class LimitError(Exception):
    """Valid IR beyond what the reader is built for."""


def parse_integer(text: str) -> int:
    if len(text) < 600:
        return int(text)
    from decimal import Decimal  # `int` refuses thousands of digits

    return int(Decimal(text))


def result_type(opcode: str, operands: list[Value]) -> Type:
    """The type of an instruction that only lists its operands."""
    if opcode == "select":
        return operands[1].type
    if opcode == "extractelement":
        return operands[0].type.members[0]
    if opcode == "shufflevector":
        return types.shaped_like(operands[2].type, operands[0].type.members[0])
    return operands[0].type


class Parser:
    """A cursor over one line's tokens, which knows the module's named types."""

    def __init__(self, struct_bodies: Mapping[str, str]) -> None:
        self._struct_bodies = struct_bodies
        self._types: dict[str, Type] = dict(types.KEYWORD_TYPES)
        self._open_structs = 0
        #: Reversed, so that the next token is the last; "" marks the end.
        self.tokens: list[str] = []

    def start(self, text: str) -> None:
        self.tokens = tokens = _TOKEN.findall(text)
        tokens.append("")
        tokens.reverse()

    def accept(self, token: str) -> bool:
        if self.tokens[-1] == token:
            self.tokens.pop()
            return True
        return False

    def rest(self) -> str:
        """All remaining tokens, with a space before each."""
        text = "".join([" " + token for token in self.tokens[:0:-1]])
        del self.tokens[1:]
        return text

    def group(self) -> str:
        """The bracketed text that starts here, if any does."""
        opener = self.tokens[-1]
        if opener not in ("(", "{"):
            return ""
        words, depth = [], 0
        while True:
            words.append(self.tokens.pop())
            depth += (words[-1] == opener) - (words[-1] == _CLOSERS[opener])
            if not depth:
                return " ".join(words)

    def until(self, closer: str, item: Callable[[], T]) -> list[T]:
        items = []
        while not self.accept(closer):
            items.append(item())
            self.accept(",")
        return items

    def at_type(self) -> bool:
        token = self.tokens[-1]
        return token in self._types or _TYPE_START.match(token) is not None

    def type(self) -> Type:
        token = self.tokens.pop()
        return self._types.get(token) or self._new_type(token)

    def type_from(self, text: str) -> Type:
        """Parse a type that stands apart from the current line."""
        outer = self.tokens
        try:
            self.start(text)
            return self.type()
        finally:
            self.tokens = outer

    def signature(self, result: Type) -> types.FunctionType:
        """The parameter list of a function type."""
        self.tokens.pop()
        listed = self.until(")", lambda: None if self.accept("...") else self.type())
        return types.function_type(result, filter(None, listed), None in listed)

    def _new_type(self, token: str) -> Type:
        if token in _CLOSERS or token == "target":
            ty = self._bracketed_type(token)
        else:
            ty = self._types[token] = self._one_token_type(token)
        if ty.depth > MAX_NESTING:
            raise LimitError(f"a type is nested more than {MAX_NESTING} levels deep")
        return ty

    def _one_token_type(self, token: str) -> Type:
        if token[0] == "i":
            return types.int_type(int(token[1:]))
        if token[0] == "p":
            return types.pointer_type(int(token[14:-1]))
        if token[0] == "<":
            count, _, element = token[1:-1].partition(" x ")
            return types.vector_type(int(count), self.type_from(element))
        body = self._struct_bodies[token]
        if body == "opaque":
            return Type(token)
        if self._open_structs > MAX_NESTING:
            raise LimitError(f"a type is nested more than {MAX_NESTING} levels deep")
        self._open_structs += 1
        try:
            literal = self.type_from(body)
        finally:
            self._open_structs -= 1
        assert isinstance(literal, StructType)
        return StructType(literal.members, literal.packed, token[1:])

    def _bracketed_type(self, opener: str) -> Type:
        pop = self.tokens.pop
        if opener == "{":
            return types.struct_type(self.until("}", self.type))
        if opener == "target":
            pop()
            listed = self.until(")", lambda: self.type() if self.at_type() else pop())
            text = f"target({', '.join(map(str, listed))})"
            return types.target_type(text, (p for p in listed if isinstance(p, Type)))
        ty: Type
        if self.accept("{"):
            ty = types.struct_type(self.until("}", self.type), packed=True)
        else:
            scalable = self.accept("vscale") and self.accept("x")
            count, _ = int(pop()), pop()
            vector = types.scalable_type if scalable else types.vector_type
            ty = (types.array_type if opener == "[" else vector)(count, self.type())
        pop()
        return ty

    def flags(self) -> Flags:
        found: Flags = ()
        while self.tokens[-1] in _FLAGS:
            found += (self.tokens.pop(),)
        return found

    def attributes(self) -> Attributes:
        """Keywords up to the next type, value or punctuation."""
        found: Attributes = ()
        while True:
            token = self.tokens[-1]
            is_word = token[:1].isalpha() and token not in _VALUE_WORDS and token[:2] != 'c"'
            if not (is_word or token[:1] == '"') or self.at_type():
                return found
            found += (self._attribute(self.tokens.pop()),)

    def _attribute(self, name: str) -> Attribute:
        pop = self.tokens.pop
        if name in _TYPED_ATTRIBUTES:
            pop()
            ty = self.type()
            if self.tokens[-1] == "(":
                ty = self.signature(ty)
            bounds = " " + ", ".join(listed) if (listed := self.until(")", pop)) else ""
            return Attribute(name, f"{name}({ty.text}{bounds})", ty)
        if name == "align":
            return Attribute(name, f"align {pop()}")
        if self.accept("="):
            return Attribute(name, f"{name}={pop()}")
        return Attribute(name, name + self.group() if self.tokens[-1] == "(" else name)

    def typed_value(self) -> Value:
        return self.value(self.type())

    def value(self, ty: Type) -> Value:
        token = self.tokens.pop()
        if isinstance(ty, IntType) and token[0] in "-0123456789":
            return constant(ty, parse_integer(token))
        if isinstance(ty, FloatType) and token[0] in "-0123456789":
            return ConstantFloat(ty, float_literals.parse(ty, token))
        if token[0] == "@":
            return Symbol(ty, token)
        if token in _CLOSERS:
            packed = token == "<" and isinstance(ty, StructType) and self.accept("{")
            elements = self.until("}" if packed else _CLOSERS[token], self.typed_value)
            if packed:
                self.tokens.pop()
            return ConstantAggregate(ty, elements)
        if token in _EXPRESSIONS:
            return ConstantExpression(self._expression(token, ty))
        return self._word_constant(token, ty)

    def _word_constant(self, token: str, ty: Type) -> Value:
        if token in ("true", "false"):
            return constant(ty, token == "true")
        if token in ("undef", "poison"):
            return Undefined(ty, token)
        if token in ("zeroinitializer", "null"):
            return Zero(ty) if ty is not types.METADATA else Constant(ty, token)
        if token == "splat" and isinstance(ty, VectorType):
            self.tokens.pop()
            return ConstantAggregate(ty, self.until(")", self.typed_value) * ty.count)
        if token in ("dso_local_equivalent", "no_cfi"):
            return Constant(ty, f"{token} {self.tokens.pop()}")
        if token == "asm":
            while self.tokens[-1] != "(":
                token += " " + self.tokens.pop()
        elif token in ("splat", "blockaddress", "ptrauth") or token[0] == "!":
            token += self.group()
        return Constant(ty, token)

    def _expression(self, opcode: str, ty: Type) -> Instruction:
        flags = self.flags()
        if self.accept("inrange"):
            flags += ("inrange" + self.group(),)
        self.tokens.pop()
        if opcode in CAST_OPCODES:
            operand, _, _, _ = self.typed_value(), self.tokens.pop(), self.type(), self.tokens.pop()
            return Cast(opcode, ty, [operand], flags)
        if opcode == "getelementptr":
            indexed, _ = self.type(), self.tokens.pop()
            return GetElementPtr(ty, indexed, self.until(")", self.typed_value), flags)
        form = Binary if opcode in BINARY_OPCODES else Instruction
        return form(opcode, ty, self.until(")", self.typed_value), flags)
