"""The one description of where a module is going. Legality, the pipeline, each lowering and the
audits read it."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, Flag, auto
from typing import NamedTuple

from ..ir.types import FLOAT_TYPES

DEFAULT_WIDTHS = (8, 16, 32, 64)
#: How many instructions a driver may add to a module by inlining helpers.
INLINE_BUDGET = 2000
#: How the names of the functions that passes add begin.
HELPER_PREFIX = "__igc_"
#: Longest first, which is the order in which a vector is cut.
LANE_COUNTS = (16, 8, 4, 3, 2)
ALL_FLOATS = frozenset(ty.text for ty in FLOAT_TYPES)
BFLOAT16 = "SPV_KHR_bfloat16"
NO_WRAP = "SPV_KHR_no_integer_wrap_decoration"
DEVICE_GLOBALS = "SPV_INTEL_global_variable_decorations"
#: LLVM knows only the first name, and IGC only the second.
ANY_WIDTH = "SPV_ALTERA_arbitrary_precision_integers"
ANY_WIDTH_TO_DRIVERS = "SPV_INTEL_arbitrary_precision_integers"
#: The number by which a SYCL kernel says that it needs each float.
SYCL_ASPECTS = {"half": 5, "double": 6}


class Consumer(Flag):
    """Who reads the module after us, and so whose faults must be worked around."""

    #: LLVM's SPIR-V back end, in this tool or in `llc`.
    BACK_END = auto()
    #: The Khronos translator, which may be given IR.
    TRANSLATOR = auto()
    #: Intel's compiler for GPUs, in the driver and in `ocloc`.
    IGC = auto()
    INTEL_CPU = auto()
    POCL = auto()
    #: The modules that it links with, which may have been made for other consumers.
    OTHER_MODULES = auto()


BACK_END, TRANSLATOR, IGC, INTEL_CPU, POCL, OTHER_MODULES = Consumer
DRIVERS = IGC | INTEL_CPU | POCL


class Form(Enum):
    #: Text or bitcode, for a tool that may know more than LLVM's back end.
    IR = auto()
    #: SPIR-V that we write, also if that is only to check it or to build a GPU's binary.
    SPIRV = auto()


def _as_in_llvm(extension: str) -> str:
    return ANY_WIDTH if extension == ANY_WIDTH_TO_DRIVERS else extension


class Extensions(NamedTuple):
    """A set of SPIR-V extensions: those that are `named`, or with `everything` all the others."""

    everything: bool = False
    named: frozenset[str] = frozenset()

    @classmethod
    def from_options(cls, entries: Iterable[str]) -> Extensions:
        """Each entry is `+NAME` or `-NAME`, and a later one overrides an earlier."""
        everything, named = False, set[str]()
        for entry in entries:
            name, is_allowed = _as_in_llvm(entry[1:]), entry[0] == "+"
            if name == "all":
                everything, named = is_allowed, set()
            elif is_allowed == everything:
                named.discard(name)
            else:
                named.add(name)
        return cls(everything, frozenset(named))

    def allows(self, name: str) -> bool:
        return (_as_in_llvm(name) in self.named) != self.everything


class Spirv(NamedTuple):
    version: tuple[int, int] = (1, 4)
    extensions: Extensions = Extensions()

    @property
    def floats(self) -> frozenset[str]:
        extended = ["bfloat"] if self.extensions.allows(BFLOAT16) else []
        return frozenset(["half", "float", "double", *extended])

    @property
    def back_end_extensions(self) -> Extensions:
        """With those that the version includes, which LLVM's back end must be told of."""
        if self.version < (1, 4) or self.extensions.everything:
            return self.extensions
        return self.extensions._replace(named=self.extensions.named | {NO_WRAP})


class Profile(NamedTuple):
    #: The integers that may hold other types, narrowest first. The widest is the word.
    widths: tuple[int, ...] = DEFAULT_WIDTHS
    #: Integers that are legal, but never hold another type.
    kept_widths: frozenset[int] = frozenset()
    lane_counts: tuple[int, ...] = LANE_COUNTS
    #: The float types that may remain. The others are softened.
    floats: frozenset[str] = ALL_FLOATS
    #: Whether a vector may hold pointers. One that may not is held lane by lane.
    has_pointer_vectors: bool = True
    #: None unless the module is bound for SPIR-V.
    spirv: Spirv | None = None
    form: Form = Form.IR
    consumers: Consumer = ~Consumer(0)
    #: Whether what cannot be rewritten stays, with a warning, for a consumer to try.
    keeps_unsupported: bool = False
    inline_budget: int = INLINE_BUDGET

    @property
    def is_written_as_spirv(self) -> bool:
        return self.form is Form.SPIRV

    @property
    def is_open_ended(self) -> bool:
        """Whether a tool and a device that we do not know may come next."""
        return self.form is Form.IR and DRIVERS in self.consumers

    def serves(self, any_of: Consumer) -> bool:
        return bool(self.consumers & any_of)

    @property
    def legal_widths(self) -> frozenset[int]:
        return self.kept_widths.union(self.widths, [1])

    def keeping(self, widths: Iterable[int]) -> Profile:
        return self._replace(kept_widths=self.kept_widths.union(widths))

    def limited_to(self, floats: Iterable[str]) -> Profile:
        """`float` always stays."""
        return self._replace(floats=self.floats & {"float", *floats})
