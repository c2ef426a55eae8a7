"""Everything that a third-party pass may rely on. docs/pass-api.md lists the members."""

from .framework.instruction_pass import InstructionPass
from .framework.pass_manager import Context, Pass
from .ir.builder import Builder
from .ir.instructions import Access, Block, Call, GetElementPtr, Instruction, definition
from .ir.layout import DataLayout, offset_alignment
from .ir.mangling import first_pointee
from .ir.module import Module
from .ir.symbols import Function
from .ir.types import (
    I1,
    I8,
    I16,
    I32,
    I64,
    PTR,
    VOID,
    FloatType,
    IntType,
    PointerType,
    ScalableType,
    TargetType,
    Type,
    VectorType,
    int_type,
    lane_count,
    vector_type,
)
from .ir.values import ConstantInt, Undefined, Value, constant, elements_of, zero
from .support.diagnostics import UnsupportedError

__all__ = [
    "I1",
    "I8",
    "I16",
    "I32",
    "I64",
    "PTR",
    "VOID",
    "Access",
    "Block",
    "Builder",
    "Call",
    "ConstantInt",
    "Context",
    "DataLayout",
    "FloatType",
    "Function",
    "GetElementPtr",
    "Instruction",
    "InstructionPass",
    "IntType",
    "Module",
    "Pass",
    "PointerType",
    "ScalableType",
    "TargetType",
    "Type",
    "Undefined",
    "UnsupportedError",
    "Value",
    "VectorType",
    "constant",
    "definition",
    "elements_of",
    "first_pointee",
    "int_type",
    "lane_count",
    "offset_alignment",
    "vector_type",
    "zero",
]
