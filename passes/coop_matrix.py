"""The `legalize-coop-matrix` pass.

SPV_KHR_cooperative_matrix counts a stride in pointees, and Intel's compiler in matrix elements.
They agree once the pointee is the element type. Pointers are opaque, so the pointee is the one in
the builtin's mangled name.
"""

from __future__ import annotations

import re

from legalize.pass_api import (
    I32,
    I64,
    Builder,
    Call,
    ConstantInt,
    Instruction,
    InstructionPass,
    IntType,
    PointerType,
    TargetType,
    Type,
    UnsupportedError,
    Value,
    first_pointee,
    lane_count,
)

_BUILTIN = re.compile(r"(?:_Z\d+)?(__spirv_CooperativeMatrix(Load|Store)KHR)")
# The back end ignores bfloat's own code, so it goes as a short.
_CODES = {
    "i8": "c",
    "i16": "s",
    "i32": "i",
    "i64": "l",
    "half": "Dh",
    "bfloat": "s",
    "float": "f",
    "double": "d",
}
_MATRIX_CODE = "P28__spirv_CooperativeMatrixKHR"


def _require(holds: bool, rule: str, hint: str = "docs/memory-passes.md lists the rules") -> None:
    if not holds:
        raise UnsupportedError(rule, hint)


def _element_type(matrix: Type) -> Type:
    is_matrix = isinstance(matrix, TargetType) and matrix.name == "spirv.CooperativeMatrixKHR"
    _require(is_matrix and bool(matrix.members), f"{matrix} is not a cooperative matrix")
    _require(
        matrix.members[0].text in _CODES,
        f"the element type {matrix.members[0]} is not a whole-byte number",
    )
    return matrix.members[0]


def _pointee_size(name: str) -> int | None:
    """None if the name does not say."""
    pointee = first_pointee(name)
    if pointee is None:
        return None
    if isinstance(pointee, str) or pointee.scalar.text not in _CODES:
        raise UnsupportedError(
            f"the pointee is not a whole-byte number or a vector of them: the name says {pointee}",
            "cast the pointer to the element type in the source, and count the stride in elements",
        )
    lanes = lane_count(pointee)
    _require(lanes in (1, 2, 3, 4, 8, 16), f"a vector of {lanes} has no known size in SPIR-V")
    return pointee.scalar.bits // 8 * (4 if lanes == 3 else lanes)


class LegalizeCoopMatrix(InstructionPass):
    """Checks cooperative-matrix loads and stores, and restates their strides in elements."""

    symbols = ("__spirv_CooperativeMatrixLoadKHR", "__spirv_CooperativeMatrixStoreKHR")

    def __init__(self, pointee: str = "mangled") -> None:
        if pointee not in ("mangled", "component"):
            raise ValueError("pointee is either mangled or component")
        self._assumes_component = pointee == "component"

    def matches(self, instruction: Instruction) -> bool:
        return isinstance(instruction, Call) and _BUILTIN.match(instruction.callee_name) is not None

    def rewrite(self, b: Builder, instruction: Instruction) -> Value:
        assert isinstance(instruction, Call)
        builtin, arguments = _BUILTIN.match(instruction.callee_name), instruction.arguments
        assert builtin
        is_store = builtin[2] == "Store"
        _require(len(arguments) >= 3 + is_store, "the stride is missing")
        pointer, (layout, stride, *memory_operands) = arguments[0].type, arguments[1 + is_store :]
        space = pointer.space if isinstance(pointer, PointerType) else None
        _require(
            space in (1, 3, 4), "the first operand must be a pointer in address space 1, 3 or 4"
        )
        element = _element_type(arguments[1].type if is_store else instruction.type)
        are_numbers = isinstance(stride.type, IntType) and stride.type.bits <= 64
        are_numbers &= all(x.type is I32 for x in (layout, *memory_operands))
        _require(are_numbers, "the stride must be an integer, and the other operands i32")
        _require(isinstance(layout, ConstantInt), "the layout must be constant")
        if isinstance(stride, ConstantInt):
            _require(
                stride.signed >= is_store, "the stride must not be negative, nor zero on a store"
            )
        arguments[2 + is_store] = self._in_elements(
            b, instruction, stride, layout, element.bits // 8
        )
        parameters = f"PU3AS{space}{_CODES[element.text]}"
        if is_store:
            parameters += _MATRIX_CODE
        parameters += "il" + "i" * len(memory_operands)
        name = f"_Z{len(builtin[1])}{builtin[1]}{parameters}"
        types = [x.type for x in arguments]
        return b.call(
            self.context.module.declare(
                name, instruction.type, types, "spir_func", "convergent nounwind"
            ),
            *arguments,
        )

    def _in_elements(
        self, b: Builder, call: Call, stride: Value, layout: Value, element: int
    ) -> Value:
        pointee = _pointee_size(call.callee_name) or (element if self._assumes_component else 0)
        hint = "if it is the element type, say so with legalize-coop-matrix<pointee=component>"
        _require(pointee > 0, "the name does not say what the pointer points to", hint)
        _require(
            pointee == element or layout.ones in (0, 1),
            "only a row-major or column-major stride can be scaled",
        )
        wide = b.zext(stride, I64)
        if pointee >= element:
            return b.mul(wide, pointee // element)
        ratio = element // pointee
        _require(
            wide.ones % ratio == 0, f"the stride is not provably a multiple of {element} bytes"
        )
        return b.lshr(wide, ratio.bit_length() - 1)
