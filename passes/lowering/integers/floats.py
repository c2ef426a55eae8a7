"""Conversions between integers and floats. Wide ones work on the float's bits, so they round
once, whatever the word size."""

from __future__ import annotations

from legalize.ir.types import PPC_FP128, FloatType, Type
from legalize.ir.values import Value
from legalize.support.diagnostics import UnsupportedError

from ..bits import (
    bit_is_set,
    concatenate,
    extended,
    flag,
    is_negative,
    literal,
    read_bits,
    resize,
    select,
    sign_fill,
    xor,
)
from ..builder import Int, Lowered, RuleBuilder
from ..forms import from_bits, to_bits
from ..rounding import Rounding
from .arithmetic import abs_, add, negate_where, sub
from .bitcounts import ctlz
from .comparisons import clamp, compare_with
from .operators import Bits
from .shifts import shift, shift_by


def _ieee(ty: Type) -> FloatType:
    assert isinstance(ty, FloatType)
    if ty is PPC_FP128:
        raise UnsupportedError("ppc_fp128 is not an IEEE format", hint="convert through double")
    return ty


def _encode(b: RuleBuilder, x: Int, form: FloatType, signed: bool, rounding: Rounding) -> Int:
    """The bits of the float. `rounding` is one of SPIR-V's."""
    precision, size = form.precision, form.fraction_bits + form.exponent_bits
    magnitude = resize(b, abs_(b, x) if signed else x, max(x.bits, precision + 2))
    zeros = resize(b, ctlz(b, magnitude), 32)
    normal, cut = shift(b, magnitude, zeros, "shl"), magnitude.bits - precision
    sticky = compare_with(b, "ne", read_bits(b, normal, 0, cut - 1), 0)
    half, grows = bit_is_set(b, normal, cut - 1), Bits.of(b, 1, 1)
    if rounding is Rounding.NEAREST:
        rounds_up = b.and_(half, b.or_(sticky, bit_is_set(b, normal, cut)))
    else:
        grows = rounding.grows(Bits(b, x)[-1] & signed)
        rounds_up = b.and_(grows.condition(), b.or_(sticky, half))
    # The leading one adds 1 to the exponent, and a carry out of the fraction does the same.
    exponent = sub(b, literal(b, 32, magnitude.bits - 2 + form.bias), zeros)
    encoded = shift_by(b, "shl", resize(b, exponent, size), form.fraction_bits)
    encoded = add(b, encoded, resize(b, read_bits(b, normal, cut, precision), size))
    encoded = add(b, encoded, resize(b, flag(rounds_up), size))
    if x.bits > form.bias + 1:
        infinity = Bits.of(b, size, form.infinite_exponent << form.fraction_bits)
        huge = grows.choose(infinity, infinity - 1).held
        encoded = select(b, compare_with(b, "uge", exponent, 2 * form.bias), huge, encoded)
    nonzero = is_negative(b, normal)
    fields = [select(b, nonzero, encoded, literal(b, size, 0))]
    if form.stores_leading_one:
        exponent = read_bits(b, fields[0], form.fraction_bits, form.exponent_bits)
        fields = [resize(b, fields[0], form.fraction_bits), flag(nonzero), exponent]
    return concatenate(b, [*fields, flag(is_negative(b, x)) if signed else literal(b, 1, 0)])


def truncate_to_integer(b: RuleBuilder, real: Int, form: FloatType, bits: int, signed: bool) -> Int:
    """The float rounded towards zero, and saturated; NaN gives zero."""
    fraction = resize(b, real, form.fraction_bits)
    field = read_bits(b, real, form.bits - 1 - form.exponent_bits, form.exponent_bits)
    exponent, negative = resize(b, field, 32), is_negative(b, real)
    significand = resize(b, concatenate(b, [fraction, literal(b, 1, 1)]), form.fraction_bits + bits)
    scaled = shift(b, significand, sub(b, exponent, literal(b, 32, form.bias)), "shl")
    result, limit = read_bits(b, scaled, form.fraction_bits, bits), literal(b, bits, -1)
    is_nan = b.and_(
        compare_with(b, "eq", exponent, form.infinite_exponent), compare_with(b, "ne", fraction, 0)
    )
    is_zero = b.or_(is_nan, compare_with(b, "ult", exponent, form.bias))
    if signed:
        sign = sign_fill(b, resize(b, flag(negative), bits, signed=True))
        result = negate_where(b, result, sign)
        limit = xor(b, sign, literal(b, bits, (1 << bits - 1) - 1))
    else:
        is_zero = b.or_(is_zero, negative)
    too_large = min(form.bias + bits - signed, form.infinite_exponent)
    result = select(b, compare_with(b, "uge", exponent, too_large), limit, result)
    return select(b, is_zero, literal(b, bits, 0), result)


def int_to_float(b: RuleBuilder, x: Int, ty: Type, signed: bool) -> Value:
    if not x.is_wide or x.ones >> b.word.bits - signed == 0:
        # A GPU converts from a 32-bit register, and would only shuffle a narrower one about.
        word = extended(b, resize(b, x, max(x.bits, min(b.word.bits, 32)), signed), signed).parts[0]
        is_natural = word.ones >> word.type.bits - 1 == 0
        # For a value without a sign both agree, and hardware has the signed one.
        return b.cast("sitofp" if signed or is_natural else "uitofp", word, ty)
    return int_to_float_in_software(b, x, ty, signed, Rounding.NEAREST)


def int_to_float_in_software(
    b: RuleBuilder, x: Int, ty: Type, signed: bool, rounding: Rounding
) -> Value:
    name = f"{'signed' if signed else 'unsigned'}{x.bits}_to_{ty}"
    if rounding is not Rounding.NEAREST:
        name += " " + rounding.value
    encoded = b.helpers.call(b, name, _encode, x, _ieee(ty), signed, rounding)
    return from_bits(b, encoded, ty).parts[0]


def float_to_int(b: RuleBuilder, real: Value, bits: int, signed: bool, saturate: bool) -> Int:
    holder, *more = b.target.holders(bits)
    if more:
        name = f"{real.type}_to_{'signed' if signed else 'unsigned'}{bits}"
        form, encoded = _ieee(real.type), to_bits(b, Lowered(real.type, (real,)))
        return b.helpers.call(b, name, truncate_to_integer, encoded, form, bits, signed)
    opcode = "fptosi" if signed else "fptoui"
    if saturate:
        whole = Int(holder.bits, (b.intrinsic(opcode + ".sat", holder, real),))
        return Int(bits, clamp(b, whole, bits, signed).parts)
    # With a bit to spare, the signed conversion covers the unsigned range too.
    return Int(bits, (b.cast("fptosi" if bits < holder.bits else opcode, real, holder),))
