"""Operations across lanes, run against Python lists."""

import functools
import itertools
import random
import struct

import pytest
from support.model import OPERATIONS, pack, signed, unpack
from support.running import Program

SHAPES = [(3, 4), (1, 4), (16, 4), (23, 3), (4, 24), (3, 70), (8, 1), (21, 1), (5, 32), (35, 8)]
shapes = pytest.mark.parametrize(("count", "bits"), SHAPES)


def check(count, bits, body, result_bits, meaning, extra=lambda rng: 0):
    """`body` makes %r from the vectors %x and %y and the i32 %k."""
    ty, total, rng = f"<{count} x i{bits}>", count * bits, random.Random(1)
    source = f"""
    define i{result_bits} @f(i{total} %a, i{total} %b, i32 %k) {{
      %x = bitcast i{total} %a to {ty}
      %y = bitcast i{total} %b to {ty}
      {body.replace("VECTOR", ty).replace("LANE", f"i{bits}")}
      ret i{result_bits} %r
    }}"""
    words = [0, 2**total - 1, *(rng.getrandbits(total) for _ in range(200))]
    rows = [(a, rng.choice(words), extra(rng)) for a in words]
    results = Program(source, max(total, result_bits)).run(
        "f", rows, [total, total, 32], result_bits
    )
    meant = [meaning(unpack(a, bits, count), unpack(b, bits, count), k) for a, b, k in rows]
    assert results == [value % 2**result_bits for value in meant]


@pytest.mark.parametrize("lane", range(3))
def test_every_word_lane_and_value_of_3_x_i4(lane):
    source = f"""
    define i8 @extract(i16 %w) {{
      %t = trunc i16 %w to i12
      %v = bitcast i12 %t to <3 x i4>
      %e = extractelement <3 x i4> %v, i32 {lane}
      %r = sext i4 %e to i8
      ret i8 %r
    }}
    define <3 x i4> @insert(<3 x i4> %v, i4 %e) {{
      %r = insertelement <3 x i4> %v, i4 %e, i32 {lane}
      ret <3 x i4> %r
    }}"""
    program, words = Program(source, 16), range(2**16)
    extracted = program.run("extract", [[w] for w in words], [16], 8)
    assert extracted == [signed(w >> 4 * lane & 15, 4) % 256 for w in words]
    rows = list(itertools.product(range(2**12), range(16)))
    inserted = program.run("insert", rows, [12, 4], 12)
    assert inserted == [w & ~(15 << 4 * lane) | e << 4 * lane for w, e in rows]


