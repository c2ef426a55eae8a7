"""What each operation means, in Python integers. None stands for poison or undefined behaviour."""

import operator
from typing import NamedTuple


def signed(x, n):
    return x - (x >> n - 1 << n)


def pack(lanes, n):
    return sum(lane % 2**n << at * n for at, lane in enumerate(lanes))


def unpack(word, n, count):
    return [word >> at * n & 2**n - 1 for at in range(count)]


def edge_values(n):
    seams = [k for k in (1, 8, 16, 31, 32, 33, 63, 64, 65, 127, 128, n // 2, n - 1, n) if k <= n]
    return sorted({sign * (2**k + d) % 2**n for k in seams for d in (-1, 0) for sign in (1, -1)})


def clamp(x, n, is_signed):
    return max(-(2 ** (n - 1)), min(x, 2 ** (n - 1) - 1)) if is_signed else max(0, min(x, 2**n - 1))


def truncated(x, y, n):
    if y == 0 or (x, y) == (-(2 ** (n - 1)), -1):
        return None
    return abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1)


class Operation(NamedTuple):
    #: `%r = ` and this, where {t} is the type, {m} its mask type and {x} its operands.
    code: str
    arity: int
    meaning: object
    #: The width of a result lane, if it is not the operands'.
    result_bits: int = 0


OPERATIONS = {}


def define(name, meaning, arity=2, is_signed=False, code=None, result_bits=0):
    def on_bits(n, *operands):
        return meaning(n, *(signed(x, n) if is_signed else x for x in operands))

    OPERATIONS[name] = Operation(
        code or f"call {{t}} @llvm.{name}({{x}})", arity, on_bits, result_bits
    )


def instruction(name, meaning, **options):
    define(name, meaning, code=name + " {t} %x0, %x1", **options)


def plain(function):
    return lambda n, *operands: function(*operands)


for name, function in {"add": operator.add, "sub": operator.sub, "mul": operator.mul}.items():
    instruction(name, plain(function))
for name, function in {"and": operator.and_, "or": operator.or_, "xor": operator.xor}.items():
    instruction(name, plain(function))
instruction("shl", lambda n, x, y: x << y if y < n else None)
instruction("lshr", lambda n, x, y: x >> y if y < n else None)
instruction("ashr", lambda n, x, y: signed(x, n) >> y if y < n else None)
instruction("udiv", lambda n, x, y: x // y if y else None)
instruction("urem", lambda n, x, y: x % y if y else None)
instruction("sdiv", lambda n, x, y: truncated(x, y, n), is_signed=True)
instruction(
    "srem", lambda n, x, y: None if (q := truncated(x, y, n)) is None else x - q * y, is_signed=True
)
for predicate in ("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"):
    comparison = plain(getattr(operator, predicate[-2:]))
    instruction("icmp " + predicate, comparison, is_signed=predicate[0] == "s", result_bits=1)

WITH_FLAG = "call {{t}} @llvm.{}({{x}}, i1 false)"
define("abs", plain(abs), 1, True, WITH_FLAG.format("abs"))
define("ctlz", lambda n, x: n - x.bit_length(), 1, code=WITH_FLAG.format("ctlz"))
define("cttz", lambda n, x: (x & -x).bit_length() - 1 if x else n, 1, code=WITH_FLAG.format("cttz"))
define("ctpop", plain(int.bit_count), 1)
define("bitreverse", lambda n, x: int(f"{x:0{n}b}"[::-1], 2), 1)
define("bswap", lambda n, x: int.from_bytes(x.to_bytes(n // 8, "little"), "big"), 1)
define("fshl", lambda n, x, y, z: (x << n | y) << z % n >> n, 3)
define("fshr", lambda n, x, y, z: (x << n | y) >> z % n, 3)


def define_for_sign(sign, s):
    def saturating(function):
        return lambda n, x, y: None if (r := function(n, x, y)) is None else clamp(r, n, s)

    def checked(name, function):
        call = f"%p = call {{{{{{t}}, {{m}}}}}} @llvm.{sign}{name}.with.overflow({{x}})\n"
        field = call + "%r = extractvalue {{{t}, {m}}} %p, "
        define(f"{sign}{name}.result", plain(function), 2, s, field + "0")
        overflows = lambda n, x, y: function(x, y) != clamp(function(x, y), n, s)  # noqa: E731
        define(f"{sign}{name}.overflow", overflows, 2, s, field + "1", 1)

    def fixed(name, function):
        code = f"call {{t}} @llvm.{sign}{name}({{x}}, i32 1)"
        define(sign + name, function, 2, s, code)

    define(sign + "min", plain(min), 2, s)
    define(sign + "max", plain(max), 2, s)
    define(sign + "add.sat", saturating(plain(operator.add)), 2, s)
    define(sign + "sub.sat", saturating(plain(operator.sub)), 2, s)
    define(
        sign + "shl.sat", saturating(lambda n, x, y: x << y % 2**n if y % 2**n < n else None), 2, s
    )
    code = f"call {{r}} @llvm.{sign}cmp({{x}})"
    define(sign + "cmp", lambda n, x, y: (x > y) - (x < y), 2, s, code, 3)
    for name in ("add", "sub", "mul"):
        checked(name, getattr(operator, name))
    fixed("mul.fix.sat", saturating(lambda n, x, y: x * y >> 1))
    fixed("div.fix.sat", saturating(lambda n, x, y: 2 * x // y if y else None))
    fixed("mul.fix", lambda n, x, y: r if (r := x * y >> 1) == clamp(r, n, s) else None)
    fixed("div.fix", lambda n, x, y: r if y and (r := 2 * x // y) == clamp(r, n, s) else None)


define_for_sign("u", False)
define_for_sign("s", True)


def shape(count, bits):
    return f"<{count} x i{bits}>" if count else f"i{bits}"


def symbol(name):
    return "op." + name.replace(" ", ".")


def function_for(name, count, bits):
    """The operation as a function. Vectors cross its boundary as plain bits."""
    operation, lanes = OPERATIONS[name], count or 1
    result_bits = operation.result_bits or bits
    ty, result = shape(count, bits), shape(count, result_bits)
    whole, returned = f"i{lanes * bits}", f"i{lanes * result_bits}"
    numbers = range(operation.arity)
    operands = ", ".join(f"{ty} %x{k}" for k in numbers)
    code = operation.code.format(t=ty, m=shape(count, 1), r=result, x=operands)
    return "\n".join(
        [
            f"define {returned} @{symbol(name)}({', '.join(f'{whole} %a{k}' for k in numbers)}) {{",
            *(f"%x{k} = bitcast {whole} %a{k} to {ty}" for k in numbers),
            code if "%r = " in code else "%r = " + code,
            f"%bits = bitcast {result} %r to {returned}\nret {returned} %bits\n}}\n",
        ]
    )


def operations_at(bits):
    return [name for name in OPERATIONS if name != "bswap" or bits % 16 == 0]
