"""Kernels of group reductions and scans, and what each work-item should get from them."""

import math
import operator
import random
import struct
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from .opencl import Launch
from .running import cli

KINDS = ("reduce", "scan_inclusive", "scan_exclusive")
_CODES = {"double": "d", "float": "f", "half": "Dh", "bfloat": "DF16b", "i1": "b"}
_CODES |= {"i8": "c", "i16": "s", "i32": "i", "i64": "l"}
_PACKED = {"double": "d", "float": "f", "half": "e", "bfloat": "f"}
_PACKED |= {"i1": "?", "i8": "B", "i16": "H", "i32": "I", "i64": "Q"}
_OPERATORS = {
    "add": (operator.add, 0),
    "mul": (operator.mul, 1),
    "min": (lambda x, y: y if math.isnan(x) or y < x else x, math.inf),
    "max": (lambda x, y: y if math.isnan(x) or y > x else x, -math.inf),
    "and": (operator.and_, -1),
    "or": (operator.or_, 0),
    "xor": (operator.xor, 0),
    "logical_and": (operator.and_, 1),
    "logical_or": (operator.or_, 0),
    "logical_xor": (operator.xor, 0),
}
#: The bytes that each work-item has for each operation.
_ROOM = 32
IN_OPENCL_C = "!opencl.ocl.version = !{!0}\n!0 = !{i32 3, i32 0}"


class Case(NamedTuple):
    #: "work_group", "sub_group", "sub_group_non_uniform" or "sub_group_clustered".
    group: str
    kind: str
    operator: str
    scalar: str
    #: "opencl", "spirv" or "template".
    spelling: str = "spirv"
    lanes: int = 1
    cluster: int = 0

    @property
    def type(self):
        return f"<{self.lanes} x {self.scalar}>" if self.lanes > 1 else self.scalar

    @property
    def is_uniform(self):
        return self.group in ("work_group", "sub_group")


def _call(case):
    """The symbol and the arguments."""
    code = f"Dv{case.lanes}_" * (case.lanes > 1) + _CODES[case.scalar]
    arguments = [f"{case.type} %x"] + [f"i32 {case.cluster}"] * bool(case.cluster)
    if case.spelling == "opencl":
        name = f"{case.group}_{case.kind}_{case.operator}"
    else:
        word = case.operator.title().replace("_", "")
        family = "F" if case.scalar[0] != "i" else {"Mul": "I"}.get(word, "Bitwise")
        name = "__spirv_Group" + "NonUniform" * (not case.is_uniform)
        name += family * ("Logical" not in word) + word
        name += "KHR" * (case.is_uniform and word not in ("Add", "Min", "Max"))
        kind = 3 if case.cluster else KINDS.index(case.kind)
        arguments[:0] = f"i32 {2 if case.group == 'work_group' else 3}", f"i32 {kind}"
        code = f"I{code}ET_N5__spv5Scope4FlagEjS0_" if case.spelling == "template" else "ii" + code
    return f"_Z{len(name)}{name}{code}{'j' * bool(case.cluster)}", ", ".join(arguments)


def module(cases, sub_group_size=None, attributes="", metadata=""):
    """The kernel `k` replaces each value with its result. A work-item's first word says whether it
    takes part in the non-uniform operations, and gets its sub-group."""
    declarations, functions, calls = {}, "", ""
    for at, case in enumerate(cases):
        (symbol, arguments), ty = _call(case), case.type
        parameters = ", ".join(each.rpartition(" ")[0] for each in arguments.split(", "))
        declarations[f"declare spir_func {ty} @{symbol}({parameters}) convergent\n"] = None
        functions += f"""
        define internal spir_func void @f{at}(ptr addrspace(1) %row, i1 %on)
            convergent {attributes} {{
          %p = getelementptr i8, ptr addrspace(1) %row, i64 {(at + 1) * _ROOM}
          br {"label %active" if case.is_uniform else "i1 %on, label %active, label %done"}
        active:
          %x = load {ty}, ptr addrspace(1) %p, align 8
          %r = call spir_func {ty} @{symbol}({arguments})
          store {ty} %r, ptr addrspace(1) %p, align 8
          br label %done
        done:
          ret void
        }}"""
        calls += f"call spir_func void @f{at}(ptr addrspace(1) %row, i1 %on)\n"
    required = f"!intel_reqd_sub_group_size !{{i32 {sub_group_size}}}" * bool(sub_group_size)
    return f"""target triple = "spirv64-unknown-unknown"
    declare spir_func i64 @_Z20get_global_linear_idv()
    declare spir_func i32 @_Z16get_sub_group_idv()
    {"".join(declarations)}{functions}
    define spir_kernel void @k(ptr addrspace(1) %rows, i32 %turns) convergent {required} {{
    entry:
      %id = call spir_func i64 @_Z20get_global_linear_idv()
      %row = getelementptr [{(len(cases) + 1) * _ROOM} x i8], ptr addrspace(1) %rows, i64 %id
      %flag = load i32, ptr addrspace(1) %row
      %on = icmp ne i32 %flag, 0
      %sub_group = call spir_func i32 @_Z16get_sub_group_idv()
      store i32 %sub_group, ptr addrspace(1) %row
      br label %loop
    loop:
      %turn = phi i32 [1, %entry], [%next, %loop]
      {calls}
      %next = add i32 %turn, 1
      %again = icmp ult i32 %turn, %turns
      br i1 %again, label %loop, label %done
    done:
      ret void
    }}
    {metadata}""".encode()


