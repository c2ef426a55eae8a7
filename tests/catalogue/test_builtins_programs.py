"""Builtins that work on memory or among work-items, against the runtime's build of the source."""

import ctypes
import os
import random
import re
import struct
from itertools import product
from pathlib import Path

import pytest
from support import opencl
from support.opencl import Launch

GROUP, ITEMS, SLOT = 8, 16, 1024
FLAGS = ["-O2", "-O0 -g"]
#: Ordinary numbers whether they are read as halves, floats or doubles.
_RNG = random.Random(0)
DATA = struct.pack("512e", *(_RNG.choice((1, -1)) * _RNG.uniform(1, 3) for _ in range(512)))
PRELUDE = """
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
#define PUT(T, at, value) (((global T *)out)[at] = (value))
#define GET(T, at) (((global T *)in)[at])
#define SYNC barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
"""


@pytest.fixture
def differing(runtime, compiled):
    """The statements whose output is not the source's. Each has a zeroed `out` of its own."""

    def run(statements, flags, setup="", program="", standard="CL3.0"):
        source = f"{PRELUDE}{program}\n__attribute__((intel_reqd_sub_group_size({GROUP})))\n"
        source += "kernel void k(global char *all, global char *in) {\n"
        source += f"int i = get_global_id(0), l = get_local_id(0);\n{setup}\n"
        for at, statement in enumerate(statements):
            source += f"{{ global char *out = all + {at * SLOT}; {statement}; }}\n"
        source += "}\n"
        launch = Launch("k", [bytearray(SLOT * len(statements)), bytearray(DATA)], ITEMS, GROUP)
        want = runtime.run(source, [launch], f"-cl-std={standard}")[0][0]
        binary = compiled(source, f"{flags} -cl-std={standard}")
        # Without the option, Intel's runtime has no atomics on generic pointers.
        got = runtime.run(binary, [launch], f"-cl-std={standard}")[0][0]
        slots = [slice(at * SLOT, (at + 1) * SLOT) for at in range(len(statements))]
        assert [s for s, slot in zip(statements, slots, strict=True) if not any(want[slot])] == []
        return [s for s, slot in zip(statements, slots, strict=True) if want[slot] != got[slot]]

    return run


#: Arrays and a struct in each address space, whose own types are not those that a builtin takes.
ARRAYS = """
local int shared[64]; int own[64]; struct { int first[64]; float other; } record;
for (int k = 0; k < 64; k++) own[k] = record.first[k] = GET(int, k);
if (l == 0) for (int k = 0; k < 64; k++) shared[k] = GET(int, k);
SYNC;
"""
TABLE = f"constant int table[64] = {{{', '.join(map(str, struct.unpack_from('64i', DATA)))}}};"
PLACES = {"in": "global", "shared": "local", "own": "private", "&record": "private"}
WIDTHS = ("2", "3", "4", "8", "16")


@pytest.mark.parametrize(("flags", "standard"), [("-O2", "CL1.2"), ("-O0 -g", "CL3.0")])
def test_vector_loads_and_stores(flags, standard, differing):
    rng, statements = random.Random(flags), []
    for (place, space), n in product({**PLACES, "table": "constant"}.items(), WIDTHS):
        ty = rng.choice("char ushort int ulong float double".split())
        for name, given, result in [
            ("vload", ty, ty),
            ("vload_half", "half", "float"),
            ("vloada_half", "half", "float"),
        ]:
            is_aligned = name != "vloada_half" or place == "in" or n == "2"
            if (is_aligned and given not in ("ulong", "double")) or place == "in":
                loaded = f"{name}{n}(1, ({space} {given} *){place})"
                statements.append(f"if (!i) vstore{n}({loaded}, 1, (global {result} *)out)")
    statements.append("PUT(float, i, vload_half(i, (local half *)shared))")
    stores = [f"vstore_half{n}" for n in ("", *WIDTHS)] + [f"vstorea_half{n}" for n in WIDTHS]
    for name, rounding in product(stores, ("", "_rte", "_rtz", "_rtp", "_rtn")):
        ty = rng.choice(("float", "double")) + re.sub(r"\D", "", name)
        # What `vstorea_half3` leaves in the fourth place is not specified.
        gap = "; PUT(short, 7, 0)" if name == "vstorea_half3" else ""
        statements.append(
            f"if (!i) {{ {name}{rounding}(GET({ty}, 1), 1, (global half *)out){gap}; }}"
        )
    for place, space in list(PLACES.items())[1:]:
        for store in (
            "vstore3(GET(short3, 5), 1, ({} short *){})",
            "vstore_half2(GET(float2, 3), 1, ({} half *){})",
        ):
            kept = "; ".join(f"PUT(int, {k}, (({space} int *){place})[{k}])" for k in (1, 2))
            statements.append(f"SYNC; if (!i) {{ {store.format(space, place)}; {kept}; }}")
    assert differing(statements, flags, ARRAYS, TABLE, standard) == []


