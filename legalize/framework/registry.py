"""Finds passes by name, and reads pipelines such as `a,b<option=value;flag>`."""

from __future__ import annotations

import importlib
import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from ..support.diagnostics import Diagnostic, UsageError, nearest
from .pass_manager import Pass

ENTRY_POINT_GROUP = "igc_legalize.passes"
_BUILT_IN = {
    "type-legalizer": "type_legalizer:TypeLegalizer",
    "soften-floats": "soft_float:SoftenFloats",
    "lower-small-floats": "small_floats:LowerSmallFloats",
    "spirv-prepare": "spirv_prepare:SpirvPrepare",
    "lower-gather-scatter": "gather_scatter:LowerGatherScatter",
    "flatten-block-access": "block_access:FlattenBlockAccess",
    "lower-buffer-rsrc": "buffer_rsrc:LowerBufferRsrc",
    "legalize-coop-matrix": "coop_matrix:LegalizeCoopMatrix",
    "expand-intrinsics": "expand_intrinsics:ExpandIntrinsics",
    "drop-freeze": "drop_freeze:DropFreeze",
}
#: Its result is wrong as IR, so no pipeline can name it.
LAST_PASS = "spirv-finish", "spirv_prepare.finish:SpirvFinish"
#: It must follow the passes that add helpers, so the plan places it.
INLINING_PASS = "limit-inlining", "inlining:LimitInlining"
_STEP = r"\s*([\w.-]+)\s*(?:<([^<>]*)>)?\s*"


def load_ours(place: str) -> type[Pass]:
    module, _, name = place.partition(":")
    found: type[Pass] = getattr(importlib.import_module("legalize.passes." + module), name)
    return found


def load_those_for_spirv() -> None:
    for name in ("type-legalizer", "soften-floats", "spirv-prepare"):
        load_ours(_BUILT_IN[name])
    for _, place in (INLINING_PASS, LAST_PASS):
        load_ours(place)


def is_ours(candidate: Pass) -> bool:
    return type(candidate).__module__.startswith("legalize.passes.")


def _load_plugin(path: str) -> Iterator[type[Pass]]:
    """The named passes that a Python file defines."""
    from importlib.machinery import SourceFileLoader
    from importlib.util import module_from_spec, spec_from_loader

    name = f"igc_legalize_plugin_{path.encode().hex()}"
    loader = SourceFileLoader(name, path)
    spec = spec_from_loader(name, loader)
    assert spec
    plugin = sys.modules[name] = module_from_spec(spec)
    try:
        loader.exec_module(plugin)
    except Exception as error:
        raise UsageError(
            Diagnostic(f"cannot load {path!r}: {type(error).__name__}: {error}")
        ) from None
    found = [
        value
        for value in vars(plugin).values()
        if isinstance(value, type)
        and issubclass(value, Pass)
        and value.__module__ == name
        and value.name
    ]
    if not found:
        raise UsageError(Diagnostic(f"{path!r} defines no subclass of Pass with a `name`"))
    yield from found


class Registry:
    def __init__(self, plugins: Sequence[str] = ()) -> None:
        self._loaded: dict[str, type[Pass]] = {}
        for path in plugins:
            for found in _load_plugin(path):
                if found.name in _BUILT_IN or found.name in self._loaded:
                    raise UsageError(Diagnostic(f"{path!r} defines {found.name}, which is taken"))
                self._loaded[found.name] = found

    @staticmethod
    def _installed() -> dict[str, Any]:
        """Slow, so it is asked only for a name that is not otherwise known."""
        from importlib.metadata import entry_points

        return {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}

    def names(self) -> list[str]:
        return list({**_BUILT_IN, **self._loaded, **self._installed()})

    def find(self, name: str) -> type[Pass]:
        if name in self._loaded:
            return self._loaded[name]
        found: Any
        if name in _BUILT_IN:
            found = load_ours(_BUILT_IN[name])
        elif entry := self._installed().get(name):
            try:
                found = entry.load()
            except Exception as error:
                raise UsageError(Diagnostic(f"cannot load the pass {name}: {error}")) from None
        else:
            hint = nearest(name, self.names(), "--list-passes shows what there is")
            raise UsageError(Diagnostic(f"unknown pass {name!r}", hint=hint))
        if not (isinstance(found, type) and issubclass(found, Pass)):
            raise UsageError(Diagnostic(f"the pass {name} is not a subclass of Pass"))
        return found

    def pipeline(self, text: str) -> list[tuple[str, Pass]]:
        if text.strip() and not re.fullmatch(rf"{_STEP}(?:,{_STEP})*", text):
            hint = "write it as name,name<option=value;flag>"
            raise UsageError(Diagnostic(f"cannot read the pipeline {text!r}", hint=hint))
        return [(name, self._configured(name, given)) for name, given in re.findall(_STEP, text)]

    def _configured(self, name: str, given: str) -> Pass:
        found, chosen = self.find(name), dict[str, object]()
        defaults = options_of(found)
        for entry in filter(None, map(str.strip, re.split("[;,]", given))):
            option, _, text = entry.partition("=")
            if option not in defaults:
                hint = nearest(
                    option, defaults, f"its options are: {', '.join(defaults) or 'none'}"
                )
                raise UsageError(Diagnostic(f"{name} has no option {option!r}", hint=hint))
            try:
                chosen[option] = _option_value(text, chosen.get(option, defaults[option]))
            except (ValueError, KeyError):
                raise UsageError(Diagnostic(f"{name} cannot take {entry!r}")) from None
        try:
            return found(**{option.replace("-", "_"): value for option, value in chosen.items()})
        except ValueError as error:
            raise UsageError(Diagnostic(f"{name}: {error}")) from None


def options_of(found: type[Pass]) -> dict[str, object]:
    """A pass's options are the parameters of its `__init__` that have defaults."""
    initializer: Any = found.__init__
    if not hasattr(initializer, "__code__"):
        return {}
    positional = initializer.__code__.co_varnames[: initializer.__code__.co_argcount]
    defaults = dict(zip(positional[::-1], (initializer.__defaults__ or ())[::-1], strict=False))
    defaults |= initializer.__kwdefaults__ or {}
    return {name.replace("_", "-"): value for name, value in defaults.items()}


def _option_value(text: str, current: object) -> object:
    """The default's type is the option's. A tuple collects integers."""
    if isinstance(current, bool):
        return {"": True, "true": True, "1": True, "false": False, "0": False}[text]
    if isinstance(current, tuple):
        return (*current, int(text))
    return int(text) if isinstance(current, int) else text
