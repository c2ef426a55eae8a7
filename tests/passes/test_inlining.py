"""Which calls to routines a driver may inline, and that each form computes the same."""

import re
from collections import Counter
from functools import partial

import pytest
from support.float_cases import Batch, Case, samples
from support.float_model import DOUBLE, FLOAT
from support.running import cli

from legalize import UsageError, legalize
from legalize.ir.cfg import innermost_loops
from legalize.ir.module import Module

SPIRV = 'target triple = "spirv64"\n'


def steps(name, count, opcode="fmul", ty="double"):
    return "".join(
        f"%{name}{at} = load volatile {ty}, ptr addrspace(1) %p\n"
        f"%{name}{at}.r = {opcode} {ty} %{name}{at}, %{name}{at}\n"
        f"store {ty} %{name}{at}.r, ptr addrspace(1) %p\n"
        for at in range(count)
    )


def loop(name, body):
    return f"br label %{name}\n{name}:\n{body}br i1 %c, label %{name}, label %{name}.x\n{name}.x:\n"


def function(name, body, kind="spir_kernel", attributes=""):
    head = f"define {kind} void @{name}(ptr addrspace(1) %p, i1 %c) {attributes}"
    return f"{head} {{\n{body}ret void\n}}\n"


def call(name):
    return f"call spir_func void @{name}(ptr addrspace(1) %p, i1 %c)\n"


def limited(source, **options):
    return legalize(SPIRV + source, mcpu="dg2", **options)


def forms(source, name="k", **options):
    """That of each call in the function, in order."""
    body = re.search(
        rf"^define [^\n]*@{name}\(.*?^}}", limited(source, **options).text, re.M | re.S
    )
    return [form or "whole" for form in re.findall(r"@__igc_\w+\.?(\w*)\(", body[0])]


def test_a_small_kernel_has_no_call_left():
    assert "noinline" not in limited(function("k", steps("a", 4) + steps("b", 2, "fdiv"))).text


def test_the_deepest_loop_is_served_first():
    inner = loop("inner", steps("c", 4))
    source = function("k", steps("a", 4) + loop("outer", steps("b", 4) + inner))
    assert forms(source, inline_budget=500) == ["called"] * 8 + ["common"] * 4


def test_a_function_that_a_loop_calls_is_in_that_loop():
    source = function("f", steps("a", 4), "internal spir_func")
    source += function("k", steps("a", 3) + loop("hot", call("f")))
    assert forms(source, "f", inline_budget=500) == ["common"] * 4
    assert forms(source, inline_budget=500) == ["called"] * 3


@pytest.mark.parametrize(("attributes", "form"), [("", "called"), ("noinline", "whole")])
def test_each_copy_of_the_users_function_counts(attributes, form):
    source = function("f", steps("a", 2), "internal spir_func", attributes)
    source += function("g", call("f") * 10, "internal spir_func") + function("k", call("g") * 10)
    assert forms(source, "f") == [form] * 2


def test_a_recursive_function_is_counted_once():
    source = function("f", steps("a", 2) + call("f"), "spir_func") + function("k", call("f"))
    assert forms(source, "f") == ["whole"] * 2


def test_a_declaration_that_names_a_function_is_no_caller():
    source = "declare void @d() prefix ptr @f\n" + function("f", steps("a", 2), "spir_func")
    assert forms(source, "f") == ["whole"] * 2


def test_a_function_that_no_kernel_calls_gets_what_is_left():
    source = function("twin", loop("hot", steps("a", 200)), "spir_func")
    assert forms(source + function("k", steps("a", 4))) == ["whole"] * 4


def test_an_only_copy_and_a_cheap_routine_cost_nothing():
    tests = "%t = fcmp olt double %a0, %a0.r\n"
    source = function("k", steps("a", 1) + tests + steps("b", 2, "fadd"))
    assert forms(source, inline_budget=0) == ["whole", "whole", "called", "called"]


@pytest.mark.parametrize(("opcode", "lane"), [("fadd", "double"), ("udiv", "i128")])
def test_a_long_vector_is_a_call_for_each_lane(opcode, lane):
    source = function("k", steps("a", 1, opcode, f"<16 x {lane}>"))
    assert forms(source, inline_budget=10**6) == ["called"] * 16


def test_a_called_routine_shares_the_routines_that_it_calls():
    source = function("k", steps("a", 2, "frem"))
    source = re.sub(
        r"frem double (\S+), (\S+)", r"call double @llvm.pow(double \1, double \2)", source
    )
    inner = forms(source, "__igc_pow_double.called", inline_budget=0)
    assert "called" in inner and "common" not in inner


def test_the_statistics_and_a_second_run():
    source = SPIRV + function("k", steps("a", 100) + loop("hot", steps("b", 3)))
    done = cli("--mcpu=dg2", "--stats", "--inline-budget=500", stdin=source.encode())
    assert "100  limit-inlining: calls kept" in done.stderr
    assert "3  limit-inlining: calls inlined without their rare paths" in done.stderr
    assert cli("--mcpu=dg2", stdin=done.stdout).stdout == done.stdout
    with pytest.raises(UsageError, match="at least 0"):
        legalize(source, inline_budget=-1)


def test_loops_nest():
    body = loop("first", "") + loop("outer", loop("one", "") + loop("two", loop("deep", "")))
    (kernel,) = Module(legalize(function("k", body)).text).functions
    depths = {at.name: found.depth for at, found in innermost_loops(kernel.blocks[0]).items()}
    assert [depths[name] for name in ("first", "outer", "one", "two", "deep")] == [1, 1, 2, 2, 3]
    assert Counter(depths.values()) == {0: 3, 1: 4, 2: 3, 3: 1}


@pytest.mark.parametrize(("budget", "form"), [(0, "called"), (10_000, "common")])
def test_each_form_by_value(budget, form):
    near = DOUBLE.nearest
    operations = {
        "fmul": (DOUBLE, 2, "fmul double %a, %b", near.mul),
        "fdiv": (DOUBLE, 2, "fdiv double %a, %b", near.div),
        "fma": (DOUBLE, 3, "call double @llvm.fma(double %a, double %b, double %c)", near.fma),
        "sqrt": (DOUBLE, 1, "call double @llvm.sqrt(double %a)", near.sqrt),
        "fptrunc": (FLOAT, 1, "fptrunc double %a to float", FLOAT.rounded),
    }
    cases = {
        name: Case(result, [DOUBLE] * count, f"%r = {code}", meaning)
        for name, (result, count, code, meaning) in operations.items()
    }
    # Eight callers for each case, and a long function that the budget cannot cover.
    callers = "".join(
        f"call void @{name}({', '.join(['ptr %p'] * (2 + len(case.operands)))})\n" * 8
        for name, case in cases.items()
    )
    prelude = f"define void @all(ptr %p) {{\n{callers}ret void\n}}\n"
    prelude += function("long", steps("a", 100, "fadd"), "")
    on_the_host = partial(re.sub, r"spir_func |target .*", "")
    batch = Batch(cases, SPIRV + prelude, on_the_host, inline_budget=budget)
    assert len(set(re.findall(rf"define .*@(__igc_\w+)\.{form}\(", batch.text))) >= len(cases)
    batch.check(partial(samples, count=500))
