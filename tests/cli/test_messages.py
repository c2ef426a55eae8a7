"""Messages for people who wrote C++."""

import pytest
from support.paths import TESTS
from support.running import cli

from legalize import legalize
from legalize.support.demangling import readable

RANGE_KERNEL = (
    "_ZTSN4sycl3_V16detail18RoundedRangeKernelINS0_4itemILi1ELb1EEELi1EZ4mainEUlNS0_2idILi1EEEE_EE"
)
ATOMIC = "define void @f(ptr %p) {\nstore atomic i128 0, ptr %p seq_cst, align 16\nret void\n}"
STRAY_LITERAL = (TESTS / "stray_literal.ll").read_text()


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("in @_Z4stepPdi: no", "in step(double*, int): no"),
        ("@_ZTS4Heat and @plain.", "Heat and @plain."),
        ("@_ZN1altERK1bS2_.1", "a::operator<(b&, b&)"),
        ("@_Znot_mangled", "@_Znot_mangled"),
        ("@" + RANGE_KERNEL, "sycl::detail::RoundedRangeKernel<...>"),
    ],
)
def test_names_are_demangled_and_short(given, shown):
    assert readable(given) == shown


def test_a_program_still_gets_the_symbol():
    source = "define double @_Z5twiced(double %x) {\n%y = fadd double %x, %x\nret double %y\n}"
    (warning,) = legalize(source, mcpu="dg2").diagnostics
    assert warning.symbol == "@_Z5twiced" and "in twice(double): " in warning.format()
    assert warning.hint is None


def test_a_stray_literal_is_suspected_only_where_no_double_is_meant():
    assert "0.1" in legalize(STRAY_LITERAL, mcpu="dg2").diagnostics[0].hint
    meant = STRAY_LITERAL + "\ndefine void @f(ptr %p) {\nstore double 1.0, ptr %p\nret void\n}"
    assert legalize(meant, mcpu="dg2").diagnostics[0].hint is None


def test_w_hides_warnings_but_not_errors():
    assert cli("--mcpu=dg2", "-w", stdin=STRAY_LITERAL.encode()).stderr == ""
    assert "error: " in cli("-w", stdin=ATOMIC.encode()).stderr


@pytest.mark.parametrize(
    ("options", "is_hinted"), [([], True), (["--mcpu=dg2"], False), (["--emit=spirv"], False)]
)
def test_keeping_is_hinted_at_only_if_the_result_could_run(options, is_hinted):
    assert ("--unsupported=keep" in cli(*options, stdin=ATOMIC.encode()).stderr) == is_hinted


@pytest.mark.parametrize(
    ("name", "content", "way_in"),
    [
        ("a.out", b"\x7fELF\2\1\1\0", "igc-run --"),
        ("a.cpp", b"#include <sycl/sycl.hpp>", "--sycl-tools"),
        ("a.hip", b"__global__ void k() {}", "--offload=spirv64"),
    ],
)
def test_what_is_no_ir_is_shown_its_way_in(name, content, way_in, tmp_path):
    (tmp_path / name).write_bytes(content)
    done = cli(tmp_path / name)
    assert done.returncode == 1 and "not LLVM IR\nhint: " in done.stderr and way_in in done.stderr


@pytest.mark.parametrize("name", ["A770", "arc-a380", "b580"])
def test_a_products_name_leads_to_its_code_name(name):
    assert "the Arc A-series is dg2" in cli(f"--mcpu={name}").stderr
