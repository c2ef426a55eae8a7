"""OpenCL's builtins on softened floats, as clang calls them, give the right values."""

import math
import re
import struct
from functools import partial, reduce

import gmpy2
import pytest
from support import float_model as model
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import DOUBLE, EXACT, FLOAT, FMAX, FMIN, HALF, INT, ONE, ZERO, Integer
from support.opencl import Launch, printed_by
from support.running import NO_DOUBLE, cli, jit, legalized, on_buffers

LONG, ULONG, SHORT = Integer(64), Integer(64, signed=False), Integer(16)
PRELUDE = """
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define OVERLOADED __attribute__((overloadable))
"""
SUFFIXES = {"_rte": "tonearest", "_rtz": "towardzero", "_rtp": "upward", "_rtn": "downward"}
both_formats = pytest.mark.parametrize("form", [DOUBLE, HALF], ids=str)


@pytest.fixture
def compiled(clang, tmp_path):
    def compile_(source, *options):
        (tmp_path / "source.cl").write_text(PRELUDE + source)
        return clang(tmp_path / "source.cl", "-cl-std=CL3.0", *options).decode()

    return compile_


def in_c(ty):
    if isinstance(ty, Vector):
        return f"{in_c(ty.lane)}{ty.count}"
    if isinstance(ty, Integer):
        return "u" * (not ty.low) + {8: "char", 16: "short", 32: "int", 64: "long"}[ty.bits]
    return str(ty)


@pytest.fixture
def batch(compiled):
    """Of cases whose code is the body of a function in OpenCL C, or an expression."""

    def build(cases, declarations="", **options):
        functions, calls = [declarations], {}
        for at, case in enumerate(cases):
            named = list(zip(case.operands, "abc", strict=False))
            parameters = ", ".join(f"{in_c(ty)} {x}" for ty, x in named)
            body = case.code if ";" in case.code else f"return {case.code};"
            functions.append(f"{in_c(case.result)} f{at}({parameters}) {{ {body} }}")
            arguments = ", ".join(f"{ty} %{x}" for ty, x in named)
            code = f"%r = call spir_func {case.result} @f{at}({arguments})"
            calls[f"{at} {in_c(case.result)} {case.code}"] = case._replace(code=code)
        return Batch(calls, compiled("\n".join(functions)), **options)

    return build


def widened(case, count, scalars=()):
    """The same case on vectors, but for the operands at `scalars`."""

    def meaning(*operands):
        columns = [[x] * count if at in scalars else x for at, x in enumerate(operands)]
        return tuple(map(case.meaning, *columns))

    operands = [ty if at in scalars else Vector(count, ty) for at, ty in enumerate(case.operands)]
    return Case(Vector(count, case.result), operands, case.code, meaning)


def plain(name, result, operands, meaning):
    return Case(result, operands, f"{name}({', '.join('abc'[: len(operands)])})", meaning)


def within(ulps, form, exact):
    """For a result that is not specified to the last bit."""
    rounded = form.rounded(exact)
    if not gmpy2.is_finite(rounded):
        return rounded
    unit = model.scaled(max(abs(rounded), form.least_normal), 1 - form.precision)
    return lambda found: abs(found - exact) <= ulps * unit


def by_magnitude(pick, tie):
    return lambda x, y: pick(x, y, key=abs) if abs(x) < abs(y) or abs(y) < abs(x) else tie(x, y)


def next_after(form, x, y):
    if x != x or y != y or x == y:
        return y if x == x else x
    if not x:
        return model.with_sign_of(form.values([1])[0], y)
    return form.values([form.encoded(x) + (1 if (y > x) == (x > 0) else -1)])[0]


def ilogb(x):
    return INT.high if not gmpy2.is_finite(x) else gmpy2.get_exp(x) - 1 if x else INT.low


def logb(x):
    return abs(x) if not gmpy2.is_finite(x) else ilogb(x) if x else -model.INFINITY


