"""What a work-item knows of its groups, and how it passes bits to the others."""

from __future__ import annotations

from legalize.ir.mangling import c_type, mangle
from legalize.ir.types import I32, VOID, Type, array_type, pointer_type, vector_type
from legalize.ir.values import Symbol, Value, constant
from legalize.support.diagnostics import UnsupportedError
from legalize.target.profile import INTEL_CPU, POCL, Profile
from legalize.target.spirv_numbers import GroupOperation, MemorySemantics, Scope

from ..builder import Int, RuleBuilder
from ..integers.operators import Bits

#: How many values of up to 64 bits the local memory holds. Applications need the rest of it.
SLOTS = 32
_MEMORY = array_type(2 * SLOTS, I32)
_LOCAL = 3


def _words(x: Bits) -> list[Value]:
    return [x[at : at + 32].resize(32).held.top for at in range(0, x.width, 32)]


class WorkItem:
    """It calls SPIR-V's spellings, which the back end and the translator take in any module."""

    def __init__(self, b: RuleBuilder, profile: Profile) -> None:
        self._b, self._module, self._profile = b, b.helpers.module, profile
        if not profile.spirv and not self._module.triple.startswith("spir"):
            hint = "call it on float, or compute it with shuffles"
            raise UnsupportedError("group operations are supplied only for SPIR-V", hint)

    def _call(self, name: str, result: Type, *operands: Value | int) -> Value:
        arguments = [x if isinstance(x, Value) else constant(I32, x) for x in operands]
        types = [x.type for x in arguments]
        symbol = mangle("__spirv_" + name, map(c_type, types))
        attributes = "convergent nounwind" if operands else "nounwind memory(none)"
        callee = self._module.declare(symbol, result, types, "spir_func", attributes)
        return self._b.assume(self._b.call(callee, *arguments), defined=True)

    def _joined(self, words: list[Value], width: int = 32) -> Bits:
        top, *rest = (Bits(self._b, Int(32, (word,))) for word in reversed(words))
        return top.above(*rest).resize(width)

    def _variable(self, name: str) -> Bits:
        return self._joined([self._call("BuiltIn" + name, I32)])

    def lane(self) -> Bits:
        return self._variable("SubgroupLocalInvocationId")

    def lane_count(self) -> Bits:
        """Of this sub-group, which may be a partial one."""
        return self._variable("SubgroupSize")

    def sub_group(self) -> Bits:
        return self._variable("SubgroupId")

    def sub_group_count(self) -> Bits:
        return self._variable("NumSubgroups")

    def ballot(self, predicate: Bits) -> Bits:
        """A bit for each active lane in which `predicate` holds. Intel's GPUs have 32 lanes."""
        ty, count = vector_type(4, I32), 4 if self._profile.serves(INTEL_CPU | POCL) else 1
        mask = self._call("GroupNonUniformBallot", ty, Scope.Subgroup, predicate.condition())
        return self._joined([self._b.extract_element(mask, at) for at in range(count)], 32 * count)

    def shuffle(self, x: Bits, lane: Bits) -> Bits:
        """The `x` of `lane`, which must be active."""
        spirv, source = self._profile.spirv, lane.held.top
        if not spirv or spirv.version >= (1, 3):
            name, scope = "GroupNonUniformShuffle", [Scope.Subgroup]
        elif spirv.extensions.allows("SPV_INTEL_subgroups"):
            name, scope = "SubgroupShuffleINTEL", []
        else:
            hint = "pass --spirv-version=1.3 or --spirv-ext=+SPV_INTEL_subgroups"
            raise UnsupportedError("this group operation is made of sub-group shuffles", hint)
        return self._joined([self._call(name, I32, *scope, w, source) for w in _words(x)], x.width)

    def sum_over_work_group(self, x: Bits) -> Bits:
        """Word by word, without carries."""
        operands = Scope.Workgroup, GroupOperation.Reduce
        return self._joined(
            [self._call("GroupIAdd", I32, *operands, w) for w in _words(x)], x.width
        )

    @property
    def has_slots(self) -> bool:
        """Unless the module says that it is OpenCL C, PoCL lets all work-groups share them."""
        return not self._profile.serves(POCL) or self._module.metadata.has("opencl.ocl.version")

    def barrier(self) -> None:
        semantics = MemorySemantics.SequentiallyConsistent | MemorySemantics.WorkgroupMemory
        self._call("ControlBarrier", VOID, Scope.Workgroup, Scope.Workgroup, semantics)

    def _slots(self) -> Value:
        """One variable serves every operation, whichever pass made it."""
        name, definition = (
            "__igc_group_slots",
            f"internal addrspace({_LOCAL}) global {_MEMORY} undef",
        )
        known = self._module.variable(name)
        if not known or not known.text.endswith(definition):
            known = self._module.add_variable(self._module.unused_name(name), definition)
        return Symbol(pointer_type(_LOCAL), "@" + known.name)

    def _addresses(self, slot: Bits, width: int) -> list[Value]:
        start, count = self._slots(), -(-width // 32)
        indices = [(slot + at * SLOTS).held.top for at in range(count)]
        return [self._b.element_pointer(_MEMORY, start, constant(I32, 0), at) for at in indices]

    def write(self, slot: Bits, x: Bits) -> None:
        for word, address in zip(_words(x), self._addresses(slot, x.width), strict=True):
            self._b.store(word, address, 4)

    def read(self, slot: Bits, width: int) -> Bits:
        loads = (self._b.load(I32, address, 4) for address in self._addresses(slot, width))
        return self._joined([self._b.assume(word, defined=True) for word in loads], width)
