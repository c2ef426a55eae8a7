"""Every lane-by-lane operation, run against Python's integers."""

import functools
import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import model
from support.operations import DEFAULT, WORD_8, WORD_32, check, samples
from support.running import Program


def program_for(count, bits, optimize=False, **options):
    source = "".join(model.function_for(name, count, bits) for name in model.operations_at(bits))
    return Program(source, max(bits, 3) * (count or 1), optimize, **options)


@pytest.mark.parametrize(
    ("count", "bits", "options"),
    [
        *(
            (0, bits, DEFAULT)
            for bits in (2, 3, 4, 5, 6, 12, 24, 33, 48, 63, 65, 96, 128, 200, 528)
        ),
        *((count, 4, DEFAULT) for count in (1, 3, 8, 17)),
        *((5, 3, DEFAULT), (8, 2, DEFAULT), (11, 6, DEFAULT), (3, 24, DEFAULT), (2, 65, DEFAULT)),
        *((16, 4, DEFAULT), (4, 12, DEFAULT), (21, 3, DEFAULT)),
        *((5, 16, DEFAULT), (17, 8, DEFAULT), (1, 32, DEFAULT)),
        *(
            (0, 64, WORD_32),
            (0, 100, WORD_32),
            (0, 128, WORD_32),
            (2, 64, WORD_32),
            (9, 5, WORD_32),
        ),
        *((0, 9, WORD_8), (0, 12, WORD_8), (0, 24, WORD_8), (0, 33, WORD_8), (5, 3, WORD_8)),
        (5, 4, {"kept_widths": (4,)}),
    ],
    ids=lambda value: str(value).replace(" ", ""),
)
def test_every_operation(count, bits, options):
    program = program_for(count, bits, **options)
    for name in model.operations_at(bits):
        assert check(program, name, count, bits, samples(bits, model.OPERATIONS[name].arity))


@pytest.mark.parametrize(("count", "bits"), [(0, 5), (0, 33), (0, 96), (6, 5)])
def test_no_stray_poison_for_the_optimizer_to_use(count, bits):
    program = program_for(count, bits, optimize=True)
    for name in model.operations_at(bits):
        assert check(program, name, count, bits, samples(bits, model.OPERATIONS[name].arity))


@pytest.mark.parametrize("bits", [17, 72, 130])
@settings(max_examples=25)
@given(data=st.data())
def test_arbitrary_operands(bits, data):
    program = cached_program(bits)
    value = st.integers(0, 2**bits - 1) | st.integers(0, bits)
    operands = data.draw(st.lists(st.tuples(value, value, value), min_size=1, max_size=8))
    checked = 0
    for name in model.operations_at(bits):
        arity = model.OPERATIONS[name].arity
        checked += check(program, name, 0, bits, [row[:arity] for row in operands])
    assert checked


@functools.cache
def cached_program(bits):
    return program_for(0, bits)