def mathematics(form):
    near = form.nearest

    def smoothstep(low, high, x):
        if not (low < high and x == x and gmpy2.is_finite(near.sub(high, low))):
            return None
        t = min(max((x - low) / (high - low), 0), 1)
        return lambda found: abs(found - t * t * (3 - 2 * t)) < 2.0 ** (4 - form.precision)

    of_one = {
        **model.INTEGRALS,
        "fabs": abs,
        "sqrt": near.sqrt,
        "logb": logb,
        "sign": lambda x: ZERO if x != x else x and model.with_sign_of(ONE, x),
        "degrees": lambda x: within(2, form, EXACT.degrees(x)),
        "radians": lambda x: within(2, form, EXACT.radians(x)),
    }
    of_two = {
        "fmin": FMIN,
        "fmax": FMAX,
        "min": FMIN,
        "max": FMAX,
        "fmod": near.fmod,
        "remainder": near.remainder,
        "copysign": lambda x, y: model.with_sign_of(x, y) if y == y else None,
        "fdim": lambda x, y: ZERO if x <= y else near.sub(x, y),
        "maxmag": by_magnitude(max, FMAX),
        "minmag": by_magnitude(min, FMIN),
        "nextafter": partial(next_after, form),
        "step": lambda edge, x: ZERO if x < edge else ONE,
    }
    of_three = {
        "fma": near.fma,
        "mad": near.fma,
        "clamp": lambda x, low, high: FMIN(FMAX(x, low), high),
        "mix": lambda x, y, share: near.fma(near.sub(y, x), share, x),
        "smoothstep": smoothstep,
    }
    cases = {
        name: plain(name, form, [form] * count, meaning)
        for count, table in enumerate([of_one, of_two, of_three], 1)
        for name, meaning in table.items()
    }
    return cases | {
        "ldexp": plain("ldexp", form, [form, INT], partial(model.ldexp, form)),
        "ilogb": plain("ilogb", INT, [form], ilogb),
        "nan": plain("nan", form, [Integer(form.bits, signed=False)], lambda code: model.NAN),
    }


@both_formats
def test_exact_and_common_functions(form, batch):
    known = mathematics(form)
    cases = [*known.values(), *(widened(case, 3) for case in known.values())]
    mixed = {"fmin": [1], "max": [1], "ldexp": [1], "step": [0], "mix": [2], "clamp": [1, 2]}
    cases += [widened(known[name], 2, at) for name, at in {**mixed, "smoothstep": [0, 1]}.items()]
    batch(cases).check(partial(samples, count=100))


def in_spirv(case, name):
    """The case with another callee, and the declaration of that."""
    declaration = f"OVERLOADED {in_c(case.result)} {name}({', '.join(map(in_c, case.operands))});"
    return plain(name, case.result, case.operands, case.meaning), declaration


def check_in_spirv(batch, named):
    cases, declarations = zip(*(in_spirv(case, name) for name, case in named), strict=True)
    batch(cases, "\n".join(declarations)).check(partial(samples, count=50))


def test_exact_and_common_functions_as_spirv_spells_them(batch):
    others = {"clamp": "fclamp", "min": "fmin_common", "max": "fmax_common"}
    named = [
        (f"__spirv_ocl_{others.get(name, name)}", each)
        for name, case in mathematics(DOUBLE).items()
        for each in (case, widened(case, 2))
    ]
    check_in_spirv(batch, named)


def relations(form):
    """By their names in OpenCL and SPIR-V: how many operands each has, and when it holds."""
    return {
        ("isnan", "IsNan"): (1, gmpy2.is_nan),
        ("isinf", "IsInf"): (1, gmpy2.is_infinite),
        ("isfinite", "IsFinite"): (1, gmpy2.is_finite),
        ("isnormal", "IsNormal"): (1, lambda x: form.least_normal <= abs(x) < model.INFINITY),
        ("signbit", "SignBitSet"): (1, lambda x: gmpy2.is_signed(x) if x == x else None),
        ("isequal", "FOrdEqual"): (2, model.comparison("oeq")),
        ("isnotequal", "FUnordNotEqual"): (2, model.comparison("une")),
        ("isgreater", "FOrdGreaterThan"): (2, model.comparison("ogt")),
        ("isgreaterequal", "FOrdGreaterThanEqual"): (2, model.comparison("oge")),
        ("isless", "FOrdLessThan"): (2, model.comparison("olt")),
        ("islessequal", "FOrdLessThanEqual"): (2, model.comparison("ole")),
        ("islessgreater", "FOrdNotEqual"): (2, model.comparison("one")),
        ("isordered", "Ordered"): (2, model.comparison("ord")),
        ("isunordered", "Unordered"): (2, model.comparison("uno")),
    }


