"""What cannot come out right as SPIR-V is refused, with its place and a hint."""

import re
from pathlib import Path

import pytest
from support.cases import CASES
from support.paths import fault
from support.running import legalized

import legalize
from legalize.framework.pass_manager import Context
from legalize.ir.instructions import Call, intrinsic_name
from legalize.ir.module import Module
from legalize.ir.types import PTR, VOID
from legalize.ir.values import Symbol
from legalize.passes.spirv_prepare.catalogue import require_known
from legalize.passes.spirv_prepare.families import TABLES
from legalize.passes.spirv_prepare.table import Device
from legalize.support.diagnostics import UnsupportedError
from legalize.target.profile import Profile, Spirv

HEADER = Path("/usr/include/llvm-22/llvm/IR/IntrinsicEnums.inc")
P = "ptr addrspace(1)"
#: Run by value with SPV_INTEL_variable_length_array.
WITH_AN_EXTENSION = {"stacksave", "stackrestore"}


@pytest.fixture(scope="module")
def intrinsics(missing):
    """LLVM's own list of those that belong to no target. Its parser makes records of `dbg.*`."""
    if not HEADER.exists():
        missing("LLVM's headers are not installed; Debian's llvm-22-dev has them")
    return re.findall(r"// llvm\.(?!dbg\.)(\S+)", HEADER.read_text())


def test_every_intrinsic_is_run_by_value_or_refused(intrinsics):
    device = Device(Context(Module(""), Profile(spirv=Spirv())), TABLES)
    run = {
        name
        for name in CASES
        if any(f"@llvm.{name.removeprefix('llvm.')}(" in c.code for c in CASES[name]())
    }
    assert len(intrinsics) > 500 and len(run) > 200
    for name in intrinsics:
        call = Call(VOID, Symbol(PTR, "@llvm." + name), [])
        if call.operation not in run | WITH_AN_EXTENSION:
            assert call.operation not in device.lowerings
            with pytest.raises(UnsupportedError, match=r"llvm\.\S+ cannot be written as SPIR-V"):
                require_known(device, call)


def test_an_intrinsic_is_known_by_its_name_without_types(intrinsics):
    for name in set(intrinsics) - {"eh.return.i32", "eh.return.i64"}:
        for types in ("", ".f32", ".v4i8.p1", ".sl_i32i1s", ".tspirv.Image_f32_1t.p0"):
            assert intrinsic_name(f"llvm.{name}{types}") == name


REFUSED = {
    "%r = call i64 @llvm.readcyclecounter()": "llvm.readcyclecounter cannot be written",
    "call void @llvm.set.rounding(i32 0)": "llvm.set.rounding cannot be written",
    "%r = call float @llvm.powi(float 2.0, i64 3)": "llvm.powi on float, i64 cannot",
    "%r = call float @llvm.experimental.constrained.fadd(float 1.0, float 2.0, "
    'metadata !"round.upward", metadata !"fpexcept.ignore")': "rounds to nearest",
    f"%r = atomicrmw add {P} %p, i16 1 seq_cst, align 1": "does not lie within one word",
    f"%r = load atomic i32, {P} %p acquire, align 2": "does not lie within one word",
    "%r = alloca i32, i32 %n": "--spirv-ext=+SPV_INTEL_variable_length_array",
    "br label %l\nl:\n%r = alloca i32\nstore ptr %r, ptr null\nbr label %l\nend:": "each turn",
    f"%r = addrspacecast {P} %p to ptr addrspace(3)": "from address space 1 to 3",
    "%r = load i8, ptr addrspace(99) null": "no address space 99",
    f"store ptr @k, {P} %p": "a function's address needs SPV_INTEL_function_pointers",
    '%r = call i32 asm "mov", "=r"()': "inline assembly needs",
    "%r = call spir_func i32 @two(i32 %n)": "not those of @two",
    "%r = call spir_func i32 (i32, ...) @many(i32 %n, i32 1)": "no variadic calls",
    "%r = va_arg ptr null, i32": "va_arg cannot be written",
}


