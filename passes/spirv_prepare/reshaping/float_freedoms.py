"""The back end grants a driver more freedom with floats than the IR did."""

from __future__ import annotations

from legalize.ir.instructions import FAST_MATH_FLAGS, Call, Instruction
from legalize.ir.module import Module, symbols_in
from legalize.ir.symbols import Function
from legalize.ir.types import I32, PTR
from legalize.ir.values import Attribute, Symbol, constant, has_attribute
from legalize.target.spirv_numbers import ExecutionMode

_MODES = "spirv.ExecutionMode"
_ON_CONTRACTION = (ExecutionMode.ContractionOff, ExecutionMode.FPFastMathDefault)


def drop_flags(function: Function, i: Instruction, *doomed: str) -> None:
    """Takes some fast-math flags off an instruction."""
    given = [a.name for a in i.prefix] if isinstance(i, Call) else i.flags
    granted = FAST_MATH_FLAGS - {"fast"} if "fast" in given else FAST_MATH_FLAGS.intersection(given)
    if granted.isdisjoint(doomed):
        return
    left = sorted(granted.difference(doomed))
    if isinstance(i, Call):
        others = (a for a in i.prefix if a.name not in FAST_MATH_FLAGS)
        i.prefix = (*map(Attribute.keyword, left), *others)
    else:
        i.flags = (*left, *(flag for flag in i.flags if flag not in FAST_MATH_FLAGS))
    function.changed = True


def drop_lone_reassociation(function: Function) -> None:
    """The back end writes `reassoc` as `Fast`, which implies every other flag. LLVM prints `fast`
    where that is meant."""
    for i in function.instructions():
        if "reassoc" in i.flags or (type(i) is Call and has_attribute(i.prefix, "reassoc")):
            drop_flags(function, i, "reassoc")


def keep_contraction_off(module: Module) -> None:
    """A driver may fuse a product and a sum unless the kernel forbids it. The back end sees to
    that only in a module that lists no execution mode at all."""
    metadata = module.metadata
    if not metadata.has(_MODES) or metadata.has("opencl.enable.FP_CONTRACT"):
        return
    modes = metadata.named(_MODES)
    settled = {
        name
        for node in modes
        if any(mode in _ON_CONTRACTION for mode in metadata.integers(node)[:1])
        for name in symbols_in(metadata.body(node))
    }
    off = constant(I32, ExecutionMode.ContractionOff)
    kernels = (f for f in module.functions if f.is_kernel and not f.is_declaration)
    added = [
        metadata.add_tuple(Symbol(PTR, "@" + k.name), off) for k in kernels if k.name not in settled
    ]
    if added:
        metadata.set_named(_MODES, [*modes, *added])
