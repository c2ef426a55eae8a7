"""The stride in bytes, read from the SPIR-V, is the same before and after."""

import re

import pytest
from support.running import cli, legalized

EXTENSIONS = "+SPV_KHR_cooperative_matrix,+SPV_KHR_bfloat16"


def module(pointee, element, space):
    matrix, pointer = (
        f'target("spirv.CooperativeMatrixKHR", {element}, 3, 8, 16, 0)',
        f"ptr addrspace({space})",
    )
    load = f"@_Z32__spirv_CooperativeMatrixLoadKHRPU3AS{space}{pointee}il"
    store = f"@_Z33__spirv_CooperativeMatrixStoreKHRPU3AS{space}{pointee}"
    store += "P28__spirv_CooperativeMatrixKHRil"
    return f"""
    target triple = "spirv64"
    declare spir_func {matrix} {load}({pointer}, i32, i64)
    declare spir_func void {store}({pointer}, {matrix}, i32, i64)
    define spir_func void @f({pointer} %p) {{
      %m = call spir_func {matrix} {load}({pointer} %p, i32 0, i64 12)
      call spir_func void {store}({pointer} %p, {matrix} %m, i32 1, i64 20)
      ret void
    }}"""


def accesses(assembly):
    """The pointee's size and the stride of the load, then of the store."""
    defined = {name: words.split() for name, words in re.findall(r"(%\S+) = (.*)", assembly)}

    def size(ty):
        opcode, first, *rest = defined[ty]
        return (
            size(first) * {3: 4}.get(int(rest[0]), int(rest[0]))
            if "Vector" in opcode
            else int(first) // 8
        )

    load = re.search(r"OpCooperativeMatrixLoadKHR \S+ (\S+) \S+ (\S+)", assembly).groups()
    store = re.search(r"OpCooperativeMatrixStoreKHR (\S+) \S+ \S+ (\S+)", assembly).groups()
    return [
        (size(defined[defined[p][1]][2]), int(defined[stride][2])) for p, stride in (load, store)
    ]


@pytest.mark.parametrize(
    ("pointee", "element", "element_size", "space"),
    [
        ("Dv4_j", "half", 2, 1),
        ("Dv3_f", "i8", 1, 3),
        ("h", "float", 4, 4),
        ("Dh", "half", 2, 1),
        ("j", "bfloat", 2, 1),
    ],
)
def test_the_stride_in_bytes_stays(pointee, element, element_size, space, disassemble):
    source = module(pointee, element, space)
    before = accesses(disassemble(source, EXTENSIONS))
    after = accesses(disassemble(source, EXTENSIONS, "-passes=legalize-coop-matrix"))
    assert [size * stride for size, stride in after] == [size * stride for size, stride in before]
    assert [size for size, _ in after] == [element_size] * 2


@pytest.mark.parametrize(
    "pointee", ["19class.ext::bfloat16", "6float4", "N3ext8bfloat16E", "Pf", "U7_Atomici", "Dv5_f"]
)
def test_a_pointee_of_unknown_size_is_refused(pointee):
    source = re.sub(r"@(_Z[^(]+)", r'@"\1"', module(pointee, "half", 1))
    done = cli("-passes=legalize-coop-matrix<pointee=component>", stdin=source.encode())
    assert done.returncode == 1 and not done.stdout
    assert len(re.findall("not a whole-byte number|no known size", done.stderr)) == 2


@pytest.mark.parametrize(("pointee", "stride"), [("KDF16b", 12), ("VKDv2_d", 96), ("x", 48)])
def test_only_the_first_parameter_has_to_be_readable(pointee, stride):
    source = module(pointee, "half", 1).replace("il(", "N5__spv6LayoutEl(")
    assert f"i32 0, i64 {stride})" in legalized(source, passes="legalize-coop-matrix")


def test_the_extension_needs_spirv_1_3():
    options = ["-passes=legalize-coop-matrix", "--emit=spirv", f"--spirv-ext={EXTENSIONS}"]
    done = cli(*options, "--spirv-version=1.0", stdin=module("Dh", "half", 1).encode())
    assert done.returncode and "needs SPIR-V 1.3" in done.stderr