def kernel(code):
    return f"""
    target triple = "spirv64"
    declare spir_func i32 @two(i32, i32)
    declare spir_func i32 @many(i32, ...)
    define spir_kernel void @k({P} %p, i32 %n) {{
      {code}
      ret void
    }}"""


def refusal(source, **options):
    with pytest.raises(legalize.InputError) as caught:
        legalize.legalize(source, emit="spirv", **options)
    return next(d for d in caught.value.diagnostics if d.severity == "error")


@pytest.mark.parametrize("code", REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_names_the_instruction(code):
    error = refusal(kernel(code))
    assert REFUSED[code] in f"{error.message} {error.hint}" and error.hint
    assert error.symbol == "@k" and error.quote.split()[0] in ("%r", "call", "store")
    assert "define" in legalized(kernel(code)), "text may be meant for another tool"


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        (
            f"@g = addrspace(1) global {P} @h\n@h = addrspace(1) global {P} @g",
            "lead back to itself",
        ),
        (
            f"@g = addrspace(1) global i64 add (i64 ptrtoint ({P} @h to i64), i64 1)\n"
            "@h = addrspace(1) global i8 0",
            "cannot be an initializer",
        ),
        (f"@g = alias i8, {P} @h\n@h = addrspace(1) global i8 0", "no aliases"),
        ("@g = addrspace(3) global i8 1", "does not initialize local memory"),
        (
            "@g = addrspace(2) constant ptr addrspace(3) @h\n@h = addrspace(3) global i8 undef",
            "address of @h, in local memory",
        ),
        ("@g = external addrspace(3) global [0 x i32]", "unknown length"),
        ("@g = constant i8 1\ndefine ptr @escapes() { ret ptr @g }", "in address space 0"),
        ("@g = addrspace(4) global i8 1", "in address space 4"),
        ("@g = global i8 1\ndefine ptr @escapes() { ret ptr @g }", "in address space 0"),
        (
            "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] "
            "[{ i32, ptr, ptr } { i32 0, ptr @k, ptr null }]",
            "no constructors",
        ),
    ],
)
def test_variables_that_are_refused(variables, message):
    assert message in refusal(kernel("") + variables).message


def test_a_kept_width_needs_its_extension():
    error = refusal(kernel(f"store i24 1, {P} %p"), keep_widths=[24])
    assert error.message == "i24 needs SPV_ALTERA_arbitrary_precision_integers"


def test_what_a_lowering_made_is_blamed_on_the_input():
    error = refusal(kernel(f"%r = load {{ i24, ptr addrspace(99) }}, {P} %p"))
    assert error.quote.startswith("%r = load { i24, ptr addrspace(99) }")


def test_text_gets_a_warning_where_llc_would_be_silently_wrong():
    (warning,) = legalize.legalize(
        kernel(f"%r = load atomic i32, {P} %p acquire, align 4")
    ).diagnostics
    assert warning.severity == "warning" and "as a plain one" in warning.message


@pytest.mark.parametrize("extensions", [[], ["+SPV_INTEL_inline_assembly"]])
def test_a_hosts_assembly_is_refused_whatever_is_allowed(extensions):
    with pytest.raises(legalize.InputError, match="this module is for x86_64") as caught:
        legalize.legalize(fault("x86-asm-hint.ll"), emit="spirv", spirv_extensions=extensions)
    assert "SPV_" not in str(caught.value)


def test_a_lowering_that_cannot_apply_says_so():
    source = """define i1 @f(<5 x ptr> %x) {
      %same = icmp eq <5 x ptr> %x, zeroinitializer
      %r = call i1 @llvm.vector.reduce.or(<5 x i1> %same)
      ret i1 %r
    }"""
    (warning,) = legalize.legalize(source, passes="spirv-prepare").diagnostics
    assert warning.severity == "warning" and "vector.reduce.or" in warning.quote
