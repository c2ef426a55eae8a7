"""Everything that a run can be asked for, whether by the command or through the API."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..ir.types import FLOAT_TYPES
from ..support.diagnostics import Diagnostic, UsageError
from ..target.devices import DEVICES, Features, common_features, gpus, hint_for
from ..target.extensions import FLOORS, narrowed, spelt
from ..target.profile import (
    ALL_FLOATS,
    DEFAULT_WIDTHS,
    DRIVERS,
    INLINE_BUDGET,
    TRANSLATOR,
    Consumer,
    Extensions,
    Form,
    Profile,
    Spirv,
)

if TYPE_CHECKING:
    from ..ir.module import Module

WIDTH_SETS = (DEFAULT_WIDTHS, (8, 16, 32))
FORMATS = {"ll": ".ll", "bc": ".bc", "spirv": ".spv", "native": ".bin"}
LANGUAGES = ("cl", "clcpp")
LLVM_VERSIONS = range(15, 23)
TOOL_TIMEOUT = 600
SPIRV_VERSIONS = [f"1.{minor}" for minor in range(7)]


class Options(NamedTuple):
    #: As after `-passes=`; None picks the default pipeline for the module.
    passes: str | None = None
    plugins: Sequence[str] = ()
    widths: Sequence[int] = DEFAULT_WIDTHS
    kept_widths: Sequence[int] = ()
    #: None leaves every float type that the output format has.
    floats: Sequence[str] | None = None
    unsupported: str = "error"
    inline_budget: int = INLINE_BUDGET
    emit: str = "ll"
    llvm_version: int | None = None
    spirv_version: str | None = None
    spirv_extensions: Sequence[str] = ()
    #: None validates whatever SPIR-V is made, if there is a validator.
    validate: bool | None = None
    #: The devices whose profile applies.
    mcpu: Sequence[str] = ()
    #: The same, and `ocloc` builds the result for each.
    devices: Sequence[str] = ()
    #: Whether the result has `ocloc`'s binary beside its own format.
    keeps_native: bool = False
    #: As for `clBuildProgram`.
    ocloc_options: str = ""
    check: bool = False
    verify_each: bool = False
    #: For each run of an outside tool, in seconds.
    tool_timeout: float = TOOL_TIMEOUT
    #: Where the input is; empty if it is in no file.
    path: str = ""
    #: One of `LANGUAGES`; empty goes by the content and the name.
    language: str = ""
    #: These two are empty for one that is installed.
    clang: str = ""
    translator: str = ""
    clang_options: Sequence[str] = ()
    #: If there are any, the functions to keep.
    entries: Sequence[str] = ()
    #: Whether a compiler has just made the SPIR-V, so that nobody counts on getting its bytes back.
    is_in_a_build: bool = False
    # These write to standard error as the run goes.
    explain: bool = False
    print_after_all: bool = False
    time_passes: bool = False

    @property
    def makes_spirv(self) -> bool:
        return self.emit == "spirv" or bool(self.validate or self.devices or self.makes_native)

    @property
    def makes_native(self) -> bool:
        return self.emit == "native" or self.keeps_native

    @property
    def built_for(self) -> Sequence[str]:
        return gpus(self.devices) or gpus(self.mcpu if self.makes_native else ())

    @property
    def _features(self) -> Features | None:
        names = [*self.mcpu, *self.devices]
        return common_features(names) if names else None

    def profile(self, module: Module) -> Profile:
        """Where `module` is going."""
        from ..target.scan import passes_pointer_vectors  # only the child process loads the IR

        is_bound = self.makes_spirv or module.triple.startswith("spir")
        spirv = self._spirv() if is_bound else None
        widths, kept = tuple(sorted(set(self.widths))), frozenset(self.kept_widths)
        # In text, a vector of pointers that crosses a call is part of the ABI.
        has_pointer_vectors = not (
            spirv and (self.makes_spirv or not passes_pointer_vectors(module))
        )
        profile = Profile(
            widths,
            kept,
            has_pointer_vectors=has_pointer_vectors,
            spirv=spirv,
            form=Form.SPIRV if self.makes_spirv else Form.IR,
            consumers=self._consumers(),
            keeps_unsupported=self.unsupported == "keep",
            inline_budget=self.inline_budget,
        )
        if spirv and self.makes_spirv:
            profile = profile.limited_to(spirv.floats)
        if self.floats is not None:
            return profile.limited_to(self.floats)
        if features := self._features:  # an extension that the user allows counts too
            return profile.limited_to(features.floats | self._spirv().floats & {"bfloat"})
        return profile

    def _consumers(self) -> Consumer:
        consumers = ~DRIVERS | (self._features.driver if self._features else DRIVERS)
        return consumers if self.emit in ("ll", "bc") else consumers & ~TRANSLATOR

    def _spirv(self) -> Spirv:
        spirv, entries = Spirv(), narrowed(self.spirv_extensions)
        if features := self._features:
            spirv = Spirv(features.spirv_version)
            if not self.llvm_version:  # an older translator has other extensions
                entries = [*("+" + name for name in features.extensions), *entries]
        spirv = spirv._replace(extensions=Extensions.from_options(entries))
        if self.spirv_version:
            major, minor = map(int, self.spirv_version.split("."))
            spirv = spirv._replace(version=(major, minor))
        return spirv

    def verify(self) -> None:
        """Raises `UsageError`."""
        sets = " and ".join(",".join(map(str, widths)) for widths in WIDTH_SETS)
        floats = ", ".join(map(str, FLOAT_TYPES))
        extensions = (e[:1] in ("+", "-") and e[1:].isidentifier() for e in self.spirv_extensions)
        for holds, rule in (
            (tuple(sorted(set(self.widths))) in WIDTH_SETS, f"the supported sets are {sets}"),
            (all(width > 0 for width in self.kept_widths), "a width is at least one bit"),
            (ALL_FLOATS.issuperset(self.floats or ()), f"the float types are {floats}"),
            (self.unsupported in ("error", "keep"), "unsupported is either error or keep"),
            (self.inline_budget >= 0, "the inline budget is at least 0"),
            (self.emit in FORMATS, f"the formats are {', '.join(FORMATS)}"),
            (self.llvm_version in (None, *LLVM_VERSIONS), "the LLVM version is from 15 to 22"),
            (not self.llvm_version or self.emit == "ll", "an LLVM version applies only to text"),
            (self.spirv_version in (None, *SPIRV_VERSIONS), "the SPIR-V version is 1.0 to 1.6"),
            (0 < self.tool_timeout < 1e6, "the time limit is above 0 and below a million seconds"),
            (self.language in ("", *LANGUAGES), f"the languages are {', '.join(LANGUAGES)}"),
            (all(extensions), "an extension is given as +NAME or -NAME"),
        ):
            if not holds:
                raise UsageError(Diagnostic(rule))
        if self.makes_native and not self.built_for:
            raise UsageError(Diagnostic("a native binary needs a GPU", hint="pass --device=dg2"))
        if self.ocloc_options and not self.built_for:
            hint = "pass --device=dg2, or give them to clBuildProgram"
            raise UsageError(
                Diagnostic("there are options for ocloc, but it is not run", hint=hint)
            )
        for name in self.mcpu:
            if name.lower() not in DEVICES:
                raise UsageError(Diagnostic(f"unknown device {name!r}", hint=hint_for(name)))
        version, allowed = self._spirv()
        for name, floor in FLOORS.items():
            if floor > version and "+" + name in self.spirv_extensions and allowed.allows(name):
                message = f"{name} needs SPIR-V {spelt(floor)}, and the output is {spelt(version)}"
                hint = f"pass --spirv-version={spelt(floor)}, or leave the extension out"
                raise UsageError(Diagnostic(message, hint=hint))


def language_by_name(path: str) -> str:
    """Empty unless it is the name of a source file."""
    extension = os.path.splitext(path)[1][1:].lower()
    return extension if extension in LANGUAGES else ""


def listed(text: str) -> list[str]:
    """Within an `opt` pipeline a comma would end the pass, so a plus sign parts names too."""
    return [name for entry in text.replace("+", ",").split(",") if (name := entry.strip())]
