"""The list of passes for one run. It is complete before any of them starts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..framework.pass_manager import Pass
from ..framework.registry import INLINING_PASS, LAST_PASS, Registry, load_ours
from ..ir.module import Module
from ..target.profile import HELPER_PREFIX, TRANSLATOR, Profile
from ..target.scan import may_need_softening


class Step(NamedTuple):
    name: str
    load: Callable[[], Pass]
    #: Start-up counts, so a pass is not even imported if this rules out any work.
    has_work: Callable[[Module, Profile], bool] = lambda module, profile: True
    retarget: Callable[[Profile], Profile] = lambda profile: profile
    legalizes: bool = False


def plan(
    chosen: list[tuple[str, Pass]] | None, registry: Registry, profile: Profile, llvm_version: int
) -> list[Step]:
    """`chosen` are those of `-passes=`. If we write SPIR-V, the last step is `spirv-finish`."""
    steps = [_step(*pair) for pair in chosen or ()]
    if chosen is None or profile.is_written_as_spirv:
        steps = _ending_legal(steps, registry, profile)
    if llvm_version < 22:
        steps.append(_named(registry, f"expand-intrinsics<llvm-version={llvm_version}>"))
    if llvm_version < 17 and profile.spirv and profile.serves(TRANSLATOR):
        steps.append(_named(registry, "drop-freeze"))
    if profile.is_written_as_spirv:
        name, place = LAST_PASS
        steps.append(Step(name, load_ours(place)))
    return list(_with_softening(steps, registry))


def _step(name: str, made: Pass) -> Step:
    return Step(name, lambda: made, retarget=made.retarget, legalizes=made.legalizes)


def _named(registry: Registry, text: str) -> Step:
    return _step(*registry.pipeline(text)[0])


def _has_masked_accesses(module: Module, profile: Profile) -> bool:
    """A call that a pass has made has no declaration yet."""
    is_declared = any(name.startswith("masked.") for name in module.declared_intrinsics())
    return is_declared or any(function.changed for function in module.functions)


def _has_small_floats(module: Module, profile: Profile) -> bool:
    return any("__builtin_spirv_" in function.name for function in module.functions)


def _has_new_helpers(module: Module, profile: Profile) -> bool:
    return any(f.changed and f.name.startswith(HELPER_PREFIX) for f in module.functions)


def _limiting_inlining() -> Step:
    name, place = INLINING_PASS
    return Step(name, lambda: load_ours(place)(), _has_new_helpers)


def _ending_legal(steps: list[Step], registry: Registry, profile: Profile) -> list[Step]:
    """Any pass may make illegal code, so ours count only where the user has put them last."""
    steps = list(steps)

    def last(name: str) -> Step:
        return steps.pop() if steps and steps[-1].name == name else _named(registry, name)

    preparation = [_limiting_inlining(), last("spirv-prepare")] if profile.spirv else []
    legalizer = last("type-legalizer")
    text = f"lower-gather-scatter<{'any-address' if profile.spirv else 'only-illegal'}>"
    masks = Step(
        "lower-gather-scatter",
        lambda: _named(registry, text).load(),
        _has_masked_accesses,
        legalizer.retarget,
    )
    return [*steps, masks, legalizer, *preparation]


def _with_softening(steps: list[Step], registry: Registry) -> Iterator[Step]:
    """These go ahead of each legalizer, whose options say which floats are legal."""
    small, soft = "lower-small-floats", "soften-floats"
    for step in steps:
        if step.legalizes:
            yield Step(small, lambda: registry.find(small)(), _has_small_floats, step.retarget)
            yield Step(soft, lambda: registry.find(soft)(), may_need_softening, step.retarget)
        yield step