@pytest.mark.parametrize(("flags", "standard"), [("-O2", "CL1.2"), ("-O0 -g", "CL3.0")])
def test_results_through_pointers(flags, standard, differing):
    statements = []
    for (place, space), ty in product(list(PLACES.items())[1:], ("float", "float2")):
        for name in ("fract", "modf", "sincos", "frexp", "lgamma_r", "remquo"):
            second = ty if name in ("fract", "modf", "sincos") else ty.replace("float", "int")
            at, more = f"({space} {second} *){place}", f"GET({ty}, 9), " * (name == "remquo")
            call = f"{name}(GET({ty}, 2) * 9, {more}{at})"
            statements.append(f"if (!i) {{ PUT({ty}, 0, {call}); PUT({second}, 1, *{at}); }}")
    setup = ARRAYS.replace("[64];", "[64] __attribute__((aligned(16)));")
    assert differing(statements, flags, setup, standard=standard) == []


def old_atomics():
    updates = "add sub xchg min max and or xor inc dec cmpxchg".split()
    for update, ty in product(updates, ("int", "uint", "long", "ulong")):
        name = f"atom_{update}" if "long" in ty or len(update) % 2 else f"atomic_{update}"
        rest = {"inc": "", "dec": "", "cmpxchg": f", ({ty})5, ({ty})-7"}.get(update, f", ({ty})-3")
        for space, cell in (("global", "out + 512"), ("local", "cells")):
            p = f"(volatile {space} {ty} *)({cell})"
            steps = f"*{p} = 5; PUT({ty}, 0, {name}({p}{rest})); PUT({ty}, 1, {name}({p}{rest}))"
            yield f"if (!i) {{ {steps}; PUT({ty}, 2, *{p}); }}"
    yield "if (!i) { PUT(float, 0, 2); PUT(float, 1, atomic_xchg((global float *)out, 1.5f)); }"
    yield "atomic_inc((global int *)out); atomic_max((global int *)out + 1, i - 3)"