@pytest.mark.parametrize(
    ("count", "bits"), [(0, 7), (0, 33), (0, 65), (0, 128), (0, 300), (8, 4), (5, 3), (7, 12)]
)
def test_constant_operands(count, bits):
    """A constant picks other rules: word selection, short division, reciprocals, lane masks."""
    wanted = (0, 1, 2, 3, 10, bits // 2, bits - 1, 64, 2**31 + 1, 10**19, 2**64, 3**70, -1, -7)
    names = "add sub mul and or xor shl lshr ashr udiv urem sdiv srem".split()
    names += ["icmp " + predicate for predicate in ("eq", "ult", "ugt", "slt", "sgt")]
    cases = list(itertools.product(names, sorted({value % 2**bits for value in wanted})))
    source = ""
    for at, (name, value) in enumerate(cases):
        text = model.function_for(name, count, bits).replace(model.symbol(name), f"f{at}")
        source += text.replace(", %x1", f", splat (i{bits} {value})" if count else f", {value}")
    program, lanes = Program(source, bits * (count or 1)), count or 1
    values = [x for (x,) in samples(bits, 1)][:200]
    for at, (name, value) in enumerate(cases):
        operation = model.OPERATIONS[name]
        usable = [x for x in values if operation.meaning(bits, x, value) is not None]
        vectors = [(usable[k:] + usable)[:lanes] for k in range(len(usable))]
        result_bits = operation.result_bits or bits
        rows = [(model.pack(vector, bits), 0) for vector in vectors]
        results = (
            program.run(f"f{at}", rows, [bits * lanes] * 2, result_bits * lanes) if rows else []
        )
        meant = [[operation.meaning(bits, x, value) for x in vector] for vector in vectors]
        assert results == [model.pack(vector, result_bits) for vector in meant], (name, value)


@pytest.mark.parametrize(
    ("count", "bits", "options"),
    [(3, 2, DEFAULT), (21, 3, DEFAULT), (16, 4, DEFAULT), (7, 5, WORD_32), (10, 6, DEFAULT)],
)
@pytest.mark.parametrize("name", ["udiv", "urem", "sdiv", "srem"])
def test_every_lane_by_every_constant_divisor(count, bits, options, name):
    text, divisors = model.function_for(name, count, bits), range(1, 2**bits)
    source = "".join(
        text.replace(model.symbol(name), f"f{y}").replace(", %x1", f", splat (i{bits} {y})")
        for y in divisors
    )
    program, meaning = Program(source, count * bits, **options), model.OPERATIONS[name].meaning
    for y in divisors:
        usable = [x for x in range(2**bits) if meaning(bits, x, y) is not None]
        vectors = [(usable[k:] + usable * count)[:count] for k in range(len(usable))]
        rows = [(model.pack(vector, bits), 0) for vector in vectors]
        meant = [model.pack([meaning(bits, x, y) for x in vector], bits) for vector in vectors]
        assert program.run(f"f{y}", rows, [count * bits] * 2, count * bits) == meant, y


@pytest.mark.parametrize(("bits", "options"), [(100, DEFAULT), (128, DEFAULT), (16, WORD_8)])
def test_products_on_the_edge_of_overflow(bits, options):
    program, rng, cases = program_for(0, bits, **options), random.Random(bits), []
    for limit, length in itertools.product([2 ** (bits - 1), 2**bits], range(bits)):
        for x in (2**length, 2 ** (length + 1) - 1, 2**length + rng.getrandbits(length)):
            for y, p, q in itertools.product(range(limit // x - 1, limit // x + 2), *[(1, -1)] * 2):
                cases.append((p * x % 2**bits, q * y % 2**bits))
    for name in ("umul.result", "umul.overflow", "smul.result", "smul.overflow"):
        assert check(program, name, 0, bits, cases)


@pytest.mark.parametrize(("bits", "options"), [(80, DEFAULT), (256, DEFAULT), (160, WORD_32)])
def test_each_word_can_decide_a_comparison(bits, options):
    program, rng = program_for(0, bits, **options), random.Random(bits)
    bases = [0, 2**bits - 1, *(rng.getrandbits(bits) for _ in range(3))]
    changes = [0, *(2**at | rng.getrandbits(at) for at in range(bits))]
    cases = [(x, x ^ change) for x in bases for change in changes]
    for name in model.operations_at(bits):
        if any(word in name for word in ("cmp", "min", "max", "sub.", "add.")):
            assert check(program, name, 0, bits, cases)


@pytest.mark.parametrize("opcode", ["add", "sub", "mul"])
@pytest.mark.parametrize(("flag", "extend"), [("nuw", "zext"), ("nsw", "sext")])
def test_a_kept_flag_does_not_leak_through_freeze(opcode, flag, extend):
    source = f"""
    define i8 @f(i4 %a, i4 %b) {{
      %x = {extend} i4 %a to i5
      %y = {extend} i4 %b to i5
      %r = {opcode} {flag} i5 %x, %y
      %frozen = freeze i5 %r
      %wide = {extend} i5 %frozen to i8
      ret i8 %wide
    }}"""
    rows = list(itertools.product(range(16), repeat=2))
    read = model.signed if flag == "nsw" else lambda x, n: x
    for (a, b), result in zip(rows, Program(source, 8).run("f", rows, [4, 4], 8), strict=True):
        exact = model.OPERATIONS[opcode].meaning(5, read(a, 4), read(b, 4))
        fits = exact == model.clamp(exact, 5, flag == "nsw")
        assert read(result, 8) == (exact if fits else read(result % 32, 5))
