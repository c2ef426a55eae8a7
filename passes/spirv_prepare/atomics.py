"""Atomics that devices lack, as a compare-and-swap loop on a 32-bit or wider word."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize.ir.builder import Builder
from legalize.ir.instructions import Block, Call, GetElementPtr, Instruction, Verbatim
from legalize.ir.symbols import Signature
from legalize.ir.types import I1, I8, I32, PTR, IntType, Type, struct_type
from legalize.ir.values import Argument, Attribute, Symbol, Value, constant, spell

from .preparer import Preparer, Shared, workaround

_UPDATES: dict[str, Callable[..., Value]] = {
    "xchg": lambda b, old, x: x,
    "add": Builder.add,
    "sub": Builder.sub,
    "and": Builder.and_,
    "or": Builder.or_,
    "xor": Builder.xor,
    "nand": lambda b, old, x: b.not_(b.and_(old, x)),
    "min": lambda b, old, x: b.intrinsic("smin", x.type, old, x),
    "max": lambda b, old, x: b.intrinsic("smax", x.type, old, x),
    "umin": lambda b, old, x: b.intrinsic("umin", x.type, old, x),
    "umax": lambda b, old, x: b.intrinsic("umax", x.type, old, x),
    "cmpxchg": lambda b, old, expected, x: b.select(b.icmp("eq", old, expected), x, old),
}
_CONVENTION = Attribute.keyword("spir_func")


def _update(i: Instruction) -> str:
    assert isinstance(i, Verbatim)
    return i.opcode if i.opcode == "cmpxchg" else str(i.words[i.words.index(True) - 1])


def _is_missing(shared: Shared, i: Instruction) -> bool:
    ty, update = i.operands[1].type, _update(i)
    return isinstance(ty, IntType) and update in _UPDATES and (ty.bits < 32 or update == "nand")


@workaround(["atomicrmw", "cmpxchg"], _is_missing)
def loop_on_a_word(p: Preparer, i: Instruction) -> Value:
    """Intel's compilers build no atomic below 32 bits, and the back end has no `nand`."""
    assert isinstance(i, Verbatim)
    b, module, ty = p.b, p.shared.context.module, i.operands[1].type
    last_operand = len(i.words) - i.words[::-1].index(True)
    ordering = [str(word) for word in i.words[last_operand:-3]]
    ordering += ["monotonic"] * (i.opcode == "atomicrmw")
    traits = [_update(i), str(ty.bits), i.operands[0].type.text, *ordering]
    name = spell("_".join(["__igc_atomic", *(trait.replace(" ", "_") for trait in traits)]))
    if not module.function(name):
        arguments = [Argument(x.type) for x in i.operands]
        prefix = (Attribute.keyword("internal"), _CONVENTION)
        body = _loop(_UPDATES[_update(i)], ordering, *arguments)
        module.add_function(name, Signature(ty, arguments, prefix, " nounwind"), body)
    operands = [i.operands[0], *map(b.freeze, i.operands[1:])]
    old = b.append(Call(ty, Symbol(PTR, "@" + name), operands, (_CONVENTION,)))
    return old if i.type is ty else b.aggregate(i.type, [old, b.icmp("eq", old, operands[1])])


def _loop(
    update: Callable[..., Value], ordering: Sequence[str], pointer: Value, *operands: Value
) -> list[Block]:
    b, ty = Builder(Block("entry")), operands[0].type
    word: Type = I32 if ty.bits < 32 else ty
    shift: Value = constant(word, 0)
    if ty is not word:
        misalignment = b.and_(b.cast("ptrtoint", pointer, I32), 3)
        pointer = b.append(GetElementPtr(pointer.type, I8, [pointer, b.neg(misalignment)]))
        shift = b.shl(misalignment, 3)
    b.branch(loop := Block("loop"))
    b.block = loop
    # A wrong first guess costs one turn, and saves an atomic load.
    guess = b.phi(word)
    old = b.trunc(b.lshr(guess, shift), ty)
    wanted = b.xor(guess, b.shl(b.zext(b.xor(old, update(b, old, *operands)), word), shift))
    words: list[str | bool] = [
        True,
        ",",
        True,
        ",",
        True,
        *ordering,
        ",",
        "align",
        str(word.bits // 8),
    ]
    swap = b.append(Verbatim("cmpxchg", struct_type([word, I1]), [pointer, guess, wanted], words))
    found = b.extract_value(swap, 0)
    guess.add_incoming(constant(word, 0), b.entry)
    guess.add_incoming(found, loop)
    b.branch(b.icmp("eq", found, guess), done := Block("done"), loop)
    b.block = done
    b.ret(old)
    return [b.entry, loop, done]
