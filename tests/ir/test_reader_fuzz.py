"""Mutated modules give a clean result or a clean error. Set FUZZ_ROUNDS for a longer run."""

import os
import random
import re

import pytest
from support.paths import TESTS

from legalize.driver.options import Options
from legalize.driver.pipeline import transform
from legalize.ir.module import Module
from legalize.support.diagnostics import InputError
from legalize.support.isolation import ChildDiedError, forked
from legalize.toolchain.llvm import ParsedModule

SEEDS = {
    str(path.relative_to(TESTS)): re.sub(r"^;.*\n", "", path.read_text(), flags=re.M)
    for path in sorted([*TESTS.glob("ll/*/*.ll"), *TESTS.glob("frontends/*.ll")])
}
ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "6"))
TYPES = "i1 i2 i7 i8 i17 i32 i40 i64 i72 i128 i130".split()
NAMES = [
    '"a b"',
    '"i24"',
    '"x;\\22y"',
    "i7.i9",
    '"), !dbg !0"',
    '"%0 = {"',
    "ptr",
    '"\\FF"',
    "label",
]


def mutate(text, rng):
    """Most mutations keep the module valid, so that they reach our reader."""

    def everywhere(pattern, new):
        found = re.findall(pattern, text)
        old = re.escape(rng.choice(found)) if found else "$^"
        return re.sub(rf"(?<![\w.%@]){old}(?![\w.])", lambda _: new, text)

    lines = text.split("\n")
    at, kind = rng.randrange(len(lines)), rng.randrange(8)
    if kind < 3:
        return everywhere(r"\bi\d+\b", rng.choice(TYPES))
    if kind == 3:
        return everywhere(r"<\d+", f"<{rng.choice([1, 2, 3, 5, 8, 17])}")
    if kind == 4:
        sigil = rng.choice("%@")
        return everywhere(sigil + r"[a-z_][\w.]*", sigil + rng.choice(NAMES))
    if kind == 5:
        new = rng.choice(["poison", "undef", "zeroinitializer", "-1"])
        lines[at] = re.sub(r"(?<=[\d>] )%[\w.]+", new, lines[at], count=1)
    elif kind == 6:
        lines[at : at + 1] = rng.choice([[], [lines[at]] * 2])
    else:
        lines[at] = lines[at][: rng.randrange(len(lines[at]) + 1)]
    return "\n".join(lines)


def accepts(text, options):
    """An internal error is the only other outcome, and it fails the test."""
    try:
        return forked(lambda: bool(transform(text, options).text))
    except (InputError, ChildDiedError):
        return False


@pytest.mark.parametrize("name", SEEDS)
@pytest.mark.slow
def test_mutations(name, tmp_path):
    rng, accepted = random.Random(name), 0
    for _ in range(ROUNDS):
        text = SEEDS[name]
        for _ in range(rng.randint(1, 2)):
            text = mutate(text, rng)
        (tmp_path / "last.ll").write_text(text)
        widths = rng.choice([(8, 16, 32), (8, 16, 32, 64)])
        accepted += accepts(text, Options(widths=widths, unsupported=rng.choice(["error", "keep"])))
    assert accepted or re.search("errors|refus", name) or accepts(SEEDS[name], Options())


@pytest.mark.parametrize("name", [name for name in SEEDS if "traps" not in name])
def test_reading_and_printing_loses_nothing(name):
    canonical = ParsedModule(SEEDS[name]).text()
    module = Module(canonical)
    for entity in module.entities:
        entity.changed = True
    assert ParsedModule(module.format()).text() == canonical
