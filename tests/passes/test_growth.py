"""Work and output grow no faster than the input. Work is counted, never timed."""

import random
import re
import runpy
import sys
import tracemalloc

import pytest
from support.operations import WORD_8, WORD_32
from support.paths import ROOT
from support.running import Program, jit, legalized, on_buffers

from legalize import InputError, legalize
from legalize.driver import binaries
from legalize.driver.options import Options
from legalize.driver.pipeline import transform
from legalize.ir.cfg import Dominance, in_cycles, reverse_post_order
from legalize.ir.instructions import Block, Instruction
from legalize.ir.types import VOID
from legalize.passes.lowering import long_structs

WORKLOADS = runpy.run_path(str(ROOT / "tools/workloads.py"))
SPIRV = {"emit": "spirv"}
LITERAL = "{" + ", ".join(["i32"] * 1400) + "}"


def each(count, text, separator="\n"):
    """`text` once for each number, with that for `#` and the next for `#+`."""
    return separator.join(
        text.replace("#+", str(at + 1)).replace("#", str(at)) for at in range(count)
    )


def function(parameters, *body):
    return f"\ndefine void @f(ptr %p{parameters}) {{\nentry:\n" + "\n".join(body) + "\nret void }\n"


def phis_of_one_value(n):
    phis = each(n, "%a# = phi i24 [%v, %entry], [%a#+, %loop]") + f"\n%a{n} = add i24 %v, 1"
    return function(
        ", i24 %v, i1 %c", "br label %loop loop:", phis, "br i1 %c, label %loop, label %x x:"
    )


def aggregate_phis(n):
    phis = each(n, "%a# = phi {i32, i32} [%v, %entry], [zeroinitializer, %loop]")
    return function(
        ", {i32, i32} %v, i1 %c", "br label %loop loop:", phis, "br i1 %c, label %loop, label %x x:"
    )


def side_exits(n):
    blocks = each(n, "b#: br i1 %c, label %b#+, label %s# s#: br i1 %c, label %x, label %y")
    return function(", i24 %v, i1 %c", "br label %b0", blocks, f"b{n}: ret void x: ret void y:")


def lane_by_lane(lane, spread):
    def make(n):
        ty = f"<{spread * n} x {lane}>"
        step = f"%e# = extractelement {ty} %v#, i32 #+\n"
        step += f"%v#+ = insertelement {ty} %v#, {lane} %e#, i32 #"
        return function("", f"%v0 = load {ty}, ptr %p", each(n, step), f"store {ty} %v{n}, ptr %p")

    return make


def slices(n):
    ty = f"<{16 * n} x i8>"
    step = f"%s# = shufflevector {ty} %v, {ty} poison, <2 x i32> <i32 #+, i32 #>"
    return function("", f"%v = load {ty}, ptr %p", each(n, step))


def fields(n):
    steps = each(n, "%v#+ = insertvalue %s %v#, i24 1, #\n%e# = extractvalue %s %v#+, #")
    return f"%s = type {{{each(n, 'i24', ',')}}}" + function("", "%v0 = load %s, ptr %p", steps)


def choice_of_arrays(n):
    ty = f"[{n} x i32]"
    return function(f", i1 %c, {ty} %v", f"%r = select i1 %c, {ty} %v, {ty} zeroinitializer")


def linked_variables(n):
    text = each(n, "@g# = addrspace(1) global ptr addrspace(1) @g#+")
    return text + f"\n@g{n} = addrspace(1) global i32 0"


def private_variables(n):
    users = each(n, "define void @f#() { call void @use(ptr @g#) ret void }")
    return each(n, "@g# = internal constant i32 #") + f"\n{users}\ndeclare void @use(ptr)"


def unused_builtins(n):
    return each(n, "declare i24 @__spirv_x#(double)\ndefine i24 @f#(i24 %x) { ret i24 %x }")


def slots_in_a_loop(n):
    slots = each(n, "%a# = alloca i32\nstore i32 1, ptr %a#")
    return function(", i1 %c", "br label %loop loop:", slots, "br i1 %c, label %loop, label %x x:")


