"""Answers a request that the cache cannot."""

from __future__ import annotations

import math
import os
import signal
from collections.abc import Sequence
from functools import partial

from ..driver import launch
from ..driver.options import Options
from ..frontends.entries import keep_only
from ..ir.values import unquoted
from ..support.diagnostics import IN_SOFTWARE, Diagnostic, InputError, format_all
from ..support.isolation import ChildDiedError, forked
from ..toolchain import tools
from ..toolchain.loading import load
from . import cache, kernel_facts
from .device import Device
from .protocol import Reply, Request
from .settings import Settings
from .source import Source

NAME_IN_A_LOG = "igc-run"

#: With None, the reply may not be used again.
Answer = tuple[Reply, cache.Dependencies | None]


def log_of(diagnostics: Sequence[Diagnostic]) -> bytes:
    """The user has asked for software, and some applications complain of any log."""
    said = format_all((d for d in diagnostics if IN_SOFTWARE not in d.message), NAME_IN_A_LOG)
    said = said.replace("with --tool-timeout", "with igc-run --timeout")
    return (said and said + "\n").encode(errors="replace").replace(b"\0", b"")


def rewritten(request: Request, settings: Settings) -> Answer:
    """Raises a `LegalizeError`."""
    options = Device.common_to(request).options(settings.mcpu)
    options = options._replace(translator=settings.translator, tool_timeout=settings.timeout)
    if request.kind == "il":
        return _in_a_child(partial(_from_spirv, request.code, options), settings.timeout), {}
    with tools.scratch_folder() as scratch:
        source = Source(request, settings, scratch)
        files = source.dependencies()
        before, reply = cache.digests(files or ()), Reply()
        if not source.needs_nothing():
            work = partial(_from_bitcode, *source.bitcode(), options, request.kind == "source")
            for_the_driver = os.fsencode(" ".join(source.options.for_the_driver))
            reply = _in_a_child(work, settings.timeout)._replace(options=for_the_driver)
    # A header may have been edited meanwhile.
    return reply, before if files is not None and cache.digests(files) == before else None


def _in_a_child(work: partial[Reply], seconds: float) -> Reply:
    def for_a_limited_time() -> Reply:
        signal.alarm(math.ceil(seconds))
        return work()

    launch.load(with_passes=True)
    try:
        return forked(for_a_limited_time)
    except ChildDiedError as death:
        if str(death) != signal.strsignal(signal.SIGALRM):
            raise launch.died(death) from None
    message = f"the program was not rewritten in {seconds:g} seconds"
    raise InputError(Diagnostic(message, hint="allow more with igc-run --timeout"))


def _from_spirv(spirv: bytes, options: Options) -> Reply:
    result = launch.run(spirv, options)
    return Reply(module=result.output, log=log_of(result.diagnostics))


def _from_bitcode(
    bitcode: bytes, warnings: list[Diagnostic], options: Options, is_whole: bool
) -> Reply:
    module = load(bitcode).module
    kernels = [f for f in module.functions if f.is_kernel and not f.is_declaration]
    if is_whole and kernels:  # clang also exports each function, and a copy of each kernel
        keep_only(module, [os.fsdecode(unquoted(kernel.name)) for kernel in kernels])
    result = launch.run(module.format(), options)
    log = log_of([*warnings, *result.diagnostics])
    return Reply(module=result.output, log=log, kernel_facts=kernel_facts.table(module))
