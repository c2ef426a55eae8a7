"""SPIR-V's instructions as functions, and the functions of device libraries, on softened floats."""

import math
import struct
from functools import partial

import gmpy2
import pytest
from support import float_model as model
from support.float_cases import Batch, Case, Vector, samples
from support.float_model import BFLOAT, DOUBLE, FLOAT, HALF, INT, ONE, Integer
from support.running import NO_DOUBLE, cli, jit, on_buffers, softened

LONG, ULONG, UINT = Integer(64), Integer(64, signed=False), Integer(32, signed=False)
#: NVIDIA's suffix, AMD's, the mode, and the function that rounds so to a whole number.
ROUNDINGS = [
    ("rn", "rte", "tonearest", "rint"),
    ("rz", "rtz", "towardzero", "trunc"),
    ("ru", "rtp", "upward", "ceil"),
    ("rd", "rtn", "downward", "floor"),
]
NEAR = DOUBLE.nearest


def check(functions):
    """Each has its result, its operands and its meaning."""
    cases, declarations = {}, ""
    for name, (result, operands, meaning) in functions.items():
        arguments = ", ".join(f"{ty} %{x}" for ty, x in zip(operands, "abc", strict=False))
        declarations += f"declare {result} @{name}({', '.join(map(str, operands))})\n"
        code = f"%r = call {result} @{name}({arguments})"
        cases["calls" + name] = Case(result, operands, code, meaning)
    batch = Batch(cases, declarations)
    assert [name for name in functions if f"@{name}(" in batch.text] == []
    batch.check(partial(samples, count=60))


@pytest.mark.parametrize(("suffix", "amds", "mode", "to_whole"), ROUNDINGS)
def test_a_rounding_in_the_name(suffix, amds, mode, to_whole):
    exact, whole = DOUBLE.modes[mode], model.INTEGRALS[to_whole]
    to_double, to_float = (partial(form.rounded, mode=mode) for form in (DOUBLE, FLOAT))
    check(
        {
            f"__nv_dadd_{suffix}": (DOUBLE, [DOUBLE] * 2, exact.add),
            f"__imf_dsub_{suffix}": (DOUBLE, [DOUBLE] * 2, exact.sub),
            f"__ocml_mul_{amds}_f64": (DOUBLE, [DOUBLE] * 2, exact.mul),
            f"__ocml_div_{amds}_f16": (HALF, [HALF] * 2, HALF.modes[mode].div),
            f"__devicelib_imf_fma_{suffix}": (DOUBLE, [DOUBLE] * 3, exact.fma),
            f"__nv_dsqrt_{suffix}": (DOUBLE, [DOUBLE], exact.sqrt),
            f"__imf_drcp_{suffix}": (DOUBLE, [DOUBLE], partial(exact.div, ONE)),
            f"__imf_double2float_{suffix}": (FLOAT, [DOUBLE], to_float),
            f"__imf_ull2double_{suffix}": (DOUBLE, [ULONG], to_double),
            f"__nv_ll2double_{suffix}": (DOUBLE, [LONG], to_double),
            f"__imf_double2uint_{suffix}": (UINT, [DOUBLE], lambda x: UINT.saturated(whole(x))),
            f"__nv_double2int_{suffix}": (
                INT,
                [DOUBLE],
                lambda x: INT.low if x != x else INT.saturated(whole(x)),
            ),
            **{
                f"__ocml_cvt{amds}_{types}": function
                for types, function in [
                    ("f32_f64", (FLOAT, [DOUBLE], to_float)),
                    ("f64_u64", (DOUBLE, [ULONG], to_double)),
                ]
                if amds != "rte"
            },
        }
    )


