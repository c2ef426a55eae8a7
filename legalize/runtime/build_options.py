"""Parts the options of `clBuildProgram` between clang and the driver."""

from __future__ import annotations

import os
import shlex
from typing import NamedTuple

from ..support.diagnostics import Diagnostic, UsageError

_WITH_A_VALUE = "-include", "-D", "-U", "-I"
_ONLY_FOR_CLANG = "-w", "-Werror", "-cl-single-precision-constant", "-cl-strict-aliasing"
#: clang gets no others, since some of its options run programs or write files.
_FOR_BOTH = """-g -cl-opt-disable -cl-kernel-arg-info -cl-mad-enable -cl-no-signed-zeros
-cl-finite-math-only -cl-unsafe-math-optimizations -cl-fast-relaxed-math -cl-denorms-are-zero
-cl-fp32-correctly-rounded-divide-sqrt -cl-uniform-work-group-size""".split()
_STANDARD = "-cl-std="


class BuildOptions(NamedTuple):
    for_clang: list[str]
    #: The driver is the one to refuse what neither knows.
    for_the_driver: list[str]
    include_folders: list[str]
    #: In lower case, such as `cl3.0`.
    standard: str

    @staticmethod
    def parse(text: bytes) -> BuildOptions:
        """Raises `UsageError`."""
        splitter = shlex.shlex(os.fsdecode(text), posix=True)
        splitter.whitespace_split, splitter.commenters, splitter.quotes = True, "", '"'
        try:
            words = iter(list(splitter))
        except ValueError as error:
            raise UsageError(Diagnostic(f"cannot read the build options: {error}")) from None
        clang, driver, folders, standard = [], [], [], "cl1.2"
        for word in words:
            if flag := next((x for x in _WITH_A_VALUE if word.startswith(x)), None):
                if not (value := word.removeprefix(flag) or next(words, "")):
                    raise UsageError(Diagnostic(f"the build option {flag} needs a value"))
                # Apart, a value such as `@file` would be read as more options.
                clang.append(f"--include={value}" if flag == "-include" else flag + value)
                folders += [value] * (flag == "-I")
                continue
            if word.startswith(_STANDARD):
                standard = word.removeprefix(_STANDARD).lower()
            if word in _ONLY_FOR_CLANG or word in _FOR_BOTH or word.startswith(_STANDARD):
                clang.append(word)
            if word not in _ONLY_FOR_CLANG:
                driver.append(f'"{word}"' if " " in word else word)
        return BuildOptions(clang, driver, folders, standard)
