"""The reader and writer of mangled names, and which declarations count as builtins."""

import re

import pytest

from legalize.ir.mangling import UNKNOWN, c_type, demangle, mangle, pointer_to, source_name
from legalize.ir.module import Module
from legalize.ir.types import FLOAT, HALF, I8, I32, I64, vector_type
from legalize.target.builtins import has_fixed_types


def spelt(ty):
    words = [ty.text] if ty.kind in ("basic", "named", "qualified") else [ty.kind]
    words += [str(ty.lanes)] if ty.kind == "vector" else []
    return " ".join([*words, spelt(ty.inner)] if ty.inner else words)


NAMES = {
    "_Z12get_work_dimv": [],
    "_Z3maxij": ["i", "j"],
    "_Z5clampDv16_DhS_Dh": ["vector 16 Dh", "vector 16 Dh", "Dh"],
    "_Z6remquoDv2_fS_PU3AS3Dv2_i": ["vector 2 f", "vector 2 f", "pointer U3AS3 vector 2 i"],
    "_Z6printfPU3AS2Kcz": ["pointer U3AS2K c", "z"],
    "_Z1fPU3AS1rVKiS0_PS_": ["pointer U3AS1rVK i"] * 2 + ["pointer U3AS1rVK i"],
    "_Z17wait_group_eventsiPU3AS49ocl_event": ["i", "pointer U3AS4 ocl_event"],
    "_Z1fPU8CLglobalDF16_DB24_": ["pointer U8CLglobal DF16_", "DB24_"],
    "_Z1fPU3AS4VU7_Atomicm12memory_orderS2_": [
        "pointer U3AS4V atomic m",
        "memory_order",
        "memory_order",
    ],
    # `__private int` is not written, and yet it is S_.
    "_Z1fPi12memory_orderS1_": ["pointer i", "memory_order", "memory_order"],
    "_Z3maxii.1": ["i", "i"],
}


@pytest.mark.parametrize("symbol", NAMES)
def test_parameters(symbol):
    assert list(map(spelt, demangle(symbol).parameters)) == NAMES[symbol]


@pytest.mark.parametrize(
    "symbol", ["max", "_Z", "_ZL3maxii", "_ZN3std3maxEii", "_ZZ1kENU3AS4K3$_0clEv", "__spirv_Load"]
)
def test_only_a_plain_global_function_is_read(symbol):
    assert demangle(symbol) is None
    assert source_name(symbol) == symbol


@pytest.mark.parametrize(
    "rest", ["IiET_S0_", "Ri", "N1a1bE", "P", "Dv4_", "9short", "U", "P" * 5000 + "i", "9" * 5000]
)
def test_other_parameters_leave_only_the_name(rest):
    assert demangle("_Z3max" + rest) == ("max", None)


def test_a_substitution_of_nothing_spoils_only_itself():
    first, second = demangle("_Z3maxDv4_jS5_").parameters
    assert (first.is_signed, second) == (False, UNKNOWN)


def test_signs_and_types():
    parameters = demangle("_Z1fchDv3_lPU3AS1VU7_AtomicjPKDv8_Dh9ocl_event").parameters
    assert [p.is_signed for p in parameters] == [True, False, True, False, None, None]
    types = [I8, I8, vector_type(3, I64), I32, vector_type(8, HALF), None]
    assert [p.value_type for p in parameters] == types


def test_writing():
    four = vector_type(4, FLOAT)
    parameters = [c_type(four), pointer_to(c_type(four), 3), c_type(I64, signed=False)]
    assert mangle("f", parameters) == "_Z1fDv4_fPU3AS3S_m"
    assert mangle("f", []) == "_Z1fv"


def test_clangs_names_are_read_and_written_back(clang, tmp_path):
    """The last has enough substitutions to need two digits."""
    scalars = "char uchar short ushort int uint long ulong float double".split()
    vectors = [f"{scalar}{lanes}" for scalar in scalars for lanes in (2, 3, 4, 16)]
    lists = [
        "volatile global atomic_int *, local int *, memory_order, memory_order, memory_scope",
        "read_only image2d_t, sampler_t, sampler_t, constant float4 *, float4, event_t",
        "const global uchar3 *, const global uchar3 *, local uchar3 *, bool",
        ", ".join(vectors * 2),
    ]
    source = "".join(f"__attribute__((overloadable)) void f({listed}) {{}}\n" for listed in lists)
    (path := tmp_path / "k.cl").write_text(source)
    symbols = re.findall(r"define .*@(_Z\w+)", clang(path, "-cl-std=CL3.0", "-w").decode())
    assert [len(demangle(s).parameters) for s in symbols] == [x.count(",") + 1 for x in lists]
    assert [mangle(*demangle(symbol)) for symbol in symbols] == symbols


@pytest.mark.parametrize(
    ("symbol", "on_host", "on_device"),
    [
        ("_Z3maxii", False, True),
        ("_Z3maxIiET_S0_", False, True),
        ("max", False, False),
        ("get_global_id", False, True),
        ("_Z6maximaii", False, False),
        ("_ZN1a3maxEii", False, False),
        ("_Z12__spirv_LoadPi", True, True),
    ],
)
def test_which_declarations_keep_their_types(symbol, on_host, on_device):
    (function,) = Module(f"declare void @{symbol}()\n").functions
    assert (has_fixed_types(function, "x86_64"), has_fixed_types(function, "spirv64")) == (
        on_host,
        on_device,
    )
