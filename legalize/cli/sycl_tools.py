"""Stand-ins for two tools of `icpx -fsycl`, which looks for them in a folder named with `-B`.

Each runs the real tool, and then changes what it wrote. `llvm-spirv`'s module is legalized, and
`sycl-post-link`'s list of needs loses the floats that now run in software.
"""

from __future__ import annotations

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ..driver.options import Options
from ..frontends.sycl_properties import aspects_in, with_aspects
from ..ir.module import Module
from ..support.diagnostics import (
    IN_SOFTWARE,
    Diagnostic,
    InputError,
    LegalizeError,
    UsageError,
    format_all,
)
from ..target.profile import SYCL_ASPECTS
from .job import Job, write

_SETTINGS = "igc-legalize.json"
#: The build's folder is taken off the path, since it may hold anything.
_START = f"import sys; del sys.path[0]; import {__name__} as tools; sys.exit(tools.main())"


def write_stand_ins(folder: str, options: Options, hides_warnings: bool) -> None:
    """Raises a `LegalizeError`."""
    if not (options.mcpu or options.devices or options.floats is not None):
        raise UsageError(Diagnostic("--sycl-tools needs a device", hint="pass --mcpu=dg2"))
    options = options._replace(
        emit="spirv",
        plugins=list(map(os.path.abspath, options.plugins)),
        translator=options.translator
        and os.path.abspath(shutil.which(options.translator) or options.translator),
        is_in_a_build=True,
    )
    options.verify()
    settings = {"options": options._asdict(), "hides_warnings": hides_warnings}
    script = f'#!/bin/sh\nexec {shlex.join([sys.executable, "-c", _START])} "$0" "$@"\n'
    try:
        os.makedirs(folder, exist_ok=True)
        write(os.path.join(folder, _SETTINGS), json.dumps(settings, indent=2).encode())
        for name in _STEPS:
            write(path := os.path.join(folder, name), os.fsencode(script))
            os.chmod(path, 0o755)
    except OSError as error:
        raise InputError(Diagnostic(f"cannot write to {folder!r}: {error.strerror}")) from None


def _real_tool(name: str) -> str:
    """It lies beside the program that has called its stand-in."""
    caller = os.path.dirname(os.path.realpath(f"/proc/{os.getppid()}/exe"))
    if found := shutil.which(name, path=caller):
        return found
    hint = "this is a stand-in for icpx to run: pass its folder to icpx with -B"
    raise InputError(Diagnostic(f"there is no {name} in {caller}", hint=hint))


def _outputs(arguments: Sequence[str]) -> list[str]:
    return [arguments[at + 1] for at, word in enumerate(arguments[:-1]) if word == "-o"]


def _legalize_the_module(job: Job, real: str, arguments: Sequence[str]) -> int:
    if "-r" in arguments:  # which makes IR
        return 0
    (module,) = _outputs(arguments)
    options = job.options._replace(translator=job.options.translator or real)
    status, said = job._replace(input=module, output=module, options=options).run()
    if said:
        print(said, file=sys.stderr)
    return status


def _drop_softened_aspects(job: Job, real: str, arguments: Sequence[str]) -> int:
    """This runs once for a whole program, and so is the one to speak of software."""
    legal = job.options.profile(Module("")).floats
    softened = {aspect: name for name, aspect in SYCL_ASPECTS.items() if name not in legal}
    used = set[int]()
    for table in _outputs(arguments):
        heading, *rows = Path(table).read_text().splitlines()
        column = heading.strip("[]").split("|").index("Properties")
        for path in (Path(row.split("|")[column]) for row in rows):
            aspects = aspects_in(properties := path.read_text())
            used.update(aspects)
            path.write_text(with_aspects(properties, [x for x in aspects if x not in softened]))
    if (names := [softened[x] for x in softened if x in used]) and not job.hides_warnings:
        said = Diagnostic(f"{' and '.join(names)} {IN_SOFTWARE}", "warning")
        print(said.format("igc-legalize"), file=sys.stderr)
    return 0


_STEPS = {"llvm-spirv": _legalize_the_module, "sycl-post-link": _drop_softened_aspects}


def main() -> int:
    stand_in, arguments = Path(sys.argv[1]), sys.argv[2:]
    settings = json.loads(stand_in.with_name(_SETTINGS).read_text())
    job = Job("", "", Options(**settings["options"]), hides_warnings=settings["hides_warnings"])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        real = _real_tool(stand_in.name)
        status = subprocess.run([real, *arguments], check=False).returncode
        return abs(status) or _STEPS[stand_in.name](job, real, arguments)
    except LegalizeError as error:
        print(format_all(error.diagnostics, "igc-legalize"), file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
