"""Answers the layer's requests until the application has gone.

It imports LLVM only for the first request that neither a glance nor the cache can answer.
"""

from __future__ import annotations

import os
import time
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from itertools import chain

from ..frontends import tool_paths
from ..support.diagnostics import InternalError, LegalizeError, UsageError
from . import reports, triage
from .cache import Cache
from .device import Device
from .protocol import Reply, Request, Verdict
from .settings import Settings


def _tools(settings: Settings) -> str:
    """The size and time of each file that decides a result, which any new version changes."""
    paths = [settings.clang or tool_paths.clang(), settings.translator or tool_paths.translator()]
    for package in ("legalize", "legalize.passes"):
        spec = find_spec(package)
        for top in (spec and spec.submodule_search_locations) or ():
            for folder, inner, names in os.walk(top):
                inner[:] = (name for name in inner if name != "__pycache__")
                paths += (os.path.join(folder, name) for name in names)
    paths += [spec.origin for spec in map(find_spec, ("llvmlite", "gmpy2")) if spec]
    found = ((path, os.stat(path)) for path in paths if path and os.path.exists(path))
    return repr(sorted((path, stat.st_size, stat.st_mtime_ns) for path, stat in found))


class _Worker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._cache = Cache(settings.cache, settings.cache_megabytes) if settings.cache else None
        self._tools = _tools(settings)
        self._common = sha256(repr([self._tools, settings.mcpu]).encode())

    def _key(self, request: Request) -> str:
        """The folder is no part of it: an entry names the files that it depends on."""
        digest = self._common.copy()
        digest.update(repr([Device.common_to(request), request.kind, request.options]).encode())
        for text in (request.code, *chain(*request.headers.items())):
            digest.update(len(text).to_bytes(8, "little") + text)
        return digest.hexdigest()

    def answer(self, request: Request) -> Reply:
        start, is_cached = time.perf_counter(), False
        try:
            reply, is_cached = self._reply(request)
        except Exception as error:
            from .rewriting import log_of

            known = (
                error if isinstance(error, LegalizeError) else InternalError.because(repr(error))
            )
            verdict = Verdict.INVALID_OPTIONS if isinstance(error, UsageError) else Verdict.FAILED
            reply = Reply(verdict, log=log_of(known.diagnostics))
        seconds, report = time.perf_counter() - start, ""
        if self._settings.keep:
            try:
                reports.keep(self._settings.keep, self._key(request)[:12], request, reply)
            except OSError as error:
                report = f"igc-run: warning: cannot keep this program: {error.strerror}\n"
        summary = (
            reports.summary(request, reply, is_cached, seconds) if self._settings.verbose else b""
        )
        return reply._replace(report=summary + report.encode())

    def _reply(self, request: Request) -> tuple[Reply, bool]:
        """And whether it is from the cache."""
        if triage.plainly_needs_nothing(request):
            return Reply(), False
        os.chdir(request.folder if os.access(request.folder, os.X_OK) else "/")
        key = self._key(request)
        if self._cache and (cached := self._cache.get(key)):
            return cached, True
        from .rewriting import rewritten

        reply, dependencies = rewritten(request, self._settings)
        # A tool may have been updated while the application ran.
        if self._cache and dependencies is not None and _tools(self._settings) == self._tools:
            self._cache.put(key, reply, dependencies)
        return reply, False


def serve(settings: Settings) -> None:
    """Standard input is the socket."""
    worker = _Worker(settings)
    with suppress(ConnectionError), open(0, "rb") as requests, open(os.dup(0), "wb") as replies:
        while request := Request.read(requests):
            replies.write(worker.answer(request).encode())
            replies.flush()