def new_atomics():
    rng = random.Random(0)

    def explicit(orders):
        order = rng.choice([*(f"memory_order_{o}" for o in orders.split()), "order"])
        scope = rng.choice(["", ", memory_scope_work_group", ", memory_scope_device", ", scope"])
        return rng.choice(
            [("", ""), ("_explicit", f", {order}{scope}"), ("_explicit", f", {order}{scope}")]
        )

    any_order = "relaxed acquire release acq_rel seq_cst"
    for ty in "int uint long ulong float double".split():
        updates = [] if ty in ("float", "double") else "add sub and or xor min max".split()
        for name in ["exchange", *(f"fetch_{u}" for u in updates), "store", "strong", "weak"]:
            space, cell = rng.choice([("global", "out + 512"), ("local", "cells"), ("", "cells")])
            suffix, rest = explicit("relaxed release seq_cst" if name == "store" else any_order)
            if name in ("strong", "weak"):
                rest = re.sub(r"(, \w+)", r"\1, memory_order_relaxed", rest, count=1)
                swap = f"atomic_compare_exchange_{name}{suffix}(p, &seen, ({ty})-3{rest})"
                step = f"{ty} seen = 4; PUT(int, 9, {swap}); PUT({ty}, 0, seen); while (!{swap})"
            else:
                step = f"atomic_{name}{suffix}(p, ({ty})-3{rest})"
                step = step if name == "store" else f"PUT({ty}, 0, {step})"
            suffix, rest = explicit("relaxed acquire seq_cst")
            start = f"volatile {space} atomic_{ty} *p = (volatile {space} atomic_{ty} *)({cell})"
            last = f"PUT({ty}, 1, atomic_load{suffix}(p{rest}))"
            yield f"if (!i) {{ {start}; atomic_init(p, 5); {step}; {last}; }}"
    for suffix, rest in (("", ""), ("_explicit", ", order, scope")):
        test = f"atomic_flag_test_and_set{suffix}((global atomic_flag *)out{rest})"
        clear = f"atomic_flag_clear{suffix}((global atomic_flag *)out{rest})"
        steps = f"PUT(int, 1, {test}); PUT(int, 2, {test}); {clear}; PUT(int, 3, {test})"
        yield f"if (!i) {{ {steps}; }}"
    yield "atomic_fetch_add((global atomic_int *)out, i)"


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("statements", [old_atomics, new_atomics])
def test_atomics(statements, flags, differing):
    setup = """local long cells[2];
    memory_order order = in[1] ? memory_order_seq_cst : memory_order_relaxed;
    memory_scope scope = in[1] ? memory_scope_device : memory_scope_work_group;"""
    assert differing(list(statements()), flags, setup) == []


@pytest.mark.parametrize("flags", FLAGS)
def test_work_items_barriers_and_address_spaces(flags, differing):
    sizes = "global_id global_size global_offset local_id local_size enqueued_local_size group_id"
    statements = [
        f"PUT(long, i, get_{name}(0) + 1); PUT(long, 16 + i, get_{name}(2)); "
        f"PUT(long, 32 + i, get_{name}(i % 3))"
        for name in [*sizes.split(), "num_groups"]
    ]
    plain = "work_dim global_linear_id local_linear_id sub_group_size max_sub_group_size "
    plain += "num_sub_groups enqueued_num_sub_groups sub_group_id sub_group_local_id"
    statements += [f"PUT(long, i, get_{name}() + 1)" for name in plain.split()]
    for wait in [
        "barrier(CLK_LOCAL_MEM_FENCE)",
        "barrier(in[1] ? CLK_LOCAL_MEM_FENCE : 3)",
        "work_group_barrier(CLK_LOCAL_MEM_FENCE)",
        "work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device); SYNC",
        "sub_group_barrier(CLK_LOCAL_MEM_FENCE)",
        "sub_group_barrier(CLK_LOCAL_MEM_FENCE, memory_scope_work_group)",
        "mem_fence(1); read_mem_fence(2); write_mem_fence(in[1] & 3); SYNC",
        "atomic_work_item_fence(1, memory_order_release, memory_scope_work_group); SYNC",
    ]:
        value = f"i + {len(statements)}"
        statements.append(f"SYNC; shared[l] = {value}; {wait}; PUT(int, i, shared[7 - l])")
    assert differing(statements, flags, "local int shared[8];") == []


@pytest.mark.parametrize("flags", FLAGS)
@pytest.mark.parametrize("runtime", ["intel"], indirect=True)
def test_casts_from_generic(flags, differing):
    """PoCL has one address space, and so cannot tell."""
    setup = """local int shared[8]; int own[2] = {3, 4}; shared[l] = i;
    int *p = i % 3 == 0 ? (int *)in : i % 3 == 1 ? (int *)(shared + l) : (int *)own;"""
    statements = [
        f"{space} int *q = to_{space}(p); PUT(int, i, i % 3 == {at} ? *q : -1)"
        for at, space in enumerate(("global", "local", "private"))
    ]
    statements += ["PUT(int, i, to_local((int *)shared)[l])", "PUT(int, i, get_fence(p) < 4)"]
    assert differing(statements, flags, setup) == []


