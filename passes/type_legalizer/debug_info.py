"""Makes debug records and metadata follow the values that they describe."""

from __future__ import annotations

from collections.abc import Sequence

from legalize.framework.pass_manager import Context
from legalize.ir.instructions import DebugRecord
from legalize.ir.types import I8, Type, is_aggregate, member_types
from legalize.ir.values import ConstantInt, Undefined, Value, constant

from ..lowering.builder import Int, Lowered
from ..lowering.storage import Storage

_FRAGMENT, _CONVERT = "DW_OP_LLVM_fragment", "DW_OP_LLVM_convert"
_SIGNED_ENCODINGS = ("DW_ATE_signed", "DW_ATE_signed_char", "DW_ATE_signed_fixed")


def _without_fragment(expression: Sequence[str]) -> tuple[list[str], tuple[int, int] | None]:
    if _FRAGMENT not in expression:
        return list(expression), None
    return list(expression[:-3]), (int(expression[-2]), int(expression[-1]))


def _unchanged_bits(operations: Sequence[str], bits: int) -> tuple[int, list[str]]:
    """How many low bits the expression leaves alone, and the operations that a fragment keeps."""
    rest = list(operations)
    while rest[:1] == [_CONVERT]:
        bits, rest = min(bits, int(rest[1])), rest[3:]
    computed = rest[:-1] if rest[-1:] == ["DW_OP_stack_value"] else rest
    # clang marks a variable's address space with `N, swap, xderef`, which computes nothing.
    marks_space = computed[-2:] == ["DW_OP_swap", "DW_OP_xderef"] and len(computed) <= 4
    return bits if marks_space or not computed else 0, rest


class Describer:
    def __init__(self, context: Context) -> None:
        self._target, self._layout = context.target, context.module.layout
        self._metadata = context.module.metadata

    def _extents(self, ty: Type, offset: int = 0) -> list[tuple[int, int]]:
        """The offset and size in bits of each part, within a variable of type `ty`."""
        if is_aggregate(ty) and not self._target.is_legal(ty):
            return [
                extent
                for at, member in enumerate(member_types(ty))
                for extent in self._extents(member, offset + 8 * self._layout.member_offset(ty, at))
            ]
        extents, end = [], offset + self._layout.bits(ty)
        for part in self._target.plan(ty).parts:
            extents.append((offset, min(self._layout.bits(part), end - offset)))
            offset += extents[-1][1]
        return extents

    def describe(self, record: DebugRecord, values: Sequence[Lowered]) -> list[DebugRecord]:
        """Records for `record`, whose locations have become `values`."""
        operations, fragment = _without_fragment(record.expression)
        size = self._metadata.type_field(record.variable, "size")
        start, room = fragment or (0, int(size) if size and size.isdigit() else None)

        def remade(locations: Sequence[Value], expression: Sequence[str]) -> DebugRecord:
            twin = record.remade(record.type, [*locations, *record.operands[len(values) :]])
            twin.expression = expression
            return twin

        unknown = [remade([Undefined(I8)] * len(values), record.expression)]
        if all(len(x.parts) == 1 for x in values):
            masked = self._masked(operations, values, record.is_list, room)
            expression = [*masked, *record.expression[len(operations) :]]
            return [remade([x.parts[0] for x in values], expression)]
        if record.is_list or record.opcode == "#dbg_declare":
            return unknown
        (value,) = values
        valid, kept = _unchanged_bits(operations, self._layout.bits(value.type))
        end = min(valid, room or valid)
        # Whatever the fragments leave out must stop showing an older value.
        records = unknown if end < (room or end) or not end else []
        for part, (offset, bits) in zip(value.parts, self._extents(value.type), strict=True):
            bits = min(bits, end - offset)
            if bits > 0:
                is_whole = bits == room and not fragment
                suffix = [] if is_whole else [_FRAGMENT, str(start + offset), str(bits)]
                records.append(remade([part], [*kept, *suffix]))
        return records

    def _masked(
        self, operations: list[str], values: Sequence[Lowered], is_list: bool, room: int | None
    ) -> list[str]:
        """The expression, with spare bits cleared where a debugger would otherwise see them."""

        def clearing(x: Lowered) -> list[str]:
            if not self._target.is_dense(x.type) or isinstance(x.parts[0], Undefined):
                return []
            unseen = operations[:1] == [_CONVERT] or (not operations and (room or 0) <= x.type.bits)
            if unseen or Int(x.type.bits, x.parts).is_zero_extended:
                return []
            return ["DW_OP_constu", str((1 << x.type.bits) - 1), "DW_OP_and"]

        if not is_list and "DW_OP_LLVM_arg" not in operations:
            mask = clearing(values[0])
            if mask and not operations:
                return [*mask, "DW_OP_stack_value"]
            return [*mask, *operations]
        result = []
        for previous, word in zip(["", *operations], operations, strict=False):
            result.append(word)
            if previous == "DW_OP_LLVM_arg":
                result += clearing(values[int(word)])
        return result


def legalize_metadata(context: Context, storage: Storage) -> None:
    """Give constants in metadata a legal type of the same value, or warn that there is none."""
    target, metadata = context.target, context.module.metadata
    nodes = context.scanner.metadata_nodes(context.module)
    ranges = context.module.attached_nodes("range") if nodes else set()
    for node in nodes:
        if node in ranges:
            continue  # its users have dropped it, and so will LLVM
        unsigned = metadata.type_field(node, "encoding") not in _SIGNED_ENCODINGS

        def replace(value: Value, node: str = node, unsigned: bool = unsigned) -> Value | None:
            if target.is_legal(value.type):
                return storage.relinked(value)
            if isinstance(value, ConstantInt):
                number = value.value if unsigned else value.signed
                new = constant(target.holders(value.type.bits)[0], number)
                if number == (new.value if unsigned else new.signed):
                    return new
            # A field of debug info may be empty; an unknown tuple's reader may need its operand.
            is_debug_info = bool(metadata.fields(node))
            fate = "was dropped" if is_debug_info else "was left in place"
            context.report("warning", f"{value!r:.80} in metadata fits no legal type, and {fate}")
            if is_debug_info:
                return None
            context.retain(None, value.type)
            return value

        metadata.replace_constants(node, replace)