def compiled(cases, *options, **keywords):
    done = cli("--emit=spirv", "--legal-floats=float", *options, stdin=module(cases, **keywords))
    assert done.returncode == 0, done.stderr
    return done.stdout


def _inputs(case, count, noise):
    """Floats whose sums and products are exact in any order."""
    if case.operator.startswith("logical"):
        usual = int(case.operator == "logical_and")
        return [(usual ^ (noise.random() < 0.1)) * noise.randrange(1, 9, 2) for _ in range(count)]
    if case.scalar[0] == "i":
        return [noise.getrandbits(int(case.scalar[1:])) | 1 for _ in range(count)]
    if case.operator == "mul":
        steps = [noise.choice([1, -1, 2, -2]) for _ in range(count + 1)]
        return list(map(operator.truediv, steps, steps[1:]))
    most = {"double": 2**36, "float": 2**10}.get(case.scalar, 1 if case.operator == "add" else 99)
    numbers = [float(noise.randint(-most, most)) for _ in range(count)]
    return [math.nan if case.operator != "add" and noise.random() < 0.2 else x for x in numbers]


def _encoded(case, x):
    if case.scalar[0] == "i":
        x %= 2 ** int(case.scalar[1:])
    return struct.pack(_PACKED[case.scalar], x)[2 * (case.scalar == "bfloat") :]


def _results(case, values):
    combine, identity = _OPERATORS[case.operator]
    if case.operator.startswith("logical"):
        values = list(map(bool, values))
    if case.kind == "reduce":
        return [reduce(combine, values)] * len(values)
    scan = list(accumulate(values, combine))
    return scan if case.kind == "scan_inclusive" else [identity, *scan[:-1]]


def _teams(case, size, sub_groups, active):
    """The work-items that compute together."""
    teams, seen = {}, {}
    for item, sub_group in enumerate(sub_groups):
        key = item // size, 0 if case.group == "work_group" else sub_group
        seen[key] = lane = seen.get(key, -1) + 1
        if case.is_uniform or active[item]:
            teams.setdefault((key, case.cluster and lane // case.cluster), []).append(item)
    return teams.values()


def wrong_cases(runtime, binary, cases, shape, share_active=0.6, turns=1):
    """Of two work-groups, which lie one after the other in the last dimension."""
    size, noise, row = math.prod(shape), random.Random(str(shape)), (len(cases) + 1) * _ROOM
    active = [noise.random() < share_active for _ in range(2 * size)]
    columns = [[_inputs(case, 2 * size, noise) for _ in range(case.lanes)] for case in cases]

    def cell(at, item):
        return b"".join(_encoded(cases[at], x[item]) for x in columns[at]).ljust(_ROOM, b"\0")

    data = bytearray()
    for item, flag in enumerate(active):
        data += flag.to_bytes(_ROOM, "little") + b"".join(
            cell(at, item) for at in range(len(cases))
        )
    launch = Launch("k", [data, struct.pack("i", turns)], (*shape[:-1], 2 * shape[-1]), shape)
    ((got,),) = runtime.run(binary, [launch])
    sub_groups = [got[at : at + 4] for at in range(0, len(got), row)]
    wrong = []
    for at, case in enumerate(cases):
        for team in list(_teams(case, size, sub_groups, active)) * turns:
            for column in columns[at]:
                for item, x in zip(team, _results(case, [column[i] for i in team]), strict=True):
                    column[item] = x
        width = len(_encoded(case, 0)) * case.lanes
        starts = enumerate(range((at + 1) * _ROOM, len(got), row))
        if any(got[start : start + width] != cell(at, item)[:width] for item, start in starts):
            wrong.append(case)
    return wrong