@pytest.mark.parametrize(("flags", "standard"), [("-O2", "CL1.2"), *((f, "CL3.0") for f in FLAGS)])
def test_asynchronous_copies(flags, standard, differing):
    statements = []
    for ty in "char uchar3 short2 int float3 ulong double4 uint8 char16".split():
        near, far = f"(local {ty} *)shared", f"(global {ty} *)out + get_group_id(0) * 12"
        statements.append(
            f"event_t e[2]; prefetch((global {ty} *)in, 4); SYNC; "
            f"e[0] = async_work_group_copy({near}, (global {ty} *)in, 3, 0); "
            f"e[1] = async_work_group_strided_copy({near} + 3, (global {ty} *)in, 2, 3, 0); "
            f"wait_group_events(2, e); SYNC; "
            f"event_t f = async_work_group_copy({far}, {near}, 5, 0); "
            f"f = async_work_group_strided_copy({far} + 6, {near}, 3, 2, f); "
            "wait_group_events(1, &f)"
        )
    setup = "local int shared[64] __attribute__((aligned(128)));"
    assert differing(statements, flags, setup, standard=standard) == []


@pytest.mark.skipif("SPIRV_SPELLINGS" in os.environ, reason="the SPIR-V needs the option itself")
def test_atomics_of_opencl_2_need_no_build_option(runtime, compiled):
    source = "kernel void k(global atomic_int *sum) { atomic_fetch_add(sum, 3); }"
    binary = compiled(source, "-O2 -cl-std=CL2.0")
    assert runtime.run(binary, [Launch("k", [bytearray(4)], 5)]) == [[struct.pack("i", 15)]]


@pytest.mark.parametrize(("ty", "form"), [("float", "f"), ("double", "d")])
def test_float_atomics(ty, form, runtime, compiled):
    source = f"""kernel void k(global atomic_{ty} *p) {{
        {ty} x = get_global_id(0) - 2.0f;
        atomic_fetch_add(p, x);
        atomic_fetch_sub_explicit(p + 1, x, memory_order_relaxed);
        atomic_fetch_min(p + 2, x);
        atomic_fetch_max(p + 3, x);
    }}"""
    ((got,),) = runtime.run(compiled(source), [Launch("k", [bytearray(32)], 8)])
    assert struct.unpack_from("4" + form, got) == (12, -12, -2, 5)


def printed(program, launches, path):
    """Runs in the runtime's process."""
    before = os.dup(1)
    with open(path, "wb") as stream:
        os.dup2(stream.fileno(), 1)
    try:
        opencl._launch(program, "", launches)
        ctypes.CDLL(None).fflush(None)
    finally:
        os.dup2(before, 1)
    return Path(path).read_text()


@pytest.mark.parametrize("flags", FLAGS)
def test_printf(flags, runtime, compiled, tmp_path):
    source = r"""
    __attribute__((noinline)) ulong high(global int *a, global int *b, global int *c) {
        return a[0] + b[0] * c[0];
    }
    kernel void k(global int *x) {
        printf("plain\n");
        printf("%d %s %c %#x %lu|", x[0], "text", 'c', 255, high(x, x, x));
        printf("%.2f %v2hld %.1v4hlf %v3hhu\n", x[0] / 2.0f,
            (int2)(1, -2), (float4)(x[0]), (uchar3)(9));
    }
    kernel void other(global int *a, global int *b, global int *c, local int *d) {
        *a = *b + *c + *d;
    }
    """
    launches = [Launch("k", [bytearray(struct.pack("i", 7))])]
    text = runtime.call(printed, compiled(source, flags), launches, str(tmp_path / "out"))
    assert text == "plain\n7 text c 0xff 56|3.50 1,-2 7.0,7.0,7.0,7.0 9,9,9\n"
