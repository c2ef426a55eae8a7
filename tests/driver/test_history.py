"""A run's output does not depend on what the process has legalized before."""

import json
import subprocess
import sys

import pytest

WIDTHS = (4, 24, 33, 64, 65, 128)
# Prints the output for the last of the sources on standard input.
SCRIPT = """
import json, sys, legalize
sources, widths = json.load(sys.stdin)
print([legalize.legalize(source, legal_widths=widths).text for source in sources][-1])
"""


def module(*cases):
    return "".join(
        f"define i{bits} @f{at}(i{bits} %x) {{ %r = {code} ret i{bits} %r }}\n"
        for at, (bits, code) in enumerate(cases)
    )


def in_a_new_process(sources, widths):
    request = json.dumps([sources, widths])
    command = [sys.executable, "-c", SCRIPT]
    return subprocess.run(command, input=request, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("widths", [(8, 16, 32, 64), (8, 16, 32)])
def test_undefined_operations_leave_no_trace(widths):
    undefined = module(
        *(
            (bits, f"{opcode} i{bits} {x}, {y}")
            for bits in WIDTHS
            for opcode in ("udiv", "urem", "sdiv", "srem", "shl", "lshr", "ashr")
            for x in ("%x", 5, 5 << max(bits - 64, 0), "undef")
            for y in (-1 if "sh" in opcode else 0, "undef", "poison")
        )
    )
    ordinary = module(
        *(
            (bits, f"{opcode} i{bits} %x, {y}")
            for bits in WIDTHS
            for opcode in ("add", "and", "mul", "udiv", "srem")
            for y in (1, 5, -1)
        )
    )
    fresh = in_a_new_process([ordinary], widths)
    assert "add i32 %x, 5" in fresh
    assert in_a_new_process([undefined, ordinary, ordinary], widths) == fresh
