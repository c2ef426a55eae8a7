"""Which floats and calls are softened, left alone or refused, and the options that choose."""

import math
import re
import struct
import subprocess
import sys

import pytest
from support.float_model import (
    BFLOAT,
)
from support.running import NO_DOUBLE, cli, jit, on_buffers, softened

from legalize import InputError, UsageError, legalize
from legalize.ir import types
from legalize.passes.type_legalizer import TypeLegalizer
from legalize.target.actions import Action

STRAY_LITERAL = b"""target triple = "spirv64"
define spir_kernel void @k(ptr addrspace(1) %o, float %x) {
  %d = fpext float %x to double
  %m = fmul double %d, 1.000000e-01
  %r = fptrunc double %m to float
  store float %r, ptr addrspace(1) %o
  ret void
}"""


def test_the_reports_of_the_command_know_the_action():
    done = cli(NO_DOUBLE, "--explain", "--stats", stdin=STRAY_LITERAL)
    assert "double: Soften to i64\n  in @k" in done.stderr
    assert "3  soften-floats: instructions rewritten" in done.stderr
    before, after = (cli(NO_DOUBLE, "--verify-only", stdin=x) for x in (STRAY_LITERAL, done.stdout))
    assert (before.returncode, after.returncode) == (1, 0)
    assert "double: in @k" in before.stdout.decode() + before.stderr


def test_moving_bits_gives_no_warning():
    text = returning("double", "fneg double %x")
    assert not legalize(text, legal_floats=[]).diagnostics


def test_an_unknown_float_type_is_a_usage_error():
    with pytest.raises(UsageError, match="the float types are half, bfloat"):
        legalize("", legal_floats=["quad"])


def test_actions():
    action = TypeLegalizer(legal_floats="float").action
    soft = [types.HALF, types.DOUBLE, types.X86_FP80, types.vector_type(5, types.BFLOAT)]
    soft.append(types.struct_type([types.int_type(24), types.FP128]))
    assert set(map(action, soft)) == {Action.SOFTEN}
    assert action(types.FLOAT) is TypeLegalizer().action(types.FP128) is Action.LEGAL


