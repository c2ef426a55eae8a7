"""The IR's own promises: constants, facts, literals and the builder."""

import random
import struct

import pytest
from support.running import jit, on_buffers

from legalize.ir import types
from legalize.ir.builder import Builder
from legalize.ir.instructions import BINARY_OPCODES, CAST_OPCODES, Block
from legalize.ir.module import Module
from legalize.ir.types import I32, I64
from legalize.ir.values import (
    Argument,
    ConstantFloat,
    Undefined,
    constant,
    splat_constant,
    zero,
)
from legalize.toolchain.loading import canonical_text


@pytest.mark.parametrize(
    "value",
    [
        constant(I32, 5),
        Undefined(I32),
        zero(types.PTR),
        splat_constant(types.vector_type(2, I32), 1),
    ],
)
@pytest.mark.parametrize("field", ["ones", "signs", "defined", "type", "ref"])
def test_constants_cannot_be_changed(value, field):
    with pytest.raises(AttributeError):
        setattr(value, field, 0)


def test_an_assumption_reaches_only_those_who_hold_it():
    b, x = Builder(Block()), Argument(I64)
    small = b.assume(x, ones=0xFF)
    assert b.lshr(small, 8) is constant(I64, 0)
    assert x.ones == I64.mask and b.lshr(x, 8).ones == I64.mask >> 8
    assert b.assume(constant(I64, 5), ones=0).ones == 5
    assert b.assumptions() == {small: x}


def test_the_builder_has_a_method_for_each_operation():
    spelt = {"and": "and_", "or": "or_"}
    for opcode in sorted(BINARY_OPCODES - {"shl", "lshr", "ashr"}):
        ty = types.FLOAT if opcode[0] == "f" else I32
        made = getattr(Builder(Block()), spelt.get(opcode, opcode))(Argument(ty), 3)
        assert made.opcode == opcode or (opcode, made.opcode) == ("sub", "add")
    for opcode in sorted(CAST_OPCODES):
        source, result = (I64, I32) if opcode == "trunc" else (I32, I64)
        assert getattr(Builder(Block()), opcode)(Argument(source), result).opcode == opcode


@pytest.mark.parametrize("ty", types.FLOAT_TYPES[:-1], ids=str)
def test_float_constants_keep_their_bits(ty):
    rng, infinity = random.Random(0), splat_constant(ty, float("inf")).pattern
    patterns = [0, infinity, infinity + 1, splat_constant(ty, -1.5).pattern]
    if not ty.stores_leading_one:  # where not every pattern is a number
        patterns += [1, ty.bits, *(rng.getrandbits(ty.bits) for _ in range(100))]
    text = "".join(f"@g{k} = global {ConstantFloat(ty, x)!r}\n" for k, x in enumerate(patterns))
    assert [g.definition.value.pattern for g in Module(canonical_text(text)).globals] == patterns
    folded = f"@g = global i{ty.bits} bitcast ({ConstantFloat(ty, patterns[3])!r} to i{ty.bits})"
    assert Module(canonical_text(folded)).globals[0].definition.value.value == patterns[3]


@pytest.mark.parametrize("ty", types.FLOAT_TYPES[:-1], ids=str)
def test_float_constants_mean_their_number(ty):
    numbers = [0.0, -0.0, 1.0, -2.5, 2.0**-14, 49152.0, float("inf")]
    cast = "bitcast" if ty.bits == 64 else "fptrunc" if ty.bits > 64 else "fpext"
    body = "".join(
        f"%x{k} = {cast} {splat_constant(ty, x)!r} to double\n"
        f"%p{k} = getelementptr double, ptr %p, i32 {k}\nstore double %x{k}, ptr %p{k}, align 1\n"
        for k, x in enumerate(numbers)
    )
    engine = jit(f"define void @f(ptr %p) {{\n{body}ret void\n}}", optimize=True)
    assert on_buffers(engine, "f", bytes(56)) == [struct.pack("7d", *numbers)]


def test_atomics_are_read_and_printed_whole():
    text = canonical_text("""
    define void @f(ptr %p) {
      %a = load atomic volatile i32, ptr %p syncscope("a, align 2") acquire, align 8
      store atomic i32 %a, ptr %p release, align 4
      %b = atomicrmw volatile fadd ptr %p, float 1.5 syncscope("workgroup") acq_rel, align 4
      %c = cmpxchg weak volatile ptr %p, i32 1, i32 2 seq_cst monotonic, align 16
      fence syncscope("singlethread") seq_cst
      ret void
    }""")
    module = Module(text)
    load, store, add, swap, fence, _ = module.functions[0].instructions()
    assert (load.scope, load.ordering, load.align, store.scope) == ("a, align 2", "acquire", 8, "")
    assert (add.update, add.flags, add.orderings) == ("fadd", ("volatile",), ("acq_rel",))
    assert (swap.orderings, swap.align, fence.scope) == (
        ("seq_cst", "monotonic"),
        16,
        "singlethread",
    )
    module.functions[0].changed = True
    assert canonical_text(module.format()) == text


def test_a_name_within_a_string_is_no_use():
    module = Module(
        canonical_text("""
    declare void @g()
    define void @f() { call void asm "call @g", ""() ret void }
    define void @h() { call void @g() ret void }""")
    )
    assert [f.name for f in module.callers(module.function("g"))] == ["h"]


def test_a_repeated_line_belongs_to_its_own_function():
    """From its third reading, a line is copied. `%later` is a forward reference."""
    body = """(i32 %x, ptr %p) {
    entry: br label %last
    use: %sum = add nsw i32 %later, 7
      store volatile i32 %sum, ptr %p, align 2, !nontemporal !{i32 1}
      ret i32 %sum
    last: %later = mul i32 %x, %x
      br label %use }"""
    text = canonical_text("".join(f"define i32 @f{k}{body}\n" for k in range(5)))
    module = Module(text)
    for function in module.functions:
        _, total, store, _, later, _ = function.instructions()
        assert total.operands == [later, constant(I32, 7)]
        assert store.operands == [total, function.signature.arguments[1]]
        assert later.operands == [function.signature.arguments[0]] * 2
        function.changed = True
    assert canonical_text(module.format()) == text
    sums = [list(function.instructions())[1] for function in module.functions]
    sums[2].flags = ()
    sums[2].operands[1] = constant(I32, 8)
    assert (sums[3].flags, sums[3].operands[1]) == (("nsw",), constant(I32, 7))