def test_other_functions_of_libraries():
    def ilogb(x):
        return INT.high if gmpy2.is_infinite(x) else INT.low if x != x or not x else exponent(x)

    def exponent(x):
        return gmpy2.get_exp(x) - 1

    def on_bits(meaning):
        return lambda x: None if x != x else meaning(x)

    def from_words(high, low):
        return DOUBLE.values([high << 32 | low])[0]

    check(
        {
            "__devicelib_fmod": (DOUBLE, [DOUBLE] * 2, NEAR.fmod),
            "__imf_nearbyint": (DOUBLE, [DOUBLE], model.INTEGRALS["rint"]),
            "__imf_floorf16": (HALF, [HALF], model.INTEGRALS["floor"]),
            "__imf_inv": (DOUBLE, [DOUBLE], partial(NEAR.div, ONE)),
            "__imf_ilogb": (INT, [DOUBLE], ilogb),
            "__nv_isinfd": (INT, [DOUBLE], lambda x: int(gmpy2.is_infinite(x))),
            "__imf_double2half": (HALF, [DOUBLE], HALF.rounded),
            "__imf_double2bfloat16": (Integer(16, signed=False), [DOUBLE], on_bits(BFLOAT.encoded)),
            "__nv_double_as_longlong": (ULONG, [DOUBLE], on_bits(DOUBLE.encoded)),
            "__nv_double2hiint": (UINT, [DOUBLE], on_bits(lambda x: DOUBLE.encoded(x) >> 32)),
            "__imf_double2loint": (UINT, [DOUBLE], on_bits(lambda x: DOUBLE.encoded(x) % 2**32)),
            "__imf_hiloint2double": (DOUBLE, [UINT, UINT], from_words),
        }
    )


def test_instructions_as_functions():
    def modulo(x, y):
        rest = NEAR.fmod(x, y)
        wraps = rest and (rest < 0) != (y < 0)
        return model.with_sign_of(NEAR.add(rest, y) if wraps else rest, y)

    pair, bit = Vector(2, DOUBLE), Integer(1, signed=False)
    check(
        {
            "__spirv_FSub": (DOUBLE, [DOUBLE] * 2, NEAR.sub),
            "__spirv_FNegate": (DOUBLE, [DOUBLE], NEAR.minus),
            "__spirv_FRem": (DOUBLE, [DOUBLE] * 2, NEAR.fmod),
            "__spirv_FMod": (DOUBLE, [DOUBLE] * 2, modulo),
            "__spirv_FUnordLessThan": (INT, [DOUBLE] * 2, lambda x, y: int(not x >= y)),
            "__spirv_FUnordGreaterThanEqual": (INT, [DOUBLE] * 2, lambda x, y: int(not x < y)),
            "__spirv_Select": (pair, [bit, pair, pair], lambda c, x, y: x if c else y),
            "__spirv_Bitcast_Rdouble": (DOUBLE, [ULONG], lambda n: DOUBLE.values([n])[0]),
            "__spirv_VectorExtractDynamic": (DOUBLE, [pair, bit], lambda xs, at: xs[at]),
            "__spirv_VectorInsertDynamic": (
                pair,
                [pair, DOUBLE, bit],
                lambda xs, x, at: (xs[0], x) if at else (x, xs[1]),
            ),
        }
    )


def test_library_functions_with_pointers():
    text = softened("""
    declare void @__devicelib___muldc3(ptr sret({double, double}), double, double, double, double)
    declare double @__devicelib_cabs(ptr byval({double, double}))
    declare double @__devicelib_carg(ptr byval({double, double}))
    declare void @__imf_sincospi(double, ptr, ptr)
    define void @f(ptr %z, ptr %size, ptr %angle, ptr %sine, ptr %cosine) {
      call void @__devicelib___muldc3(ptr %z, double 2.0, double 1.0, double 2.0, double 1.0)
      %abs = call double @__devicelib_cabs(ptr byval({double, double}) %z)
      store double %abs, ptr %size
      %arg = call double @__devicelib_carg(ptr byval({double, double}) %z)
      store double %arg, ptr %angle
      call void @__imf_sincospi(double 1.5, ptr %sine, ptr %cosine)
      ret void
    }""")
    got = b"".join(on_buffers(jit(text), "f", bytes(16), *[bytes(8)] * 4))
    assert struct.unpack("6d", got) == pytest.approx([3, 4, 5, math.atan2(4, 3), -1, 0], rel=1e-15)


def test_a_bitcast_between_sizes_is_refused():
    source = "declare double @__spirv_Bitcast(i32)\n"
    source += "define double @f() {\n%r = call double @__spirv_Bitcast(i32 1)\nret double %r\n}"
    assert "i32 and double differ in size" in cli(NO_DOUBLE, stdin=source.encode()).stderr