@both_formats
def test_true_is_one_in_a_scalar_and_minus_one_in_a_lane(form, batch):
    cases = []
    for (name, _), (count, holds) in relations(form).items():
        lane = lambda *xs, holds=holds: holds(*xs) and -1  # noqa: E731
        cases.append(plain(name, INT, [form] * count, holds))
        cases.append(widened(plain(name, Integer(form.bits), [form] * count, lane), 3))
    batch(cases).check(partial(samples, count=100))


def test_relations_as_spirv_spells_them(batch):
    cases, declarations = [], ""
    for (_, name), (count, holds) in relations(DOUBLE).items():
        declarations += f"OVERLOADED bool __spirv_{name}({', '.join(['double'] * count)});"
        cases.append(plain(f"__spirv_{name}", INT, [DOUBLE] * count, holds))
    batch(cases, declarations).check(partial(samples, count=100))


@both_formats
def test_geometric_functions(form, batch):
    near = form.nearest

    def dot(xs, ys):
        return reduce(near.add, map(near.mul, xs, ys))

    def cross(xs, ys):
        minor = lambda p, q: near.sub(near.mul(xs[p], ys[q]), near.mul(xs[q], ys[p]))  # noqa: E731
        return (minor(1, 2), minor(2, 0), minor(0, 1), ZERO)[: len(xs)]

    def length(xs):
        is_ordinary = all(map(gmpy2.is_finite, xs))
        return within(3, form, reduce(EXACT.hypot, xs, ZERO)) if is_ordinary else None

    def normalize(xs):
        norm = reduce(EXACT.hypot, xs, ZERO)
        if not gmpy2.is_finite(norm):
            return None
        return tuple(within(3, form, EXACT.div(x, norm)) for x in xs) if norm else xs

    cases = [
        plain("dot", form, [form] * 2, near.mul),
        plain("length", form, [form], lambda x: length([x])),
        plain("normalize", form, [form], lambda x: (normalize([x]) or [None])[0]),
    ]
    for ty in (Vector(3, form), Vector(4, form)):
        cases += [
            plain("dot", form, [ty] * 2, dot),
            plain("cross", ty, [ty] * 2, cross),
            plain("length", form, [ty], length),
            plain("distance", form, [ty] * 2, lambda xs, ys: length(list(map(near.sub, xs, ys)))),
            plain("normalize", ty, [ty], normalize),
        ]
    batch(cases).check(partial(samples, count=100))


def two_results(form):
    """The operands, the second result's type, and both results."""

    def fract(x):
        whole, below_one = EXACT.rint_floor(x), next_after(form, ONE, ZERO)
        if not x or not gmpy2.is_finite(x):
            return model.modf(x)[0], x
        return min(form.nearest.sub(x, whole), below_one), whole

    def remquo(x, y):
        rest = form.nearest.remainder(x, y)
        if rest != rest or not gmpy2.is_finite(y):
            return rest, None if rest != rest else 0
        quotient = round(gmpy2.mpq(x) / gmpy2.mpq(y))
        return rest, abs(quotient) % 128 * (-1 if quotient < 0 else 1)

    return {
        "fract": ([form], form, fract),
        "modf": ([form], form, model.modf),
        "frexp": ([form], INT, model.frexp),
        "remquo": ([form] * 2, INT, remquo),
    }


