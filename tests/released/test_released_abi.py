"""ABI 1: what is legalized now links and runs with what release 0.1.0 made."""

import re
from functools import cache
from pathlib import Path

import llvmlite.binding as llvm
import pytest
from support.running import jit, new_context, on_buffers

import legalize

RELEASED = Path(__file__).parent
LAYOUT = 'target datalayout = "e-i64:64-i128:128"\n'
TARGETS = {
    "default": (LAYOUT, (8, 16, 32, 64)),
    "narrow": (LAYOUT, (8, 16, 32)),
    "spirv": ('target triple = "spirv64"\n', (8, 16, 32, 64)),
}
SIZE = 32
FIRST = int.from_bytes(bytes(range(0x9D, 0x9D + SIZE)), "little")
SECOND = int.from_bytes(bytes(range(0x7B, 0x7B - SIZE, -1)), "little")
#: The bits of memory that hold a value of each type.
MASKS = {
    **{f"i{bits}": 2**bits - 1 for bits in (4, 24, 33, 64, 65, 128, 136)},
    "v3i4": 2**12 - 1,
    "v32i4": 2**128 - 1,
    "v4i24": 2**96 - 1,
    "v1i32": 2**32 - 1,
    "v7i8": 2**56 - 1,
    "v5f32": 2**160 - 1,
    "v3i64": 2**192 - 1,
    "v17i1": 2**17 - 1,
    "wrapped": 0xFFFFFF,
    "mixed": 0xFFFFFF_000000_FFFF_0F0F_FF,
    "array": 0xFFFFFF_00FFFFFF_00FFFFFF,
    "legal_array": 2**64 - 1,
}
KERNELS = ["i24", "i65", "i136", "v3i4", "v7i8", "v17i1", "mixed", "array"]


def stored(target, name):
    return (RELEASED / target / f"{name}.ll").read_text()


@cache
def current(target, name):
    header, widths = TARGETS[target]
    source = header + (RELEASED / f"{name}.ll").read_text()
    return legalize.legalize(source, legal_widths=widths).text


def call(engine, name, *numbers, size=SIZE):
    buffers = on_buffers(engine, name, *(number.to_bytes(size, "little") for number in numbers))
    return [int.from_bytes(buffer, "little") for buffer in buffers]


@pytest.fixture(scope="module", params=TARGETS)
def target(request):
    return request.param


@pytest.fixture(scope="module", params=["new caller", "new library"])
def engine(request, target):
    if request.param == "new caller":
        return jit(stored(target, "library"), current(target, "caller"))
    return jit(current(target, "library"), stored(target, "caller"))


def test_arguments_and_results(engine):
    for name, mask in MASKS.items():
        result, cell = call(engine, f"call.{name}", FIRST & mask, SECOND & mask)
        assert (result, cell) == (SECOND & mask, FIRST & mask), name


def test_extensions(engine):
    given = 0x5A5A5_C00  # 3072, or -1024, under bits that are none of the callee's business
    assert call(engine, "call.unsigned", given) == [3072 // 3 - 1000]
    assert call(engine, "call.unsigned", 0x5A5A5_003) == [(1 - 1000) % 2**12]
    assert call(engine, "call.signed", given) == [(-341 - 1000) % 2**32]
    assert call(engine, "call.plain", given) == [(-341 - 1000) % 2**32]


def test_byval_sret_and_globals(engine):
    returned, original = (
        [spread >> 128 * field & 2**128 - 1 for field in range(4)]
        for spread in call(engine, "call.accumulate", 0, 0, size=64)
    )
    assert original == [1, 0xABCDEF, 2**64 + 2, 0x543]
    assert returned == [9, 0xABCDEF, 2**64 + 2 + 0xABCDEF, 0x543]
    assert call(engine, "read.table", 0) == [2**32 + 2]


def launcher(library, name):
    """A host that passes a buffer's bytes as the argument that `library`'s kernel takes."""
    parameter = re.search(rf"@kernel\.{name}\((.*) %[\w.]+, ptr %cell\)", library)[1]
    by_pointer = parameter.startswith("ptr")
    return f"""
    define void @launch.{name}(ptr %bytes, ptr %cell) {{
      %x = {"bitcast ptr %bytes to ptr" if by_pointer else f"load {parameter}, ptr %bytes, align 1"}
      call void @kernel.{name}({parameter} %x, ptr %cell)
      ret void
    }}"""


def test_a_host_written_for_the_released_kernels(target):
    host = "".join(launcher(stored(target, "library"), name) for name in KERNELS)
    engine = jit(current(target, "library") + host)
    for name in KERNELS:
        assert call(engine, f"launch.{name}", FIRST & MASKS[name], 0)[1] == FIRST & MASKS[name]


def signatures(text):
    """x86 forgives some mismatches that a device would not, so the types are compared too."""

    def passing(value):
        attributes = b" ".join(value.attributes).decode()
        return re.findall(r"\b(?:zeroext|signext|byval|sret)\b", attributes)

    module = llvm.parse_assembly(text, new_context())
    return {
        function.name: (str(function.global_value_type), list(map(passing, function.arguments)))
        for function in module.functions
        if function.name.startswith(("swap.", "kernel.", "third.", "accumulate"))
    }


@pytest.mark.parametrize("name", ["library", "caller"])
def test_signatures(target, name):
    now = signatures(current(target, name))
    assert now == signatures(stored(target, name))
    assert now["third.signed"] == ("i16 (i16)", [["signext"]])
