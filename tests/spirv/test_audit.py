"""The binary is held against the profile, with no outside tool."""

import json
from enum import IntEnum
from pathlib import Path

import pytest
from support.paths import fault

from legalize import InputError, legalize
from legalize.driver.options import Options
from legalize.driver.pipeline import transform
from legalize.target import spirv_numbers
from legalize.target.profile import Profile, Spirv
from legalize.target.spirv_numbers import Opcode
from legalize.toolchain.spirv import audit, hidden_names
from legalize.toolchain.spirv.binary import Binary

HEADER = Path("/usr/include/spirv/unified1/spirv.json")
#: Later than Debian 12's headers, or never in them.
RECENT = {
    "GlobalVariableDecorationsINTEL",
    "FloatControls2",
    "FPFastMathDefault",
    "FPMaxErrorDecorationINTEL",
    "CacheControlLoadINTEL",
    "CacheControlStoreINTEL",
}
USES = """target triple = "spirv32"
declare spir_func void @elsewhere()
define spir_kernel void @k(ptr addrspace(1) %p, half %h, double %d, i64 %n, <16 x i8> %v) {
  call spir_func void @elsewhere()
  %r = atomicrmw fadd ptr addrspace(1) %p, float 1.0 monotonic
  ret void
}"""


def test_a_functions_name_brings_no_type_in():
    binary = Binary(legalize(fault("double-type-left.ll"), emit="spirv", mcpu="dg2").output)
    assert binary.listed(Opcode.TypeFloat) == []
    assert b"_Z3getRd" in binary.encode() and b"__igc" not in binary.encode()


def test_a_type_that_the_back_end_adds_is_an_error(monkeypatch):
    monkeypatch.setattr(hidden_names, "hidden_text", lambda module: module.format())
    with pytest.raises(InputError, match=r"in @\w+: the SPIR-V has double, which the device lacks"):
        transform(fault("double-type-left.ll"), Options(emit="spirv", mcpu=["dg2"], validate=False))


def test_types_extensions_and_imports_are_each_audited():
    binary = Binary(legalize(USES, emit="spirv", mcpu="pvc").output)
    poor = Profile((8, 16, 32), lane_counts=(4, 2), floats=frozenset(["float"]), spirv=Spirv())
    assert {fault.message for fault in audit.faults(binary, poor, ["half"], [])} == {
        "the SPIR-V has i64, which the device lacks",
        "the SPIR-V has double, which the device lacks",
        "the SPIR-V has a vector of 16 lanes, which the device lacks",
        "the SPIR-V needs SPV_EXT_shader_atomic_float_add, which is not allowed",
        "the SPIR-V imports elsewhere, which nothing defines",
    }


def test_the_numbers_are_those_of_the_specification(missing):
    if not HEADER.exists():
        missing("SPIR-V's headers are not installed; Debian's spirv-headers has them")
    theirs = {
        kind["Name"]: kind["Values"] for kind in json.loads(HEADER.read_text())["spv"]["enum"]
    }
    theirs["Opcode"] = {name.removeprefix("Op"): number for name, number in theirs["Op"].items()}
    for mask in ("MemorySemantics", "ImageOperands", "LoopControl"):
        theirs[mask] = {name: 1 << at for name, at in theirs[mask].items()}
    enums = [e for e in IntEnum.__subclasses__() if e.__module__ == spirv_numbers.__name__]
    ours = [(e.__name__, x.name, x.value) for e in enums for x in e if x.name not in RECENT]
    assert len(ours) > 80
    assert [(kind, name, theirs[kind].get(name)) for kind, name, _ in ours] == ours


@pytest.mark.parametrize(("triple", "addressing"), [("spirv32", 1), ("spirv64", 2)])
def test_the_triple_alone_sets_the_size_of_a_pointer(triple, addressing):
    source = f'target triple = "{triple}"\ndefine spir_kernel void @k() {{ ret void }}'
    ((model, _),) = Binary(legalize(source, emit="spirv").output).listed(Opcode.MemoryModel)
    assert model == addressing