@pytest.mark.parametrize(
    ("form", "prefix"), [(DOUBLE, ""), (HALF, ""), (DOUBLE, "__spirv_ocl_")], ids=str
)
def test_results_through_pointers(form, prefix, batch):
    cases, declarations = [], ""
    for name, (operands, second, both) in two_results(form).items():
        for count in (1, 3):
            halves = [
                Case(ty, operands, "", lambda *xs, at=at, both=both: both(*xs)[at])
                for at, ty in enumerate([form, second])
            ]
            first, last = (widened(x, count) if count > 1 else x for x in halves)
            call = f"{prefix}{name}({', '.join('ab'[: len(operands)])}, &r)"
            start = f"{in_c(last.result)} r;"
            cases.append(first._replace(code=f"{start} return {call};"))
            cases.append(last._replace(code=f"{start} {call}; return r;"))
            types = ", ".join(map(in_c, [*first.operands, last.result]))
            declarations += f"OVERLOADED {in_c(first.result)} {prefix}{name}({types} *);"
    batch(cases, declarations if prefix else "").check(partial(samples, count=100))


def to_whole(mode):
    return model.INTEGRALS[
        {"tonearest": "rint", "towardzero": "trunc", "upward": "ceil", "downward": "floor"}[mode]
    ]


def conversions(form):
    """The suffix, and a case without code."""
    for suffix, mode in {"": None, **SUFFIXES}.items():
        whole, mode = to_whole(mode or "towardzero"), mode or "tonearest"
        for ty in (Integer(8), Integer(32, signed=False), LONG):
            yield suffix, Case(ty, [form], "", lambda x, ty=ty, whole=whole: ty.truncated(whole(x)))
            yield (
                "_sat" + suffix,
                Case(ty, [form], "", lambda x, ty=ty, whole=whole: ty.saturated(whole(x))),
            )
        others = [ty for ty in (HALF, FLOAT, DOUBLE) if ty is not form]
        pairs = [(ty, form) for ty in (Integer(8), LONG, ULONG, *others)]
        for source, to in [*pairs, *((form, ty) for ty in others)]:
            yield suffix, Case(to, [source], "", partial(to.rounded, mode=mode))


@both_formats
def test_conversions(form, batch):
    cases = [
        each._replace(code=f"convert_{in_c(each.result)}{suffix}(a)")
        for suffix, case in conversions(form)
        for each in ([case, widened(case, 3)] if "rtn" in suffix else [case])
    ]
    cases.append(plain(f"convert_{form}", form, [form], lambda x: x))
    batch(cases).check(partial(samples, count=100))


def test_conversions_as_spirv_spells_them(batch):
    def letter(ty):
        return "F" if not isinstance(ty, Integer) else "S" if ty.low else "U"

    named = []
    for suffix, case in conversions(DOUBLE):
        name = f"Convert{letter(case.operands[0])}To{letter(case.result)}"
        name = name.replace("ConvertFToF", "FConvert")
        for each in [case, widened(case, 2)] if "rtp" in suffix else [case]:
            named.append((f"__spirv_{name}_R{in_c(each.result)}{suffix}", each))
    check_in_spirv(batch, named)


@both_formats
def test_choices(form, batch):
    bits, picks = Integer(form.bits), Vector(8, Integer(form.bits, signed=False))
    four, eight = Vector(4, form), Vector(8, form)
    as_bits = f"as_{in_c(bits)}(bitselect(as_{form}(a), as_{form}(b), as_{form}(c)))"
    cases = [
        plain("select", form, [form, form, bits], lambda x, y, c: y if c else x),
        widened(plain("select", form, [form, form, bits], lambda x, y, c: y if c < 0 else x), 3),
        Case(bits, [bits] * 3, as_bits, lambda x, y, mask: x & ~mask | y & mask),
        plain("shuffle", eight, [four, picks], lambda xs, at: tuple(xs[k % 4] for k in at)),
        plain(
            "shuffle2",
            eight,
            [four, four, picks],
            lambda xs, ys, at: tuple((xs + ys)[k % 8] for k in at),
        ),
    ]
    batch(cases).check(partial(samples, count=100))
    check_in_spirv(
        batch, [("__spirv_ocl_" + c.code.partition("(")[0], c) for c in cases if c.code != as_bits]
    )