def test_a_module_without_illegal_floats_does_not_import_the_pass():
    script = f"""if True:
        import sys, legalize
        for floats in (None, ["double"], ["half"]):
            legalize.legalize({STRAY_LITERAL!r}, legal_floats=floats)
            print(any("soft_float" in name for name in sys.modules))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "False", "True"], done.stderr


ON_BFLOATS = """target triple = "spirv64"
declare spir_func bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat)
define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %x = load bfloat, ptr addrspace(1) %p
  %negated = fneg bfloat %x
  %magnitude = call spir_func bfloat @_Z16__spirv_ocl_fabsDF16b(bfloat %negated)
  %product = fmul bfloat %negated, %magnitude
  %wide = fpext bfloat %product to float
  store float %wide, ptr addrspace(1) %out
  %quad = fpext float %wide to fp128
  %third = fdiv fp128 %quad, 0xL00000000000000004000800000000000
  %narrow = fptrunc fp128 %third to bfloat
  store bfloat %narrow, ptr addrspace(1) %p
  ret void
}"""


def test_spirv_softens_what_it_lacks_without_the_flag(to_spirv, opencl):
    run = opencl(to_spirv(ON_BFLOATS.encode()))
    results = run("k", [struct.pack("H", BFLOAT.encoded(3)), bytes(4)])
    assert results == [struct.pack("H", BFLOAT.encoded(-3)), struct.pack("f", -9)]


@pytest.mark.parametrize("extensions", ["+SPV_KHR_bfloat16", "+all"])
def test_the_bfloat_extension_converts_but_does_not_compute(extensions, disassemble):
    assembly = disassemble(ON_BFLOATS, extensions)
    assert "BFloat16KHR" in assembly
    assert "OpFConvert %float" in assembly
    assert not re.search(r"Op(FMul|FNegate|ExtInst) %bfloat", assembly)


def returning(ty, code):
    return f"define {ty} @f({ty} %x, ptr %p) {{\n%r = {code}\nret {ty} %r\n}}\n"


#: The instruction can stay, between casts.
KEEPABLE = {
    "part of the meaning of va_arg": returning("double", "va_arg ptr %p, double"),
    "inline assembly depends": returning("double", 'call double asm "", "=x,x"(double %x)'),
    "reads the variadic argument": "declare i8 @g(...)\n"
    + returning("i8", "call i8 (...) @g(double 1.0)"),
    "no sin for a softened fp128": returning("fp128", "call fp128 @llvm.sin(fp128 %x)"),
    "meaning of @llvm.amdgcn.rcp": returning("double", "call double @llvm.amdgcn.rcp(double %x)"),
    "fp128 cannot be split": returning("fp128", "atomicrmw fadd ptr %p, fp128 %x seq_cst"),
    "rounds to nearest": returning(
        "double",
        "call double @llvm.experimental.constrained.exp"
        '(double %x, metadata !"round.upward", metadata !"fpexcept.ignore")',
    ),
}
SINE = "declare double @sin(double)\n"
NEVER_KEPT = [
    ("ppc_fp128 is not an IEEE format", returning("ppc_fp128", "fneg ppc_fp128 %x")),
    ("ppc_fp128 is not an IEEE format", "@g = global { ppc_fp128 } zeroinitializer"),
    ("has no fixed size", "declare void @f(<vscale x 2 x double>)"),
    ("are part of its meaning", 'declare void @f(target("matrix", double))'),
    ("prefix or prologue data", "define void @f() prefix double 1.0 {\nret void\n}"),
    ("has no address", SINE + "@table = global ptr @sin"),
    ("has no address", SINE + returning("ptr", "call ptr %p(ptr @sin)")),
]


@pytest.mark.parametrize("reason", KEEPABLE)
def test_a_refused_instruction_can_be_kept(reason):
    with pytest.raises(InputError) as refusal:
        legalize(KEEPABLE[reason], legal_floats=[])
    (error,) = (d for d in refusal.value.diagnostics if d.severity == "error")
    assert reason in error.message
    assert "--unsupported=keep" in error.hint
    kept = legalize(KEEPABLE[reason], legal_floats=[], unsupported="keep")
    assert [d.message for d in kept.diagnostics] == [f"left in place: {error.message}"]
    assert re.search(r"= (va_arg|call|atomicrmw) .*(double|fp128)", kept.text)


@pytest.mark.parametrize("unsupported", ["error", "keep"])
@pytest.mark.parametrize(("reason", "text"), NEVER_KEPT, ids=[reason for reason, _ in NEVER_KEPT])
def test_other_refusals_are_always_errors(reason, text, unsupported):
    with pytest.raises(InputError) as refusal:
        legalize(text, legal_floats=[], unsupported=unsupported)
    assert any(reason in d.message for d in refusal.value.diagnostics)


def test_the_c_library_by_its_own_names():
    text = softened(
        """
        declare i64 @lround(double)
        declare double @scalbln(double, i64)
        declare void @sincos(double, ptr, ptr)
        define void @f(ptr %a, ptr %b, ptr %c, ptr %d) {
          %x = load double, ptr %a
          %whole = call i64 @lround(double %x)
          store i64 %whole, ptr %a
          %scaled = call double @scalbln(double %x, i64 3)
          store double %scaled, ptr %b
          call void @sincos(double %x, ptr %c, ptr %d)
          ret void
        }"""
    )
    assert "double" not in re.sub(r"@\w+", "", text)
    found = on_buffers(jit(text), "f", struct.pack("d", -2.5), *[bytes(8)] * 3)
    meant = (-3, -20, pytest.approx(math.sin(-2.5)), pytest.approx(math.cos(-2.5)))
    assert struct.unpack("qddd", b"".join(found)) == meant


def calling(name, attributes="", prefix="", globals_=""):
    return f"""{globals_}
    declare {prefix} double @{name}(double) {attributes}
    define double @f(double %x) {{
      %r = call {prefix} double @{name}(double %x)
      ret double %r
    }}"""


@pytest.mark.parametrize(
    "text",
    [
        calling("_Z15convert_celsiusd", prefix="spir_func"),
        calling("_Z9half_lifed", prefix="spir_func"),
        calling("_Z5vloadd", prefix="spir_func"),
        calling("log", '"no-builtins"'),
    ],
    ids=["convert", "half", "vload", "freestanding"],
)
def test_a_function_that_only_looks_like_a_builtin_stays_external(text):
    result = legalize(text, legal_floats=[])
    assert re.search(r"call (spir_func )?i64 @\w+\(i64 %x\)", result.text)
    assert ["has changed" in d.message for d in result.diagnostics] == [True]


@pytest.mark.parametrize(
    "text", [calling("j0"), calling("lgamma", globals_="@signgam = external global i32")]
)
def test_what_the_c_library_has_and_we_lack_is_refused(text):
    with pytest.raises(InputError, match="no form for softened floats"):
        legalize(text, legal_floats=[])


def test_a_half_function_of_amds_goes_through_its_float_twin():
    text = softened(calling("__ocml_sin_f16").replace("double", "half"))
    assert "declare float @__ocml_sin_f32(float)" in text
