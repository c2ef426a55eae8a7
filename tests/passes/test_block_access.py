"""The output runs against a model of the two block instructions, and must match N-D indexing."""

import ctypes
import itertools
import math
import re
import struct

import llvmlite.binding as llvm
import pytest
from support.running import jit, legalized, on_buffers

P, ROWS, COLUMNS = "ptr addrspace(1)", 8, 16
PASSES = "flatten-block-access,type-legalizer,spirv-prepare"
SURFACES = {
    "rank 2": ((20, 32), (32, 1)),
    "rank 2, padded": ((20, 32), (40, 1)),
    "rank 3": ((3, 20, 32), (640, 32, 1)),
    "rank 3, padded": ((3, 20, 32), (960, 40, 1)),
    "rank 4": ((2, 3, 10, 32), (960, 320, 32, 1)),
    "rank 4, padded": ((2, 3, 10, 32), (2000, 480, 40, 1)),
}
lane = ctypes.c_int()


@ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, *[ctypes.c_int] * 5)
def block_model(is_store, base, private, width, height, pitch, x, y):
    """One lane's share of an 8 x 16 tile of 2-byte elements: column `lane`."""
    for row in range(ROWS):
        own, column = ctypes.c_uint16.from_address(private + 2 * row), x + lane.value
        inside = 0 <= y + row < height and 0 <= column < width // 2
        shared = (
            ctypes.c_uint16.from_address(base + (y + row) * pitch + 2 * column) if inside else None
        )
        if not is_store:
            own.value = shared.value if inside else 0
        elif inside:
            shared.value = own.value


def instructions(text):
    """Definitions, in terms of the model, of the builtins that `text` declares."""
    llvm.add_symbol("block_model", ctypes.cast(block_model, ctypes.c_void_p).value)
    surface = f"{P} %base, i32 %w, i32 %h, i32 %pitch, <2 x i32> %at"
    definitions = f"declare void @block_model(i32, {P}, ptr, i32, i32, i32, i32, i32)"
    for name in re.findall(r"^declare .*@(_Z\w+)", text, re.M):
        places = f"ptr %own, {surface}" if "Store" in name else f"{surface}, ptr %own"
        definitions += f"""
        define void @{name}(i32, i32, i32, i32, {places}) {{
          %x = extractelement <2 x i32> %at, i32 0
          %y = extractelement <2 x i32> %at, i32 1
          call void @block_model(i32 {int("Store" in name)}, {P} %base, ptr %own,
                                 i32 %w, i32 %h, i32 %pitch, i32 %x, i32 %y)
          ret void
        }}"""
    return definitions


def module(sizes, strides, constant):
    """Both kernels take the surface, the numbers, and the lane's eight elements."""
    rank = len(sizes)
    types = ["i32"] * rank + ["i64"] * rank + ["i32"] * rank
    reads = "".join(
        f"%p{k} = getelementptr i64, {P} %numbers, i32 {k} %n{k} = load {ty}, {P} %p{k}\n"
        for k, ty in enumerate(types)
    )
    values = [*sizes, *strides][: 2 * rank * constant]
    values += [f"%n{k}" for k in range(len(values), 3 * rank)]
    operands = f"{P} %base, i32 8, i32 16, " + ", ".join(map("{} {}".format, types, values))
    parameters = f"{P}, i32, i32, {', '.join(types)}"
    return f"""
    target triple = "spirv64"
    declare spir_func <8 x i16> @igc.block.load.v8i16.r{rank}({parameters})
    declare spir_func void @igc.block.store.v8i16.r{rank}(<8 x i16>, {parameters})
    define spir_kernel void @load({P} %base, {P} %numbers, {P} %own) {{
      {reads}
      %v = call spir_func <8 x i16> @igc.block.load.v8i16.r{rank}({operands})
      store <8 x i16> %v, {P} %own, align 2
      ret void
    }}
    define spir_func void @helper({P} %base, {P} %numbers, {P} %own) {{
      {reads}
      %v = load <8 x i16>, {P} %own, align 2
      call spir_func void @igc.block.store.v8i16.r{rank}(<8 x i16> %v, {operands})
      ret void
    }}
    define spir_kernel void @store({P} %base, {P} %numbers, {P} %own) {{
      call spir_func void @helper({P} %base, {P} %numbers, {P} %own)
      ret void
    }}"""


@pytest.mark.parametrize("constant", [True, False])
@pytest.mark.parametrize("surface", SURFACES)
def test_tiles_match_plain_indexing(surface, constant):
    sizes, strides = SURFACES[surface]
    text = legalized(module(sizes, strides, constant), passes=PASSES)
    assert text.count("!intel_reqd_sub_group_size") == 2
    engine, count = jit(text, instructions(text)), (sizes[0] + 2) * strides[0]
    memory, mine = list(range(1, count + 1)), list(range(60_000, 60_000 + ROWS))
    leading = [(0, size - 1, size, 2**31, 2**32 - 1) for size in sizes[:-2]]
    rows = (0, sizes[-2] - ROWS, sizes[-2] - 3, sizes[-2], 2**32 - 2)
    for *start, column in itertools.product(*leading, rows, (-4, 24)):
        for lane.value in (0, 7, COLUMNS - 1):
            starts_inside = all(offset < size for offset, size in zip(start, sizes, strict=False))
            places = {}
            for row in range(ROWS):
                index = (*start[:-1], start[-1] + row, column + lane.value)
                if starts_inside and all(0 <= i < n for i, n in zip(index, sizes, strict=True)):
                    places[row] = sum(map(math.prod, zip(index, strides, strict=True)))
            numbers = struct.pack(f"{3 * len(sizes)}q", *sizes, *strides, *start, column)
            given = [struct.pack(f"{count}H", *memory), numbers, struct.pack("8H", *mine)]
            loaded = [memory[places[row]] if row in places else 0 for row in range(ROWS)]
            assert on_buffers(engine, "load", *given)[2] == struct.pack("8H", *loaded)
            stored = memory.copy()
            for row, place in places.items():
                stored[place] = mine[row]
            assert on_buffers(engine, "store", *given)[0] == struct.pack(f"{count}H", *stored)


@pytest.mark.parametrize("surface", ["rank 2", "rank 4, padded"])
def test_spirv_val_accepts_it(surface, disassemble):
    source = module(*SURFACES[surface], constant=True)
    assembly = disassemble(source, "+SPV_INTEL_2d_block_io", f"-passes={PASSES}")
    assert all(f"OpSubgroup2DBlock{kind}INTEL" in assembly for kind in ("Load", "Store"))
    assert assembly.count("SubgroupSize 16") == 2