def packed(code, *numbers):
    return struct.pack(f"<{len(numbers)}{code}", *numbers)


def test_loads_and_stores_touch_only_their_lanes(compiled):
    text = compiled("""
        OVERLOADED double2 __spirv_ocl_vloadn_Rdouble2(size_t, const global double *, int);
        OVERLOADED void __spirv_ocl_vstoren(double2, size_t, global double *);
        OVERLOADED double2 __spirv_ocl_vload_halfn_Rdouble2(size_t, const global half *, int);
        OVERLOADED void __spirv_ocl_vstore_halfn_r(double2, size_t, global half *, int);
        kernel void k(global double *d, global half *h, global double *ds, global half *hs) {
            vstore3(vload3(2, d), 1, ds);
            __spirv_ocl_vstoren(__spirv_ocl_vloadn_Rdouble2(1, d, 2), 0, ds);
            vstore2(__spirv_ocl_vload_halfn_Rdouble2(2, h, 2), 4, ds);
            ds[7] = vload_half(3, h);
            vstore3(vload3(1, h), 0, hs);
            vstorea_half3(vloada_half3(1, h), 1, hs);
            __spirv_ocl_vstore_halfn_r(vload2(1, d) + 1e-9, 4, hs, 2);
        }""")
    given, blank = range(10), [-1] * 11
    buffers = packed("d", *given), packed("e", *given), packed("d", *blank), packed("e", *blank)
    *_, doubles, halves = on_buffers(jit(legalized(text, floats=("float",))), "k", *buffers)
    assert doubles == packed("d", 2, 3, -1, 6, 7, 8, -1, 3, 4, 5, -1)
    assert halves == packed("e", 3, 4, 5, -1, 4, 5, 6, -1, 2 + 2**-9, 3 + 2**-9, -1)


def test_a_half_is_stored_with_one_rounding(batch):
    cases = []
    for suffix, mode in {"": "tonearest", **SUFFIXES}.items():
        for source in (FLOAT, DOUBLE):
            code = f"half r; vstore_half{suffix}(a, 0, &r); return r;"
            cases.append(Case(HALF, [source], code, partial(HALF.rounded, mode=mode)))
    batch(cases).check(partial(samples, count=1000))


def test_half_functions_call_those_of_float(batch):
    """The C library stands in for the device."""
    functions = {
        "exp": (1, EXACT.exp),
        "sin": (1, EXACT.sin),
        "cos": (1, EXACT.cos),
        "atan2": (2, EXACT.atan2),
    }
    cases = [
        plain(name, HALF, [HALF] * count, lambda *xs, exact=exact: within(1, HALF, exact(*xs)))
        for name, (count, exact) in functions.items()
    ]
    cases += [widened(case, 3) for case in cases]
    cases.append(Case(HALF, [HALF], "half r; sincos(a, &r); return r;", cases[2].meaning))
    in_libm = partial(re.sub, r"@_Z\d(exp|sin|cos|atan2)f+\b", r"@\1f")
    batch(cases, edit=in_libm).check(partial(samples, count=100))


def test_what_has_no_soft_form_is_refused(compiled):
    text = compiled("""OVERLOADED double intel_sub_group_sum(double);
        kernel void k(global double *p) { *p = intel_sub_group_sum(*p); }""")
    done = cli(NO_DOUBLE, stdin=text.encode())
    assert done.returncode == 1
    assert "the builtin intel_sub_group_sum(double) has no form for softened floats" in done.stderr