def gathers(separator):
    def make(n):
        step = (
            "%a#+ = getelementptr i32, <2 x ptr> %a#, i32 4\n"
            "call <2 x i32> @llvm.masked.gather(<2 x ptr> %a#+, <2 x i1> %m, <2 x i32> poison)\n"
        )
        start = "%a0 = getelementptr i32, ptr %p, <2 x i32> %k"
        return function(", <2 x i32> %k, <2 x i1> %m", start, each(n, step + separator))

    return make


def tiles(n):
    load, types = "<8 x i16> @igc.block.load.v8i16.r2", "i32, i32, i32, i32, i64, i64, i32, i32"
    numbers = "i32 8, i32 16, i32 20, i32 32, i64 40, i64 1, i32 0, i32 0"
    body = f"call {load}(ptr addrspace(1) null, {numbers}) call void @f#+() ret void"
    declared = f"\ndeclare {load}(ptr addrspace(1), {types})\ndeclare void @f{n}()"
    return each(n, f"define void @f#() {{ {body} }}") + declared


def cost(source, options):
    """The lines of Python that run, their peak memory, and the size of the output."""
    lines = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    before = sys.gettrace()
    tracemalloc.start()
    sys.settrace(count)
    try:
        text = transform(source, Options(**options)).text
        return lines, tracemalloc.get_traced_memory()[1], len(text)
    finally:
        sys.settrace(before)
        tracemalloc.stop()


SHAPES = {
    "wide phi": (WORKLOADS["wide_phi"], 50, {}),
    "returned array": (WORKLOADS["returned_array"], 520, {}),
    "returned legal array": (
        lambda n: WORKLOADS["returned_array"](n).replace("24]", "32]"),
        520,
        SPIRV,
    ),
    "insertions": (WORKLOADS["insertions"], 150, {}),
    "carry-less product": (WORKLOADS["carryless_product"], 1100, WORD_8),
    "phis of one value": (phis_of_one_value, 100, {}),
    "aggregate phis": (aggregate_phis, 100, SPIRV),
    "side exits": (side_exits, 200, {}),
    "packed lanes": (lane_by_lane("i5", 16), 200, {}),
    "legal lanes": (lane_by_lane("i8", 4), 200, {}),
    "slices": (slices, 50, {}),
    "fields": (fields, 100, {}),
    "choice of arrays": (choice_of_arrays, 150, SPIRV),
    "linked variables": (linked_variables, 50, SPIRV),
    "private variables": (private_variables, 50, SPIRV),
    "unused builtins": (unused_builtins, 50, {"floats": ["float"]}),
    "slots in a loop": (slots_in_a_loop, 50, SPIRV),
    "gathers in a row": (gathers(""), 30, {"passes": "lower-gather-scatter"}),
    "gathers in many blocks": (
        gathers("br label %b# b#:"),
        60,
        {"passes": "lower-gather-scatter<any-address>"},
    ),
    "tiles": (tiles, 20, {"passes": "flatten-block-access"}),
}


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.slow
def test_four_times_the_input_costs_under_six_times_as_much(name, monkeypatch):
    monkeypatch.setattr(long_structs, "SHORT", 64)  # a shorter struct is built field by field
    monkeypatch.setattr(binaries, "judged_binaries", lambda *_: {})  # LLVM's work is not ours
    make, size, options = SHAPES[name]
    transform(make(size), Options(**options))  # so that no import is counted
    small, large = (cost(make(n), options) for n in (size, 4 * size))
    assert max(b / a for a, b in zip(small, large, strict=True)) < 6, (small, large)


