"""A driver gets no freedom with floats that the IR did not grant."""

import math
import struct
from operator import eq, ge, gt, le, lt, ne

import pytest
from support.paths import fault

from legalize import InputError, legalize
from legalize.ir.instructions import FAST_MATH_FLAGS
from legalize.target.spirv_numbers import Decoration, ExecutionMode, Opcode
from legalize.toolchain.spirv.binary import Binary

#: The bits of `FPFastMathMode` that each flag justifies. `Fast` implies all the others.
GRANTS = {"nnan": 1, "ninf": 2, "nsz": 4, "arcp": 8, "contract": 1 << 16, "reassoc": 1 << 17}
FLAGGED = """target triple = "spirv64"
define spir_kernel void @k(ptr addrspace(1) %p, float %x, float %y) {{
  %sum = fadd {0} float %x, %y
  %root = call {0} float @llvm.sqrt(float %sum)
  %less = fcmp {0} olt float %root, %y
  %r = select i1 %less, float %root, float %x
  store float %r, ptr addrspace(1) %p
  ret void
}}"""
CONTRACTIBLE = fault("execution-mode-allows-contraction.ll")


def granted(source, *extensions):
    result = legalize(source, emit="spirv", spirv_extensions=extensions, validate=False)
    decorations = Binary(result.output).listed(Opcode.Decorate)
    return {words[2] for words in decorations if words[1] == Decoration.FPFastMathMode}


def modes(source, *extensions):
    binary = Binary(legalize(source, emit="spirv", spirv_extensions=extensions).output)
    return sorted(words[1] for words in binary.listed(Opcode.ExecutionMode))


@pytest.mark.parametrize("extensions", [[], ["+SPV_KHR_float_controls2"]])
@pytest.mark.parametrize("flag", sorted(FAST_MATH_FLAGS - {"fast"}))
def test_a_flag_grants_only_itself(flag, extensions):
    assert granted(FLAGGED.format(flag), *extensions) <= {GRANTS.get(flag, 0)}


def test_the_other_flags_outlive_reassoc_and_fast_stays():
    assert granted(FLAGGED.format("reassoc nsz arcp")) == {GRANTS["nsz"] | GRANTS["arcp"]}
    assert granted(FLAGGED.format("fast")) == {0x1F}


def test_what_is_frozen_may_be_nan():
    frozen = FLAGGED.format("fast").replace("%r = select", "%r = freeze float %root\n%s = select")
    assert granted(frozen) == {GRANTS["nsz"] | GRANTS["arcp"]}


def test_a_nan_is_seen_after_reassoc(opencl):
    run = opencl(legalize(fault("reassoc-becomes-fast.ll"), emit="spirv", mcpu="dg2").output)
    assert run("k", [struct.pack("2f", math.nan, 1), bytes(4)])[1] == struct.pack("i", 1)


def test_another_execution_mode_leaves_contraction_off():
    local_size, off = 17, ExecutionMode.ContractionOff
    assert modes(CONTRACTIBLE) == [local_size, off]
    assert modes(CONTRACTIBLE.replace("i32 17, i32 1, i32 1, i32 1", "i32 31")) == [off]
    assert modes(CONTRACTIBLE + "!opencl.enable.FP_CONTRACT = !{}") == [local_size]


def test_a_product_is_rounded_before_it_is_added_to(opencl):
    run = opencl(legalize(CONTRACTIBLE, emit="spirv").output)
    x = 1 + 2**-12  # whose square loses 2**-24 in rounding
    assert run("k", [struct.pack("2f", x, -(1 + 2**-11)), bytes(4)])[1] == bytes(4)


def test_a_rounding_mode_needs_its_extension_and_then_arrives():
    toward_zero = CONTRACTIBLE.replace("i32 17, i32 1, i32 1, i32 1", "i32 4463, i32 32")
    with pytest.raises(InputError, match=r"in @k: .* needs SPV_KHR_float_controls"):
        modes(toward_zero)
    found = modes(toward_zero, "+SPV_KHR_float_controls")
    assert found == [ExecutionMode.ContractionOff, ExecutionMode.RoundingModeRTZ]


def test_a_lowering_does_not_drop_a_decoration():
    source = """define spir_func i1 @f(float %x) {
      %r = fptoui float %x to i1, !spirv.Decorations !{!{i32 39, i32 2}}
      ret i1 %r
    }"""
    with pytest.raises(InputError, match="its rounding or saturation would be lost"):
        legalize(source, emit="spirv")


def test_under_flushing_a_subnormal_compares_as_zero(opencl):
    relations = {"eq": eq, "ne": ne, "lt": lt, "le": le, "gt": gt, "ge": ge}
    predicates = [order + name for order in "ou" for name in relations]
    tests = "".join(
        f"""%{p} = fcmp {p} float %x, 0.0
        %{p}.at = getelementptr i8, ptr addrspace(1) %out, i32 {at}
        store i1 %{p}, ptr addrspace(1) %{p}.at
        """
        for at, p in enumerate(predicates)
    )
    source = f"""define spir_kernel void @k(ptr addrspace(1) %out, float %x)
        "denormal-fp-math-f32"="preserve-sign,preserve-sign" {{ {tests} ret void }}"""
    run, least = opencl(legalize(source, emit="spirv").output), 2.0**-126
    for x in (0.0, 2.0**-149, least - 2.0**-149, least, math.inf, math.nan):
        for given in (x, -x):
            seen = 0 if abs(given) < least else given
            meant = [
                p[0] == "u" if math.isnan(x) else relations[p[1:]](seen, 0) for p in predicates
            ]
            assert run("k", [bytes(12)], [struct.pack("f", given)]) == [bytes(meant)]


SATURATED, TOWARD_ZERO, UPWARD = (
    f", !spirv.Decorations !{{!{{{x}}}}}" for x in ("i32 28", "i32 39, i32 1", "i32 39, i32 2")
)


def computing(code):
    return f"""define spir_kernel void @k(ptr addrspace(1) %p) {{
      %x = load i32, ptr addrspace(1) %p
      {code}
      store i32 %r, ptr addrspace(1) %p
      ret void
    }}"""


@pytest.mark.parametrize(
    ("code", "result"),
    [
        (f"%t = trunc i32 %x to i8{SATURATED}\n%r = zext i8 %t to i32", 255),
        (
            f"%t = sitofp i32 16777219 to float{TOWARD_ZERO}\n%r = bitcast float %t to i32",
            0x4B800001,
        ),
        (f"%t = uitofp i32 %x to float{TOWARD_ZERO}\n%r = bitcast float %t to i32", 0x4B800001),
        (f"%r = fptosi float 2.25 to i32{UPWARD}", 3),
        (f"%r = fptoui float -2.0 to i32{SATURATED}", 0),
    ],
)
def test_a_decorated_cast_is_not_folded_as_a_plain_one(code, result, opencl):
    run = opencl(legalize(computing(code), emit="spirv").output)
    assert run("k", [struct.pack("I", 16777219)]) == [struct.pack("I", result)]


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (f"%t = fadd float 0.5, 1.0{UPWARD}\n%r = bitcast float %t to i32", "float_controls2"),
        (
            f"%t = trunc i32 %x to i8{SATURATED}\n%n = zext i8 %t to i24\n%r = zext i24 %n to i32",
            "a saturated trunc",
        ),
    ],
)
def test_a_decoration_that_would_be_ignored_is_refused(code, reason):
    with pytest.raises(InputError, match=reason):
        legalize(computing(code), emit="spirv")
