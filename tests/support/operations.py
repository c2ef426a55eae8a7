"""Runs the operations of `model` on sample operands, and the word sizes to try them at."""

import itertools
import random

from . import model

DEFAULT, WORD_32 = {}, {"widths": (8, 16, 32)}

# With a byte for a word, the rules for several parts can be tried at small widths.
WORD_8 = {"widths": (8,), "kept_widths": (16, 32, 64)}


def check(program, name, count, bits, cases):
    """Run the defined `cases`, each the operands of one lane, as many to a call as fit."""
    operation, lanes = model.OPERATIONS[name], count or 1
    defined = [(case, r) for case in cases if (r := operation.meaning(bits, *case)) is not None]
    calls = [(defined[at : at + lanes] * lanes)[:lanes] for at in range(0, len(defined), lanes)]
    if not calls:
        return 0
    result_bits = operation.result_bits or bits
    rows = [
        [model.pack(column, bits) for column in zip(*(case for case, _ in call), strict=True)]
        for call in calls
    ]
    widths = [bits * lanes] * operation.arity
    results = program.run(model.symbol(name), rows, widths, result_bits * lanes)
    for row, call, result in zip(rows, calls, results, strict=True):
        assert result == model.pack([r for _, r in call], result_bits), (name, [*map(hex, row)])
    return len(calls)


def samples(bits, arity):
    rng = random.Random(bits)
    if bits * arity <= 12:
        cases = list(itertools.product(range(2**bits), repeat=arity))
    else:
        edges = model.edge_values(bits)
        pick = (
            lambda: rng.choice(edges),
            lambda: rng.randrange(bits),
            lambda: rng.getrandbits(bits),
            lambda: rng.getrandbits(rng.randrange(bits)),
        )
        cases = [[rng.choice(pick)() for _ in range(arity)] for _ in range(1500)]
    rng.shuffle(cases)
    return cases
