"""Properties of the emitted code that no single shape pins."""

import random
import re
import runpy

import pytest
from support import model
from support.paths import ROOT
from support.running import jit, legalized, on_buffers

from legalize import legalize

TOOLS = ROOT / "tools"


@pytest.mark.parametrize(("count", "bits"), [(0, 5), (0, 33), (0, 96), (8, 4), (4, 24)])
def test_nothing_is_dead_repeated_or_needlessly_frozen(count, bits):
    for name in model.operations_at(bits):
        source = model.function_for(name, count, bits)
        body = legalized(source).partition("\n}")[0]
        results = re.findall(r"^  (%\S+) = (.*)", body, re.M)
        computations = [code for _, code in results]
        assert len(set(computations)) == len(computations), name
        assert all(re.search(rf" {re.escape(ref)}\b(?! =)", body) for ref, _ in results), name
        if not re.search("sh|div|rem", name):  # these can make poison themselves
            defined = legalized(re.sub(r" (%a\d)(?=[,)])", r" noundef \1", source))
            assert "freeze" not in defined, name


def test_a_packed_add_takes_six_operations():
    source = "define <8 x i4> @f(<8 x i4> noundef %x, <8 x i4> noundef %y) {"
    assert legalized(source + "%r = add <8 x i4> %x, %y ret <8 x i4> %r }").count("\n  %") == 6


@pytest.mark.parametrize(("group", "limit"), [("promote", 1.05), ("expand", 1.2), ("packed", 0.35)])
def test_host_instruction_counts(group, limit, monkeypatch):
    monkeypatch.syspath_prepend(TOOLS)
    ratio, kernels = runpy.run_path(str(TOOLS / "benchmark.py"))["host_ratio"](group)
    assert kernels > 100 and ratio <= limit


@pytest.mark.parametrize("operation", ["add", "multiply"])
def test_softened_doubles_are_shorter_than_intels(operation, tool, monkeypatch):
    """These two are the closest."""
    tool("ocloc", "intel-opencl-icd")
    monkeypatch.syspath_prepend(TOOLS)
    ours, theirs = runpy.run_path(str(TOOLS / "float_speed.py"))["on_dg2"](operation)
    assert 100 < ours.instructions <= theirs.instructions


@pytest.mark.parametrize("path", sorted(TOOLS.glob("kernels/*.ll")), ids=lambda path: path.stem)
def test_the_benchmark_compares_like_with_like(path):
    builtins = """
    define i64 @_Z13get_global_idj(i32) { ret i64 1 }
    define i64 @_Z6mul_himm(i64 %x, i64 %y) {
      %a = zext i64 %x to i128
      %b = zext i64 %y to i128
      %product = mul i128 %a, %b
      %high = lshr i128 %product, 64
      %r = trunc i128 %high to i64
      ret i64 %r
    }"""
    text = re.sub(r"(<8 x float>, .*), align 32", r"\1, align 1", legalized(path.read_text()))
    engine, rng = (
        jit(text.replace("align 16", "align 1"), builtins, with_half=True),
        random.Random(0),
    )
    for _ in range(50):
        matrix = rng.randbytes(64).replace(b"\xff", b"\x7f")  # a sum may keep either of two NaNs
        given = [matrix, bytes(byte & 0xBF for byte in rng.randbytes(64))]
        assert on_buffers(engine, "illegal", *given) == on_buffers(engine, "legal", *given) != given


@pytest.mark.parametrize("name", ["matvec_e4m3", "matvec_e2m1"])
def test_small_floats_cost_no_more_than_bit_tricks(name, tool, monkeypatch):
    tool("ocloc", "intel-opencl-icd")
    monkeypatch.syspath_prepend(TOOLS)
    binary = legalize((TOOLS / f"kernels/{name}.ll").read_text(), emit="spirv", mcpu="dg2").output
    code = runpy.run_path(str(TOOLS / "gpu_code.py"))["kernels"](binary, "dg2")
    assert 100 < code["illegal"].instructions <= code["legal"].instructions