@pytest.mark.parametrize(
    ("bits", "options"), [(7, {}), (128, {}), (129, {}), (200, WORD_32), (8300, {})]
)
def test_carryless_products(bits, options):
    rng = random.Random(bits)
    rows = [(2**bits - 1,) * 2, *((rng.getrandbits(bits), rng.getrandbits(bits)) for _ in range(5))]
    source = function(
        ", ptr %q",
        f"%x = load i{bits}, ptr %p, align 1\n%y = load i{bits}, ptr %q, align 1",
        f"%r = call i{bits} @llvm.clmul(i{bits} %x, i{bits} %y)\nstore i{bits} %r, ptr %p, align 1",
    )
    engine = jit(legalized(source, **options))
    for x, y in rows:
        meant = 0
        for at in range(bits):
            meant ^= (y >> at & 1) * x << at
        result, _ = on_buffers(engine, "f", *(v.to_bytes(-(-bits // 8), "little") for v in (x, y)))
        assert int.from_bytes(result, "little") == meant % 2**bits


@pytest.mark.parametrize("for_spirv", [False, True])
@pytest.mark.parametrize(("count", "element"), [(520, "i32"), (5, "{ i8, i24, i64 }")])
def test_a_long_value_crosses_calls(count, element, for_spirv, monkeypatch):
    monkeypatch.setattr(long_structs, "SHORT", 8)  # the JIT takes long over hundreds of fields
    ty, path = f"[{count} x {element}]", f"{count - 1}" + ("" if element == "i32" else ", 2")
    leaf, size = ("i32", 4) if element == "i32" else ("i64", 16)
    source = f"""
    define {ty} @change({ty} %v) {{ %r = insertvalue {ty} %v, {leaf} -1, {path} ret {ty} %r }}
    define {ty} @forward({ty} %v) {{ %r = call {ty} @change({ty} %v) ret {ty} %r }}
    """ + function(
        ", ptr %q",
        f"%v = load {ty}, ptr %p, align 1\n%r = call {ty} @forward({ty} %v)",
        f"store {ty} %r, ptr %q, align 1",
    )
    kept = b"\xff" * 4 if element == "i32" else b"\xff\0\0\0\xff\xff\xff\0" + b"\xff" * 8
    given = bytes(
        a & b for a, b in zip(random.Random(0).randbytes(count * size), kept * count, strict=True)
    )
    _, result = on_buffers(jit(legalized(source, for_spirv)), "f", given, bytes(len(given)))
    changed = int(leaf[1:]) // 8
    assert result == given[:-changed] + b"\xff" * changed


def test_spirv_takes_a_helper_with_hundreds_of_operands(tool):
    tool("spirv-val", "spirv-tools")
    source = WORKLOADS["carryless_product"](8300)
    assert "__igc_clmul_8320({ i64," in legalize(source, emit="spirv", validate=True).text


def test_a_long_value_keeps_the_signature_of_the_abi_and_its_musttail():
    ty = "[600 x i24]"
    text = legalized(f"define {ty} @f() {{ %r = musttail call {ty} @f() ret {ty} %r }}")
    struct = "{ " + each(600, "i32", ", ") + " }"
    assert f"define {struct} @f() {{\n  %1 = musttail call {struct} @f()\n  ret {struct} %1" in text


@pytest.mark.parametrize("returned", ["%r", "%same", "undef", "poison"])
@pytest.mark.parametrize(
    "result", ["i24", "zeroext i24", "i128", "<3 x i24>", "<10000 x i4>", "[600 x i32]", "%long"]
)
def test_nothing_comes_between_a_musttail_call_and_its_return(result, returned):
    ty = result.removeprefix("zeroext ")
    if returned == "%same" and ty[0] in "[%":
        returned = "%r"  # an aggregate has no bitcast
    cast = f"%same = bitcast {ty} %r to {ty}" if returned == "%same" else ""
    text = legalized(f"""%long = type {{ {each(600, "i32", ", ")} }}
    define {result} @f(i4 %x) {{ %r = musttail call {result} @f(i4 %x) {cast} ret {ty} {returned} }}
    """)
    assert re.search(r"(%\w+) = musttail call .*\n  ret .* (\1|undef|poison)\n", text)


def test_a_long_value_that_is_passed_on_is_not_taken_apart():
    ty = "[600 x i24]"
    text = legalized(f"define {ty} @f({ty} %x) {{ %r = call {ty} @f({ty} %x) ret {ty} %r }}")
    assert "load" not in text and text.count("\n") < 20


@pytest.mark.parametrize(
    ("count", "bits"), [(531, 4), (430, 5), (41, 70), (33, 128), (535, 8), (1100, 1)]
)
def test_lanes_of_a_long_vector_and_its_earlier_versions(count, bits):
    rng, ty, total = random.Random(count), f"<{count} x i{bits}>", count * bits
    places = [0, *range(count - 20, count), *rng.sample(range(count), 20)]
    steps = [(rng.randrange(k + 1), rng.choice(places), to) for k, to in enumerate(places)]
    body = "".join(
        f"%e{k} = extractelement {ty} %v{version}, i32 {at}\n"
        f"%v{k + 1} = insertelement {ty} %v{k}, i{bits} %e{k}, i32 {to}\n"
        for k, (version, at, to) in enumerate(steps)
    )
    source = f"""define i{total} @f(i{total} %x) {{
      %v0 = bitcast i{total} %x to {ty}
      {body} %r = bitcast {ty} %v{len(steps)} to i{total}
      ret i{total} %r }}"""
    program = Program(source, total)
    for x in (rng.getrandbits(total) for _ in range(5)):
        versions = [x]
        for version, at, to in steps:
            lane = versions[version] >> at * bits & 2**bits - 1
            versions.append(versions[-1] & ~(2**bits - 1 << to * bits) | lane << to * bits)
        assert program.run("f", [(x,)], [total], total) == versions[-1:]


def test_members_of_a_long_aggregate_and_its_earlier_versions():
    rng, ty = random.Random(0), "{ i128, [400 x { [2 x i64], i128 }], i128 }"
    places = {"0": 0, "2": 12816} | {f"1, {k}, 1": 32 + 32 * k for k in (0, 10, 11, 341, 399)}
    steps = [(rng.randrange(k + 1), *rng.sample(list(places), 2)) for k in range(20)]
    body = [
        f"%e{k} = extractvalue {ty} %v{version}, {at}\n"
        f"%v{k + 1} = insertvalue {ty} %v{k}, i128 %e{k}, {to}"
        for k, (version, at, to) in enumerate(steps)
    ]
    last = f"%v21 = insertvalue {ty} %v20, i64 0, 1, 10, 0, 1\nstore {ty} %v21, ptr %p, align 1"
    source = function("", f"%v0 = load {ty}, ptr %p, align 1", *body, last)
    versions = [bytearray(rng.randbytes(12832))]
    for version, at, to in steps:
        versions.append(bytearray(versions[-1]))
        versions[-1][places[to] : places[to] + 16] = versions[version][places[at] :][:16]
    versions[-1][344:352] = bytes(8)
    assert on_buffers(jit(legalized(source)), "f", bytes(versions[0])) == versions[-1:]


def test_dominance_and_cycles_on_random_graphs():
    def reached(start, without=None):
        found = [block for block in start if block is not without]
        for block in found:
            found += {s for s in block.successors if s not in found and s is not without}
        return found

    rng = random.Random(0)
    for size in [*range(2, 25)] * 20:
        blocks = [Block() for _ in range(size)]
        for block in blocks:
            targets = rng.choices(blocks[1:], k=rng.choice([1, 1, 2, 2, 3]))
            block.instructions.append(Instruction("br", VOID, targets))
        order = reverse_post_order(blocks[0])
        dominance = Dominance(order)
        for upper in order:
            dominated = {lower for lower in order if dominance.dominates(upper, lower)}
            assert dominated == set(order) - set(reached(blocks[:1], without=upper))
        looping = {block for block in blocks if block in reached(block.successors)}
        assert in_cycles({block: block.successors for block in blocks}) == looping


@pytest.mark.parametrize(
    ("source", "options", "reason"),
    [
        ("declare <20000 x i1> @f()", {}, "over 1,024 parts"),
        (
            fields(1500).replace("i24 1", "i24 1.0").replace("i24", "double"),
            {"floats": ["float"]},
            "over 4,194,304 fields",
        ),
        (
            function(
                ", <2 x i1> %m",
                "%a0 = getelementptr i8, ptr %p, <2 x i32> <i32 0, i32 9>",
                each(300, "%a#+ = getelementptr i8, <2 x ptr> %a#, i32 4"),
                "call <2 x i8> @llvm.masked.gather(<2 x ptr> %a300, <2 x i1> %m, <2 x i8> poison)",
            ),
            {"passes": "lower-gather-scatter"},
            "over 256 steps",
        ),
        (choice_of_arrays(1).replace("[1 x i32]", LITERAL), SPIRV, "too long a literal type"),
        (aggregate_phis(1).replace("{i32, i32}", LITERAL), SPIRV, "too long a literal type"),
    ],
    ids=["masks", "softened fields", "pointers", "literal select", "literal phi"],
)
def test_what_must_grow_faster_is_refused(source, options, reason):
    with pytest.raises(InputError, match=reason):
        legalized(source, **options)