@shapes
@pytest.mark.parametrize("index", ["first", "middle", "last", "%k"])
def test_extract_and_insert(count, bits, index):
    at = {"first": 0, "middle": count * 2 // 3, "last": count - 1}.get(index)
    operand = index if at is None else at
    body = f"""%e = extractelement VECTOR %y, i32 {operand}
      %v = insertelement VECTOR %x, LANE %e, i32 {operand}
      %r = bitcast VECTOR %v to i{count * bits}"""

    def meaning(x, y, k):
        x[k] = y[k]
        return pack(x, bits)

    check(
        count,
        bits,
        body,
        count * bits,
        meaning,
        lambda rng: rng.randrange(count) if at is None else at,
    )


@shapes
@pytest.mark.parametrize("kind", ["scattered", "window", "splat", "longer"])
def test_shuffle(count, bits, kind):
    picks = {
        "scattered": [(5 * at + 1) % (2 * count) for at in range(count)],
        "window": range(count // 2, count // 2 + count),
        "splat": [2 * count - 1] * count,
        "longer": [*range(2 * count), 0],
    }[kind]
    n, mask = len(picks), ", ".join(f"i32 {pick}" for pick in picks)
    body = f"""%v = shufflevector VECTOR %x, VECTOR %y, <{n} x i32> <{mask}>
      %r = bitcast <{n} x LANE> %v to i{n * bits}"""
    check(count, bits, body, n * bits, lambda x, y, k: pack([(x + y)[p] for p in picks], bits))


@shapes
@pytest.mark.parametrize("name", "add mul and or xor umin umax smin smax".split())
def test_reductions(count, bits, name):
    def combine(p, q):
        return OPERATIONS[name].meaning(bits, p, q) % 2**bits

    body = f"%r = call LANE @llvm.vector.reduce.{name}(VECTOR %x)"
    check(count, bits, body, bits, lambda x, y, k: functools.reduce(combine, x))


@shapes
@pytest.mark.parametrize("new", [1, 2, 8, 13, 32, 100])
def test_lane_casts(count, bits, new):
    for opcode in ["trunc"] if new < bits else ["zext", "sext"] if new > bits else []:
        body = f"""%v = {opcode} VECTOR %x to <{count} x i{new}>
          %r = bitcast <{count} x i{new}> %v to i{count * new}"""
        read = functools.partial(signed, n=bits) if opcode == "sext" else int
        check(count, bits, body, count * new, lambda x, y, k, read=read: pack(map(read, x), new))


@shapes
def test_compare_then_select(count, bits):
    body = f"""%m = icmp slt VECTOR %x, %y
      %v = select <{count} x i1> %m, VECTOR %y, VECTOR %x
      %r = bitcast VECTOR %v to i{count * bits}"""

    def meaning(x, y, k):
        return pack(
            [max(pair, key=lambda v: signed(v, bits)) for pair in zip(x, y, strict=True)], bits
        )

    check(count, bits, body, count * bits, meaning)


@shapes
def test_logic_on_comparisons(count, bits):
    mask = f"<{count} x i1>"
    body = f"""%less = icmp ult VECTOR %x, %y
      %zero = icmp eq VECTOR %x, zeroinitializer
      %either = or {mask} %less, %zero
      %neither = xor {mask} %either, splat (i1 true)
      %r = bitcast {mask} %neither to i{count}"""

    def meaning(x, y, k):
        return pack([p >= q and p != 0 for p, q in zip(x, y, strict=True)], 1)

    check(count, bits, body, count, meaning)


@shapes
@pytest.mark.parametrize("predicate", ["eq", "ult"])
@pytest.mark.parametrize("name", ["and", "or", "xor"])
def test_reducing_a_comparison(count, bits, predicate, name):
    body = f"""%m = icmp {predicate} VECTOR %x, %y
      %r = call i1 @llvm.vector.reduce.{name}(<{count} x i1> %m)"""

    def meaning(x, y, k):
        flags = map(functools.partial(OPERATIONS["icmp " + predicate].meaning, bits), x, y)
        return functools.reduce(functools.partial(OPERATIONS[name].meaning, 1), flags)

    check(count, bits, body, 1, meaning)


@shapes
def test_one_lane_of_a_comparison(count, bits):
    body = f"""%m = icmp ult VECTOR %x, %y
      %any = extractelement <{count} x i1> %m, i32 %k
      %last = extractelement <{count} x i1> %m, i32 {count - 1}
      %r = xor i1 %any, %last"""

    def meaning(x, y, k):
        return (x[k] < y[k]) ^ (x[-1] < y[-1])

    check(count, bits, body, 1, meaning, lambda rng: rng.randrange(count))


@pytest.mark.parametrize("count", [2, 3, 4, 7, 8, 16, 33])
@pytest.mark.parametrize("old", [2, 3, 5, 9, 16, 31])
def test_lanes_change_their_distance(count, old):
    """Which lanes one multiplication can move depends on all three numbers."""
    for new in range(1, min(old, 5)):
        body = f"""%v = trunc VECTOR %x to <{count} x i{new}>
          %r = bitcast <{count} x i{new}> %v to i{count * new}"""
        check(count, old, body, count * new, lambda x, y, k, new=new: pack(x, new))
        body = f"""%v = zext VECTOR %x to <{count} x i{old}>
          %r = bitcast <{count} x i{old}> %v to i{count * old}"""
        check(count, new, body, count * old, lambda x, y, k: pack(x, old))


@pytest.mark.parametrize(("count", "bits"), [(3, 4), (16, 4), (23, 3), (4, 24)])
@pytest.mark.parametrize("name", ["shl", "lshr", "ashr", "mul"])
def test_uniform_run_time_operand(count, bits, name):
    body = f"""%n = trunc i32 %k to LANE
      %one = insertelement VECTOR poison, LANE %n, i32 0
      %all = shufflevector VECTOR %one, VECTOR poison, <{count} x i32> zeroinitializer
      %v = {name} VECTOR %x, %all
      %r = bitcast VECTOR %v to i{count * bits}"""

    def meaning(x, y, k):
        return pack([OPERATIONS[name].meaning(bits, lane, k) for lane in x], bits)

    check(count, bits, body, count * bits, meaning, lambda rng: rng.randrange(bits))


@pytest.mark.parametrize(
    ("call", "count", "meaning"),
    [
        ("reverse(VECTOR %x)", 6, lambda x, y: x[::-1]),
        ("extract(VECTOR %x, i64 3)", 3, lambda x, y: x[3:]),
        ("splice.left(VECTOR %x, VECTOR %y, i32 2)", 6, lambda x, y: (x + y)[2:8]),
        ("splice.right(VECTOR %x, VECTOR %y, i32 2)", 6, lambda x, y: (x + y)[4:10]),
        ("interleave2(VECTOR %x, VECTOR %y)", 12, lambda x, y: sum(zip(x, y, strict=True), ())),
    ],
)
@pytest.mark.parametrize("bits", [5, 8])
def test_shuffling_intrinsics(call, count, meaning, bits):
    body = f"""%v = call <{count} x LANE> @llvm.vector.{call}
      %r = bitcast <{count} x LANE> %v to i{count * bits}"""
    check(6, bits, body, count * bits, lambda x, y, k: pack(meaning(x, y), bits))


@pytest.mark.parametrize("count", [1, 5, 7, 19])
def test_float_lanes_keep_their_order_and_rounding(count):
    reals = f"<{count} x float>"
    body = f"""%p = sitofp VECTOR %x to {reals}
      %q = call {reals} @llvm.fabs({reals} %p)
      %product = fmul {reals} %p, %q
      %sum = call float @llvm.vector.reduce.fadd(float 0.5, {reals} %product)
      %largest = call float @llvm.vector.reduce.fmax({reals} %p)
      %both = fadd float %sum, %largest
      %r = bitcast float %both to i32"""

    def rounded(value):
        return struct.unpack("f", struct.pack("f", value))[0]

    def meaning(x, y, k):
        values, total = [signed(lane, 20) for lane in x], 0.5
        for value in values:
            total = rounded(total + rounded(value * abs(value)))
        return struct.unpack("I", struct.pack("f", total + max(values)))[0]

    check(count, 20, body, 32, meaning)


def test_a_poison_lane_leaves_its_neighbours_alone():
    source = """
    define i4 @f(<3 x i4> %v, i4 %e) {
      %bad = shl i4 %e, 9
      %w = insertelement <3 x i4> %v, i4 %bad, i32 0
      %sum = add <3 x i4> %w, <i4 poison, i4 1, i4 undef>
      %r = extractelement <3 x i4> %sum, i32 1
      ret i4 %r
    }"""
    rows = [(word, word % 16) for word in range(2**12)]
    results = Program(source, 12, optimize=True).run("f", rows, [12, 4], 4)
    assert results == [((word >> 4) + 1) % 16 for word, _ in rows]
