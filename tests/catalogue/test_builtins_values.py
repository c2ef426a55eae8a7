"""Calls the overloads in clang's opencl-c.h, and compares with the runtime's build of the source.

Most functions are tried at each scalar type, with some lane count. With ALL_BUILTINS=1 every
overload is, which takes many minutes.
"""

import os
import random
import re
import subprocess
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest
from support.opencl import Launch, context

from legalize.ir.module import Module
from legalize.target import opencl as catalogue

np = pytest.importorskip("numpy")

SCALARS = dict(
    zip(
        "char uchar short ushort int uint long ulong half float double".split(),
        "i1 u1 i2 u2 i4 u4 i8 u8 f2 f4 f8".split(),
        strict=True,
    )
)
TYPE = rf"({'|'.join(SCALARS)})(\d*)"
ITEMS, GROUP, ROW, BATCH = 32, 16, 128, 250
#: Inputs. The first three have every kind of value; the last three fit any type.
POOLS = ("any", "any2", "any3", "finite", "low", "low2", "high")
#: Where a function is not defined for all values: a pool for each argument, or an expression.
ARGUMENTS = {
    r"clamp": ("finite", "low", "high"),
    r"max|min": ("finite", "low"),
    r"smoothstep": ("low", "high", "low2"),
    r"convert_u?(char|short|int|long)\d*(_rt.)?": ("low",),
    r"mad24|mul24|mix|mad|dot|cross|(native|half|fast)_.*": ("low", "low2", "high"),
    r"bitfield_extract.*": ("any", "i % 2 * (i % 5)", "i % 2 ? i % 4 : i % 3 * BITS / 2"),
    r"bitfield_insert": ("any", "any2", "i % 2 * (i % 5)", "i % 2 ? i % 4 : i % 3 * BITS / 2"),
    r".*_(all|any|ballot|logical_\w+)": ("i % 3 || i < 8", "4"),
    r".*_all_equal": ("i < 8 ? 1 : i",),
    r".*_broadcast": ("any", "3", "0", "0"),
    r".*_(reduce|scan)_.*(add|mul)": ("1 + i % 3 / 2", "4"),
    r".*_(reduce|scan)_.*": ("low", "4"),
    r".*_ballot_.*|.*_inverse_ballot": ("0x5a + get_group_id(0)", "i % 8"),
    r".*_shuffle(_xor)?": ("any", "i * 3 % 8"),
    r".*_shuffle_up": ("any", "i % 8 / 2"),
    r".*_shuffle_down": ("any", "(7 - i % 8) / 2"),
    r".*_rotate": ("any", "3", "4"),
}
FAMILIES = {
    "math": catalogue.MATH,
    "common": catalogue.COMMON,
    "integers": catalogue.INTEGERS,
    "relationals": catalogue.RELATIONALS,
    "conversions": catalogue.CONVERSIONS,
    "groups": catalogue.GROUPS,
    "non-uniform": catalogue.NON_UNIFORM,
}
#: What a runtime must have to build the source.
EXTENSIONS = {
    r"\bhalf\d*\b|convert_half": "cl_khr_fp16",
    r"bitfield|bit_reverse": "cl_khr_extended_bit_ops",
    r"dot_|dot\(u?char": "cl_khr_integer_dot_product",
    r"non_uniform_(reduce|scan)": "cl_khr_subgroup_non_uniform_arithmetic",
    r"elect\(\)|non_uniform_a": "cl_khr_subgroup_non_uniform_vote",
    r"clustered_reduce": "cl_khr_subgroup_clustered_reduce",
    r"group_shuffle_(up|down)": "cl_khr_subgroup_shuffle_relative",
    r"group_.*rotate": "cl_khr_subgroup_rotate",
    r"(\d|char|short) sub_group_(broadcast\(|reduce|scan)": "cl_khr_subgroup_extended_types",
}

#: What a runtime cannot build from source, whatever it claims.
UNBUILDABLE = {
    "intel": r"ldexp\(half\d+, int\)|half\d+ shuffle|ballot_bit_count"
    r"|half (dot\(|work_group_broadcast|sub_group_.*(scan|reduce))",
    "pocl": r"non_uniform|_first|_mask|ballot_|inverse",
}