ON_A_DEVICE = """
kernel void compute(global double4 *p, global int4 *e, double scale, double3 shift) {
    int4 exponents;
    double4 x = frexp(*p, &exponents);
    *e = exponents;
    p[0] = clamp(fma(x, scale, (double4)(shift, 0.1)), 0.0, 7.0);
    p[1] = (double4)(exp(x.x), length(shift), convert_long_rtp(x.y), dot(shift, shift));
}
kernel void share(global double *p, global double2 *q) {
    local double2 staged[4];
    size_t i = get_local_id(0);
    prefetch(p, 4);
    event_t copied = async_work_group_copy(staged, q, 4, 0);
    wait_group_events(1, &copied);
    p[i] = work_group_broadcast(p[i], 2) + staged[3 - i].y;
}
kernel void halves(global half *p) {
    size_t i = get_global_id(0);
    p[i] = pown(p[i], 2) + exp2(p[i]) / (half)2;
}
"""
ATOMICS = """
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable
OVERLOADED double atomic_fetch_add(volatile global atomic_double *, double);
OVERLOADED double __spirv_AtomicFMaxEXT(global double *, int, int, double);
kernel void gather(global atomic_double *p, global double *most) {
    atomic_fetch_add(p, get_global_id(0) + 0.25);
    __spirv_AtomicFMaxEXT(most, 1, 0, get_global_id(0) * 0.5);
}
kernel void exchange(global atomic_double *p) {
    double expected = 2.5;
    atomic_store(p, atomic_exchange(p + 1, atomic_load(p + 2)));
    atomic_compare_exchange_strong(p + 2, &expected, 0.1);
}
"""


def test_kernels_build_for_a_gpu_without_double_and_run(compiled, to_spirv, intel, opencl):
    binary = to_spirv(compiled(ON_A_DEVICE).encode(), "--legal-floats=float")
    run, scalars = opencl(binary), [packed("d", 8), packed("d", 2, 3, 6, 0)]
    numbers, exponents = run("compute", [packed("d", 1, 3, -5, 0.1, *[0] * 4), bytes(16)], scalars)
    assert exponents == packed("i", 1, 2, 3, -3)
    assert struct.unpack("<8d", numbers) == pytest.approx(
        [6, 7, 1, 6.5, math.exp(0.5), 7, 1, 49], rel=1e-15
    )
    buffers = [bytearray(packed("d", 1, 2, 0.1, 4)), bytearray(packed("d", *range(8)))]
    ((shared, _),) = intel.run(binary, [Launch("share", buffers, items=4, group=4)])
    assert shared == packed("d", 7.1, 5.1, 3.1, 1.1)
    assert run("halves", [packed("e", 1, 3, -1)], items=3) == [packed("e", 2, 13, 1.25)]


def test_atomics_build_and_run(compiled, to_spirv, opencl):
    run = opencl(to_spirv(compiled(ATOMICS).encode(), NO_DOUBLE))
    totals = run("gather", [packed("d", 1), packed("d", -1)], items=1000)
    assert totals == [packed("d", 1 + sum(range(1000)) + 250), packed("d", 499.5)]
    assert run("exchange", [packed("d", 0, 1.5, 2.5)]) == [packed("d", 1.5, 2.5, 0.1)]


def test_printf_prints_through_float(compiled, to_spirv, intel):
    text = compiled(r"""kernel void k(double x) {
        printf("%.10f %d %le 100%%v2lf\n", x, 7, x * 3);
        for (int i = 1; i < 3; ++i)
            printf("%.2v4lf|%v2hlg\n", (double4)(x, 1, 2, 3) * i, (float2)(4, 5));
        printf("%g %g\n", (float)x * 2, 0.5);
        if (x < 1) printf("small %v2lg\n", (double2)x); else printf("large %v2lg\n", (double2)x);
    }""")
    assert (
        "warning: in @k: printf prints a softened double through float"
        in cli(NO_DOUBLE, stdin=text.encode()).stderr
    )
    assert intel.call(printed_by, to_spirv(text.encode(), NO_DOUBLE)).splitlines() == [
        "0.1000000015 7 3.000000e-01 100%v2lf",
        "0.10,1.00,2.00,3.00|4,5",
        "0.20,2.00,4.00,6.00|4,5",
        "0.2 0.5",
        "small 0.1,0.1",
    ]
