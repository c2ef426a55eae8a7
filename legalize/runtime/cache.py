"""Replies on disk. Any number of processes may share them, and no fault here fails a build.

Each file is written in one step and ends with its own digest, so a damaged one is only a miss.
"""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256

from ..support import files
from .protocol import Reply

_ENTRIES = "programs"
_DIGEST_BYTES = sha256().digest_size

#: The digest of each file that a reply depends on; empty for one that must not be there.
Dependencies = Mapping[str, str]


def make_private(folder: str) -> None:
    """Raises `OSError`, also if it is another user's."""
    os.makedirs(folder, 0o700, exist_ok=True)
    if os.stat(folder).st_uid != os.geteuid():
        raise PermissionError(0, "it belongs to another user")
    if os.stat(folder).st_mode & 0o077:
        os.chmod(folder, 0o700)


def write_sealed(path: str, data: bytes) -> None:
    files.write(path, data + sha256(data).digest())


def read_sealed(path: str) -> bytes | None:
    with suppress(OSError):
        sealed = files.read(path)
        if sha256(data := sealed[:-_DIGEST_BYTES]).digest() == sealed[-_DIGEST_BYTES:]:
            return data
    return None


def digests(paths: Iterable[str]) -> dict[str, str]:
    found = dict.fromkeys(paths, "")
    for path in filter(os.path.isfile, found):
        with suppress(OSError):
            found[path] = sha256(files.read(os.path.join(".", path))).hexdigest()
    return found


def clear(folder: str) -> None:
    """The layer stays, since a service may have its path. Raises `OSError`."""
    with suppress(FileNotFoundError):
        shutil.rmtree(os.path.join(folder, _ENTRIES))


class Cache:
    def __init__(self, folder: str, megabytes: float) -> None:
        self._top, self._limit = folder, megabytes * 1e6
        self._folder = os.path.join(folder, _ENTRIES)

    def get(self, key: str) -> Reply | None:
        path = os.path.join(self._folder, key)
        head, _, reply = (read_sealed(path) or b"{}").partition(b"\n")
        entry = json.loads(head)
        if entry.get("key") != key or digests(entry["files"]) != entry["files"]:
            return None
        with suppress(OSError):
            os.utime(path)
        return Reply.decode(reply)

    def put(self, key: str, reply: Reply, dependencies: Dependencies) -> None:
        head = json.dumps({"key": key, "files": dependencies}).encode()
        with suppress(OSError):
            make_private(self._top)
            make_private(self._folder)
            write_sealed(os.path.join(self._folder, key), head + b"\n" + reply.encode())
        with suppress(OSError):
            self._trim()

    def _trim(self) -> None:
        """Those that have gone unused the longest go first."""
        entries = []
        for entry in os.scandir(self._folder):
            with suppress(FileNotFoundError):
                entries.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        total = 0
        for _, size, path in sorted(entries, reverse=True):
            if (total := total + size) > self._limit:
                with suppress(FileNotFoundError):
                    os.unlink(path)