class Overload(NamedTuple):
    result: str
    name: str
    parameters: tuple

    def __str__(self):
        return f"{self.result} {self.name}({', '.join(self.parameters)})"

    @property
    def outputs(self):
        return [self.result, *(p[:-1] for p in self.parameters if p[-1] == "*")]

    def statement(self, slot):
        """Fills a slot of `out` for each output."""
        pools = next((v for k, v in ARGUMENTS.items() if re.fullmatch(k, self.name)), POOLS)
        places = [
            f"*(global {t} *)(out + ({slot + k} * {ITEMS} + i) * {ROW})"
            for k, t in enumerate(self.outputs)
        ]
        arguments = []
        for pool, ty in zip(pools, self.parameters, strict=False):
            if ty[-1] == "*":
                arguments.append("&" + places[1])
            elif pool in POOLS:
                row = list(SCALARS).index(scalar(ty)) * len(POOLS) + POOLS.index(pool)
                arguments.append(f"*(global {ty} *)(in + ({row} * {ITEMS} + i) * {ROW})")
            else:
                bits = str(8 * np.dtype(SCALARS[scalar(self.result)]).itemsize)
                arguments.append(f"({ty})({pool.replace('BITS', bits)})")
        return f"{places[0]} = {self.name}({', '.join(arguments)});\n"


def scalar(ty):
    return ty.rstrip("0123456789*")


@cache
def header(clang):
    command = [clang, *"--target=spirv64 -x cl -cl-std=CL3.0 -cl-no-stdinc -E -P".split()]
    done = subprocess.run(
        [*command, "-include", "opencl-c.h", "-"], input=b"", capture_output=True, check=True
    )
    return re.sub(r"__attribute__\(\(.*?\)\)+|\b(const|volatile)\b", "", done.stdout.decode())


def prototypes(clang):
    for result, name, listed in re.findall(
        r"^\s*(\w+)\s+(\w+)\s*\(([^()]*)\)\s*;", header(clang), re.M
    ):
        yield result, name, [p.strip() for p in listed.split(",") if p.strip() not in ("", "void")]


def overloads(clang, names):
    found = set()
    for result, name, listed in prototypes(clang):
        types = [p.replace("size_t", "ulong").split()[0] + "*" * ("*" in p) for p in listed]
        if name in names and all(re.fullmatch(TYPE + r"\*?", t) for t in (result, *types)):
            found.add(Overload(result, name, tuple(types)))
    return sorted(found)


def sample(every):
    """Overloads that differ only in lanes, or in a conversion's rounding, stand for each other."""
    if os.environ.get("ALL_BUILTINS"):
        return every
    kinds, rng = defaultdict(list), random.Random(0)
    for o in every:
        has_lanes = [t != scalar(t) for t in (o.result, *o.parameters) if t[-1] != "*"]
        mixed = tuple(has_lanes) if len(set(has_lanes)) > 1 else ()
        stem = re.sub(r"(?<=convert_)([a-z]+)\d*|_rt.$", r"\1", o.name)
        kinds[stem, tuple(map(scalar, o.parameters)), mixed].append(o)
    chosen = [rng.choice(members) for members in kinds.values()]
    # Runtimes are slow to build a reduction, and widths play no part in choosing its instruction.
    return [
        o for o in chosen if not re.search(r"(char|short|long|double) \w+_(reduce|scan)_", str(o))
    ]


@cache
def inputs():
    rng, pools = np.random.default_rng(0), []
    for code in SCALARS.values():
        kind = np.dtype(code)
        count = ITEMS * ROW // kind.itemsize
        limits = [
            sign * 2**bits + step
            for bits in (0, 7, 8, 15, 16, 31, 32, 63)
            for sign in (1, -1)
            for step in (-1, 0)
        ]
        for _ in range(3):
            if kind.kind == "f":
                edges = [*limits, np.nan, np.inf, -np.inf, -0.0, 0.5, 1.5, 2.5, -2.5] * 2
                usual = rng.normal(0, 1, count) * 10.0 ** rng.integers(-2, 5, count)
            else:
                edges = np.array([x % 2**64 for x in limits], "u8").astype(kind)
                usual = rng.integers(0, 2**64, count, "u8").astype(kind) >> rng.integers(
                    0, 8 * kind.itemsize, count
                ).astype(kind)
            with np.errstate(over="ignore"):
                pools.append(
                    np.where(
                        rng.random(count) < 0.4, rng.choice(np.array(edges), count), usual
                    ).astype(kind)
                )
        pools.append(np.nan_to_num(pools[-1]))
        pools += [
            rng.uniform(low, high, count).astype(kind)
            for low, high in ((1, 60), (1, 90), (61, 120))
        ]
    return b"".join(pool.tobytes() for pool in pools)


