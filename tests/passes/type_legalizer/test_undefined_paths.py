"""What is undefined on a path that is not taken says nothing about the others."""

import pytest
from support.running import Program


@pytest.mark.parametrize("divisor", ["0", "undef", "poison"])
@pytest.mark.parametrize("opcode", ["udiv", "urem", "sdiv", "srem"])
@pytest.mark.parametrize("dividend", ["%x", "92233720368547758080"])
def test_division_by_nothing(dividend, opcode, divisor):
    source = f"""
    define i128 @f(i128 noundef %x, i1 %never) {{
      br i1 %never, label %bad, label %good
    bad:
      %q = {opcode} i128 {dividend}, {divisor}
      ret i128 %q
    good:
      %high = lshr i128 %x, 64
      %sum = add i128 %high, 5
      ret i128 %sum
    }}
    define i33 @plus5(i33 %x) {{
      %r = add i33 %x, 5
      ret i33 %r
    }}"""
    program = Program(source, 128)
    assert program.run("f", [(42 << 64, 0)], [128, 1], 128) == [47]
    assert program.run("plus5", [[1]], [33], 33) == [6]
