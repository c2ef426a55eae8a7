"""The integer routines of compiler-rt and libgcc are supplied, and never retyped."""

from itertools import product

import pytest
from support.model import edge_values, signed
from support.running import Program

from legalize import InputError, legalize


def quotient(x, y):
    return abs(x) // abs(y) * (-1 if (x < 0) != (y < 0) else 1)


def routines(bits):
    """For each stem, the types of its result and parameters, and its meaning."""

    def s(x):
        return signed(x, bits)

    def lowest(x):
        return (x & -x).bit_length()

    return {
        "mul": ("T:TT", lambda x, y: x * y),
        "div": ("T:TT", lambda x, y: quotient(s(x), s(y))),
        "mod": ("T:TT", lambda x, y: s(x) - quotient(s(x), s(y)) * s(y)),
        "udiv": ("T:TT", lambda x, y: x // y),
        "umod": ("T:TT", lambda x, y: x % y),
        "ashl": ("T:Tn", lambda x, y: x << y % 64),
        "ashr": ("T:Tn", lambda x, y: s(x) >> y % 64),
        "lshr": ("T:Tn", lambda x, y: x >> y % 64),
        "neg": ("T:T", lambda x, y: -x),
        "cmp": ("n:TT", lambda x, y: (s(x) > s(y)) + (s(x) >= s(y))),
        "ucmp": ("n:TT", lambda x, y: (x > y) + (x >= y)),
        "clz": ("n:T", lambda x, y: bits - x.bit_length()),
        "ctz": ("n:T", lambda x, y: (lowest(x) or bits + 1) - 1),
        "ffs": ("n:T", lambda x, y: lowest(x)),
        "popcount": ("n:T", lambda x, y: x.bit_count()),
        "parity": ("n:T", lambda x, y: x.bit_count() % 2),
        "bswap": ("T:T", lambda x, y: int.from_bytes(x.to_bytes(bits // 8, "big"), "little")),
        # For these, the result plus what is stored.
        "udivmod": ("T:TTp", lambda x, y: x // y + x % y),
        "divmod": ("T:TTp", lambda x, y: s(x) + quotient(s(x), s(y)) * (1 - s(y))),
        "mulo": ("T:TTp", lambda x, y: x * y + (s(x) * s(y) != s(x * y % 2**bits))),
    }


def caller(stem, letters, bits):
    ty, (result, _, *parameters) = f"i{bits}", letters
    count = 2 if result == "n" else len(parameters) + 1
    name, result = f"@__{stem}{'td'[bits == 64]}i{count}", {"T": ty, "n": "i32"}[result]
    others = {"T": f"{ty} %y", "n": "i32 %amount", "p": "ptr %slot"}
    listed = ", ".join([f"{ty} %x", *(others[letter] for letter in parameters[1:])])
    return f"""
    declare {result} {name}({listed})
    define {ty} @{stem}({ty} %x, {ty} %y) {{
      %slot = alloca {ty}
      store {ty} 0, ptr %slot
      %low = trunc {ty} %y to i32
      %amount = and i32 %low, 63
      %r = call {result} {name}({listed})
      %wide = {"bitcast" if result == ty else "zext"} {result} %r to {ty}
      %stored = load {ty}, ptr %slot
      %sum = add {ty} %wide, %stored
      ret {ty} %sum
    }}"""


@pytest.mark.parametrize(("bits", "options"), [(128, {}), (64, {"widths": (8, 16, 32)})])
def test_by_value(bits, options):
    table = routines(bits)
    source = "".join(caller(stem, letters, bits) for stem, (letters, _) in table.items())
    program = Program(source, bits, **options)
    assert program.text.count("define internal") >= len(table)
    overflows = (2 ** (bits - 1), 2**bits - 1)
    rows = [row for row in product(edge_values(bits), repeat=2) if row[1] and row != overflows]
    for stem, (_, meaning) in table.items():
        meant = [meaning(*row) % 2**bits for row in rows]
        assert program.run(stem, rows, [bits] * 2, bits) == meant, stem


@pytest.mark.parametrize("callee", ["i128 @__addvti3(i128, i128)", "{i64, i64} @__negti2(i128)"])
def test_other_routines_are_refused(callee):
    with pytest.raises(InputError, match="cannot be supplied with these types"):
        legalize(f"declare {callee}\n@used = global ptr {callee.split('(')[0].split()[-1]}")


def test_a_routine_on_legal_types_is_left_to_the_library():
    assert "declare i64 @__divdi3(i64, i64)" in legalize("declare i64 @__divdi3(i64, i64)").text


def test_a_routine_that_is_not_supplied_matters_only_if_it_is_called():
    declared = "declare i128 @__addvti3(i128, i128)"
    called = declared + "\ndefine void @f() { call i128 @__addvti3(i128 1, i128 2) ret void }"
    for result in (legalize(declared), legalize(called, unsupported="keep")):
        assert "the signature of this external function" in result.diagnostics[0].message


def test_a_routine_on_legal_floats_would_call_itself_and_is_refused():
    source = """declare i64 @__lttf2(fp128, fp128)
    define i64 @f(fp128 %x) { %r = call i64 @__lttf2(fp128 %x, fp128 %x) ret i64 %r }"""
    with pytest.raises(InputError, match="@__lttf2 cannot be supplied"):
        legalize(source, legal_widths=(8, 16, 32))