def agree(o, ty, want, got):
    kind, lanes = np.dtype(SCALARS[scalar(ty)]), int(ty.removeprefix(scalar(ty)) or 1)
    want, got = (side.view(kind)[:, :lanes] for side in (want, got))
    if re.search(r"group_.*(all|any|elect|equal|logical_\w+|inverse_ballot|extract)$", o.name):
        want, got = want != 0, got != 0  # true is any other value than 0
    if kind.kind != "f" or o.name not in catalogue.MATH | catalogue.COMMON:
        return np.array_equal(want, got, equal_nan=True)
    return np.allclose(got, want, rtol=np.finfo(kind).eps * 4, atol=0, equal_nan=True)


def extensions():
    return context().devices[0].extensions.split()


def runnable(cases, runtime):
    has = runtime.call(extensions)
    lacking = [pattern for pattern, extension in EXTENSIONS.items() if extension not in has]
    return [
        o for o in cases if not re.search("|".join([UNBUILDABLE[runtime.name], *lacking]), str(o))
    ]


def wrong_in(batch, runtime, compiled):
    slots = np.cumsum([0, *(len(o.outputs) for o in batch)])
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    if any("sub_group" in o.name for o in batch):
        source += "__attribute__((intel_reqd_sub_group_size(8)))\n"
    source += "kernel void k(global char *out, global char *in) {\nint i = get_global_id(0);\n"
    source += "".join(map(Overload.statement, batch, slots)) + "}\n"
    launch = Launch(
        "k", [bytearray(int(slots[-1]) * ITEMS * ROW), bytearray(inputs())], ITEMS, GROUP
    )
    binary = compiled(source, "-O2", "--spirv-ext=+SPV_KHR_subgroup_rotate")
    want, got = (
        np.frombuffer(runtime.run(program, [launch], options)[0][0], "u1").reshape(-1, ITEMS, ROW)
        for program, options in ((source, "-cl-std=CL3.0"), (binary, ""))
    )
    return [
        str(o)
        for o, slot in zip(batch, slots, strict=False)
        if not all(agree(o, t, want[slot + k], got[slot + k]) for k, t in enumerate(o.outputs))
    ]


@pytest.mark.parametrize("family", FAMILIES)
def test_values(family, runtime, compiled, tool):
    every = overloads(tool("clang-22", "clang-22"), FAMILIES[family])
    assert {o.name for o in every} == FAMILIES[family].keys()
    cases = runnable(sample(every), runtime)
    is_slow = (runtime.name, family) in (("pocl", "math"), ("intel", "non-uniform"))
    if is_slow and not os.environ.get("ALL_BUILTINS"):
        cases = list({o.name: o for o in random.Random(0).sample(cases, len(cases))}.values())
    batches = [cases[at : at + BATCH] for at in range(0, len(cases), BATCH)]
    assert [o for batch in batches for o in wrong_in(batch, runtime, compiled)] == []


def test_every_overload_in_the_header_is_in_the_catalogue(tool):
    """One that is not would be imported, as if it were the user's. Lanes other than 3 are alike."""
    clang, source = tool("clang-22", "clang-22"), ""
    for n, (_, name, listed) in enumerate(prototypes(clang)):
        is_left_out = re.search(r"[a-z](2|4|8|16)\b", " ".join(listed)) and "image" not in name
        if not is_left_out and not name.startswith(("intel_", "amd_", "arm_", "printf", "ndrange")):
            types = [re.match(r".*\*|((read|write)_\w+ +|unsigned +)?\w+", p)[0] for p in listed]
            declared = ", ".join(f"{ty} a{k}" for k, ty in enumerate(types))
            given = ", ".join(f"a{k}" for k in range(len(types)))
            source += f"void f{n}({declared}) {{ {name}({given}); }}\n"
    command = [clang, *"--target=spirv64 -x cl -cl-std=CL3.0 -O0 -w -S -emit-llvm - -o -".split()]
    command += ["-cl-no-stdinc", "-include", "opencl-c.h"]
    source = "#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable\n" + source
    source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + source
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    module = Module(done.stdout)
    declared = [f for f in module.functions if f.is_declaration and f.name.startswith("_Z")]
    assert len(declared) > 4000
    assert [f.name for f in declared if not catalogue.is_supplied_by_device(module, f)] == []
