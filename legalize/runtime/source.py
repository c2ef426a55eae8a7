"""Compiles an application's OpenCL C as its driver would, if the device had `double`."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from pathlib import Path

from ..frontends import opencl_c
from ..support.diagnostics import Diagnostic, InputError
from . import triage
from .build_options import BuildOptions
from .device import Device
from .protocol import Request
from .settings import Settings

_LINE_MARKER = re.compile(rb'^# \d+ "(.*)"((?: \d)*)\n', re.M)
_ENTERED, _OF_THE_SYSTEM = b" 1", b" 3"
#: With one of these, the same files may give another program.
_UNREPEATABLE = re.compile(rb"__has_(?:include|embed)|#\s*embed|__DATE__|__TIME")
#: Only clang's slower header declares Intel's builtins.
_WHOLE_HEADER = "-cl-no-stdinc", "-include", "opencl-c.h"


class Source:
    def __init__(self, request: Request, settings: Settings, scratch: Path) -> None:
        """Raises a `LegalizeError`."""
        self._request, self._scratch, self._seconds = request, scratch, settings.timeout
        self._device, self._clang = (
            Device.common_to(request),
            settings.clang or opencl_c.installed(),
        )
        self.options = BuildOptions.parse(request.options)
        self._write_headers()
        self._tokens, self._files = self._preprocessed(with_double=True)

    def _write_headers(self) -> None:
        for name, text in self._request.headers.items():
            path = Path(os.path.normpath(self._scratch / os.fsdecode(name)))
            if self._scratch not in path.parents:
                message = f"the name of the header {os.fsdecode(name)!r} leads out of its folder"
                raise InputError(Diagnostic(message, hint="name it without .. or a leading /"))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)

    def _flags(self, with_double: bool) -> list[str]:
        has_features = self.options.standard in ("cl3.0", "clc++2021")
        return [
            *self._device.clang_flags(has_features, with_double),
            *("-nostdlibinc", "-cl-kernel-arg-info", f"-I{self._scratch}"),
            *self._hiding_namesakes(),
            *self.options.for_clang,
        ]

    def _hiding_namesakes(self) -> Iterator[str]:
        """Embedded headers come first in OpenCL, but clang starts in the application's folder."""
        for name in filter(os.path.isfile, map(os.fsdecode, self._request.headers)):
            yield from ("-Xclang", "-remap-file", "-Xclang", f"./{name};{self._scratch / name}")

    @property
    def _language(self) -> str:
        return "clcpp" if "++" in self.options.standard else "cl"

    def _preprocessed(self, with_double: bool) -> tuple[bytes, list[str]]:
        """What the application wrote, without clang's own header, and the files that it is in."""
        how = self._language, [*self._flags(with_double), "-w"], self._clang, self._seconds
        _, *pieces = _LINE_MARKER.split(opencl_c.preprocessed(self._request.code, *how))
        tokens, files = [], []
        for name, flags, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            path = os.fsdecode(codecs.escape_decode(name)[0])
            if not (_OF_THE_SYSTEM in flags and path.endswith("/opencl-c-base.h")):
                tokens.append(text)
                files += [path] * (_ENTERED in flags and not path.startswith("<"))
        return b"".join(tokens), files

    def needs_nothing(self) -> bool:
        """Whether the driver, whose macros deny `double`, would compile the same program."""
        if not triage.has_no_double(self._tokens, self._request.kind == "part"):
            return False
        try:
            return self._preprocessed(with_double=False)[0].split() == self._tokens.split()
        except InputError:
            return False

    def bitcode(self) -> tuple[bytes, list[Diagnostic]]:
        """With clang's warnings. Raises `InputError`."""
        flags = self._flags(with_double=True)
        flags[:0] = _WHOLE_HEADER if re.search(rb"\bintel_(?!reqd)", self._tokens) else ()
        how = self._language, flags, self._clang, self._seconds
        return opencl_c.compiled(self._request.code, "", *how)

    def dependencies(self) -> list[str] | None:
        """The files that were read, and each place where a new one would be found first. None if
        they do not decide the result."""
        read = [path for path in self._files if self._scratch not in Path(path).parents]
        texts = [self._request.code, self._request.options, *self._request.headers.values()]
        # Source that was preprocessed elsewhere has markers of its own.
        texts += [Path(path).read_bytes() for path in filter(os.path.isfile, read)]
        if any(map(_UNREPEATABLE.search, texts)):
            return None
        folders = {".", *self.options.include_folders, *map(os.path.dirname, read)}
        starts = [os.path.join(folder, "") for folder in folders]
        names = {path.removeprefix(x) for path in read for x in starts if path.startswith(x)}
        return sorted({*read, *(start + name for start in starts for name in names)})
