"""The cache never gives a stale or damaged program."""

import os
import re
import stat

import pytest

from legalize.runtime import cache
from legalize.runtime.protocol import Reply
from legalize.support import files

KEY, OTHER = "a" * 64, "b" * 64
REPLY = Reply(0, b"module\n" * 100, b"-g", b"", b"\0facts")


def test_a_program_is_compiled_again_when_anything_changes(client, tmp_path):
    for folder in ("first", "second"):
        (tmp_path / folder).mkdir()
    (tmp_path / "k.cl").write_text("#include <h.h>\nkernel void k(global double *p) { *p = V N; }")
    (tmp_path / "clang").write_text('#!/bin/sh\nexec clang-22 "$@"\n')
    (tmp_path / "clang").chmod(0o755)

    def run(*options, more="-DN="):
        flags = "-v", "--clang=./clang", *options
        done = client("run", "k.cl", "-Ifirst -Isecond " + more, options=flags, cache=tmp_path)
        return float(done.stdout), "from the cache" in done.stderr

    (tmp_path / "second/h.h").write_text("#define V 0.1")
    assert [run(), run(), run("--no-cache")] == [(0.1, False), (0.1, True), (0.1, False)]
    assert [run(more="-DN=*2"), run("--mcpu=dg2,intel-cpu")] == [(0.2, False), (0.1, False)]
    (tmp_path / "second/h.h").write_text("#define V 0.3")
    assert run() == (0.3, False)
    (tmp_path / "first/h.h").write_text("#define V 0.4")
    assert run() == (0.4, False)
    os.utime(tmp_path / "clang", (1, 1))
    assert [run(), run(), run("--clear-cache")] == [(0.4, False), (0.4, True), (0.4, False)]
    folder = tmp_path / "igc-legalize"
    modes = {stat.S_IMODE(path.stat().st_mode) for path in [folder, *folder.glob("programs/*")]}
    assert modes == {0o700, 0o600}


@pytest.mark.parametrize(
    "start", ['#if __has_include("h.h")\n#endif', 'constant char text[] = {\n#embed "k.cl"\n};']
)
def test_what_depends_on_more_than_headers_is_not_kept(start, client, tmp_path):
    (tmp_path / "k.cl").write_text(start + "\nkernel void k(global double *p) {}")
    said = client("run", "k.cl", "", "run", "k.cl", "", options=["-v"]).stderr
    assert len(re.findall(r"softened double in @k \([\d,]+ ms\)", said)) == 2


@pytest.mark.parametrize(
    "damage", [lambda x: b"", lambda x: x[:-1], lambda x: x[:200] + b"?" + x[201:], bytes.upper]
)
def test_a_damaged_entry_is_a_miss(damage, tmp_path):
    store = cache.Cache(str(tmp_path), 1)
    store.put(KEY, REPLY, {})
    assert store.get(KEY) == REPLY
    path = tmp_path / "programs" / KEY
    path.with_name(OTHER).write_bytes(path.read_bytes())
    path.write_bytes(damage(path.read_bytes()))
    assert store.get(KEY) is None and store.get(OTHER) is None


def test_the_least_recently_used_go_first(tmp_path):
    store, keys = cache.Cache(str(tmp_path), 0.002), ["a", "b", "c"]
    for age, key in enumerate(keys[:2]):
        store.put(key, REPLY, {})
        os.utime(tmp_path / "programs" / key, (age, age))
    store.get("a")
    store.put("c", REPLY, {})
    assert [key for key in keys if store.get(key)] == ["a", "c"]


def test_a_full_disk_loses_only_the_new_entry(tmp_path, monkeypatch):
    store = cache.Cache(str(tmp_path), 1)
    store.put(KEY, REPLY, {})
    with monkeypatch.context() as patch, open("/dev/full", "wb") as full:
        patch.setattr(files, "open", lambda path, mode: full, raising=False)
        store.put(KEY, Reply(module=b"new"), {})
    assert store.get(KEY) == REPLY and os.listdir(tmp_path / "programs") == [KEY]
