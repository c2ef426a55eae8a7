"""Helpers written with operators, `if` and `while` compute what the same Python does."""

import math
import random

import pytest
from support.running import Program

from legalize.ir.editing import replace_uses
from legalize.ir.instructions import Block
from legalize.ir.module import Module
from legalize.ir.symbols import Signature
from legalize.ir.types import I64
from legalize.ir.values import Argument
from legalize.passes.lowering.builder import Int, RuleBuilder
from legalize.passes.lowering.helpers import Helpers
from legalize.passes.lowering.integers.operators import Bits
from legalize.passes.lowering.routines import routine
from legalize.target.actions import Target
from legalize.target.profile import Profile


@routine
def greatest_divisor(b, x, y):
    while y != 0:
        x, y = y, x % y
    return x


@routine
def classify(b, x, y):
    if x < y:
        if x & 1:
            return x * 3
        step = y - x
    elif x == y:
        return ~x
    else:
        step = greatest_divisor(b, x, y)
    for bit in range(4):
        if step[bit : bit + 1]:
            break
        step += x >> 60
    return step ^ -y


def classify_in_python(x, y):
    if x < y and x & 1:
        return x * 3
    if x == y:
        return ~x
    step = y - x if x < y else math.gcd(x, y)
    for bit in range(4):
        if step >> bit & 1:
            break
        step += x >> 60
    return step ^ -y


@routine
def steps_to_one(b, x, y):
    x, count = (x & 0xFFFF) + 1, x.like(0)
    while True:
        if (x == 1) | (count >= (y & 63)):
            break
        while x & 1 == 0:
            x >>= 1
        if x != 1:
            x = x * 3 + 1
        count += 1
    return x << 8 | count


def steps_to_one_in_python(x, y):
    x, count = (x & 0xFFFF) + 1, 0
    while x != 1 and count < y & 63:
        x //= x & -x
        x = x * 3 + 1 if x != 1 else x
        count += 1
    return x << 8 | count


def built(body):
    module, arguments = Module(""), [Argument(I64), Argument(I64)]
    helpers = Helpers(module, is_spirv=False)
    b = RuleBuilder(Target(Profile()), helpers, Block())
    result = helpers.call(b, "body", body, *(Bits(b, Int(64, (x,))) for x in arguments))
    b.ret((result + 1).held.top)
    replace_uses([b.block], b.assumptions())
    function = module.add_function("f", Signature(I64, arguments), [b.block])
    helpers.define_callees(function.instructions())
    return module.format()


@pytest.mark.parametrize(
    ("body", "meant"),
    [
        (greatest_divisor, math.gcd),
        (classify, classify_in_python),
        (steps_to_one, steps_to_one_in_python),
    ],
)
def test_a_routine_computes_what_python_does(body, meant):
    rng = random.Random(0)
    rows = [[rng.getrandbits(rng.choice([2, 8, 64])) for _ in "xy"] for _ in range(500)]
    assert Program(built(body), 64).run("f", rows, [64, 64], 64) == [
        (meant(*row) + 1) % 2**64 for row in rows
    ]


@routine
def widens_in_a_loop(b, x, y):
    while x != y:
        x = x.resize(65)
    return y


@routine
def uses_and(b, x, y):
    if x != 0 and y != 0:
        return x
    return y


@routine
def negates_a_value(b, x, y):
    if not b.icmp("eq", x.held.top, 0):
        return x
    return y


@routine
def changes_a_list(b, x, y):
    sums = [x]
    while y != 0:
        sums[0] += 1
        y -= 1
    return sums[0]


@routine
def compares_with_too_much(b, x, y):
    return x[:8] < 256


@routine
def returns_two_widths(b, x, y):
    if x:
        return x.resize(8)
    return y


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (widens_in_a_loop, "changes more than IR values"),
        (uses_and, "can test an IR value"),
        (negates_a_value, "can test an IR value"),
        (changes_a_list, "must be immutable"),
        (compares_with_too_much, "256 does not fit i8"),
        (returns_two_widths, "differ in type"),
    ],
)
def test_a_mistake_in_a_routine_is_not_silent(body, message):
    with pytest.raises(TypeError, match=message):
        built(body)
