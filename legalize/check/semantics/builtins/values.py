"""The builtins that only compute."""

from __future__ import annotations

import re
from functools import reduce

from ....ir.types import FLOAT, I1, I32, FloatType, Type, VectorType, lane_count, shaped_like
from ....target import opencl
from ..classes import BY_NAME, is_in_classes
from ..float_operation import ONLY_FINITE, Operation
from ..terms import Lane, Lanes
from .site import Rule, Site

_COMPARISONS = {
    "isequal": "oeq",
    "isnotequal": "une",
    "isgreater": "ogt",
    "isgreaterequal": "oge",
    "isless": "olt",
    "islessequal": "ole",
    "islessgreater": "one",
    "isordered": "ord",
    "isunordered": "uno",
}
_CLASSES = {
    "isnan": BY_NAME["nan"],
    "isinf": BY_NAME["inf"],
    "isnormal": BY_NAME["norm"],
    "isfinite": BY_NAME["norm"] | BY_NAME["sub"] | BY_NAME["zero"],
}
_NOT_FINITE = BY_NAME["nan"] | BY_NAME["inf"]
_TWO_RESULTS = {"frexp": I32, "remquo": I32, "modf": None, "fract": None, "sincos": None}
_ACROSS_LANES = "dot|cross|(fast_)?(length|distance|normalize)|shuffle2?|lgamma_r"


def _query(s: Site, name: re.Match[str]) -> Lanes | None:
    if not s.call.type.bits or isinstance(s.call.type, VectorType):
        return None
    dimensions = [lane.bits for argument in s.arguments for lane in argument]
    return [Lane(s.m.world.work_item(s.name, dimensions, s.call.type.bits))]


def _convert(s: Site, name: re.Match[str]) -> Lanes:
    m, (source,), ty = s.m, s.types, s.call.type.scalar
    rounding, saturates = name["rounding"] or "", bool(name["sat"])
    to_signed = not name["unsigned"]
    if isinstance(source, FloatType):
        to_integer = f"fpto{'s' if to_signed else 'u'}i{'.sat' * saturates}"
        opcode = "convert" if isinstance(ty, FloatType) else to_integer
        if source is ty:
            return s.arguments[0]
    else:
        sign = name.groupdict().get("sign")
        signed = sign == "S" if sign else s.is_signed()
        if not isinstance(ty, FloatType):
            return [_convert_integer(s, x, signed, to_signed, saturates) for x in s.arguments[0]]
        opcode = "sitofp" if signed else "uitofp"
    return [m.float(Operation(opcode, [source], ty, (), rounding), [x]) for x in s.arguments[0]]


def _convert_integer(s: Site, x: Lane, signed: bool, to_signed: bool, saturates: bool) -> Lane:
    a, width = s.m.a, s.call.type.scalar.bits
    exact = a.resize(x.bits, max(x.bits.size(), width) + 1, signed)
    bits = s.m.integers.clamped(exact, width, to_signed) if saturates else a.resize(exact, width)
    return Lane(bits, s.m.settled(x).poison)


def _relation(s: Site, name: re.Match[str]) -> Lanes:
    """True is 1 in a scalar, and -1 in a lane."""
    m, ty = s.m, s.types[0]
    assert isinstance(ty, FloatType)

    def holds(*row: Lane) -> Lane:
        if s.name in _COMPARISONS:
            return m.float(Operation("fcmp", s.types, I1, [_COMPARISONS[s.name]]), row)
        (x,) = row
        if s.name == "signbit":
            return Lane(m.a.bit(x.bits < 0), m.settled(x).poison)
        return Lane(m.a.bit(is_in_classes(m.a, x.bits, ty, _CLASSES[s.name])), x.poison)

    extension = "sext" if isinstance(s.call.type, VectorType) else "zext"
    return [m.integer(extension, holds(*row), width=s.call.type.scalar.bits) for row in s.rows()]


def _any_or_all(s: Site, name: re.Match[str]) -> Lanes:
    m = s.m
    merged = reduce(
        lambda x, y: m.integer("or" if s.name == "any" else "and", x, y), s.arguments[0]
    )
    return [Lane(m.a.resize(m.a.bit(merged.bits < 0), s.call.type.bits), merged.poison)]


def _select(s: Site, name: re.Match[str]) -> Lanes:
    if s.name == "bitselect":
        return [
            s.m.integer("xor", x, s.m.integer("and", s.m.integer("xor", x, y), z))
            for x, y, z in s.rows()
        ]
    is_vector = isinstance(s.call.type, VectorType)
    return [
        s.m.choose(z.bits < 0 if is_vector else z.bits != 0, y, x, z.poison) for x, y, z in s.rows()
    ]


def _shuffle(s: Site, name: re.Match[str]) -> Lanes:
    *sources, mask = s.arguments
    lanes = [lane for source in sources for lane in source]

    def picked(index: Lane) -> Lane:
        found = lanes[0]
        for at, lane in enumerate(lanes):
            found = s.m.choose(index.bits & len(lanes) - 1 == at, lane, found, index.poison)
        return found

    return list(map(picked, mask))


def _integer_extremum(s: Site, name: re.Match[str]) -> Lanes | None:
    if isinstance(s.types[0], FloatType):
        return None
    m, sign = s.m, "s" if s.is_signed() else "u"
    if s.name != "clamp":
        return [m.integer(sign + s.name, *row) for row in s.rows()]
    return [
        m.integer(sign + "min", m.integer(sign + "max", x, low), high) for x, low, high in s.rows()
    ]


def _integer_function(s: Site, name: re.Match[str]) -> Lanes:
    m, width = s.m, s.call.type.scalar.bits
    never_poison = Lane(m.a.number(0, 1))

    def of(x: Lane, *rest: Lane) -> Lane:
        match s.name:
            case "clz" | "ctz":
                return m.integer("ctlz" if s.name == "clz" else "cttz", x, never_poison)
            case "popcount":
                return m.integer("ctpop", x)
            case "abs":
                return m.integer("abs", x, never_poison) if s.is_signed() else x
            case "add_sat" | "sub_sat":
                return m.integer(f"{'s' if s.is_signed() else 'u'}{s.name[:3]}.sat", x, *rest)
        extension = "sext" if s.is_signed() else "zext"
        product = m.integer("mul", *(m.integer(extension, y, width=2 * width) for y in (x, *rest)))
        return product._replace(bits=m.a.field(product.bits, width, width))

    return [of(*row) for row in s.rows()]


def _bit_field(s: Site, name: re.Match[str]) -> Lanes:
    """Undefined if the field does not lie within the value."""
    a, width = s.m.a, s.call.type.scalar.bits

    def of(x: Lane, *rest: Lane) -> Lane:
        offset, count = (a.resize(lane.bits, 2 * 64) for lane in rest[-2:])
        mask, value = (a.number(1, 128) << count) - 1, a.resize(x.bits, 128)
        if s.name == "bitfield_insert":
            field = value ^ (value ^ a.resize(rest[0].bits, 128) << offset) & mask << offset
        else:
            field = a.z.LShR(value, offset) & mask
            if s.name == "bitfield_extract_signed":
                top = mask ^ a.z.LShR(mask, 1)
                field = (field ^ top) - top
        is_outside = a.z.ULT(a.number(width, 128), offset + count)
        return Lane(a.resize(field, width), a.any([is_outside, *(y.poison for y in (x, *rest))]))

    return [of(*row) for row in s.rows()]


def _integer_dot(s: Site, name: re.Match[str]) -> Lanes | None:
    if isinstance(s.types[0], FloatType):
        return None
    m, factors = s.m, s.arguments[:2]
    if name["signs"]:
        signs = [letter == "s" for letter in name["signs"]]
        factors = [m.a.regroup(x, [8] * 4) for x in factors]
    else:
        signs = [s.is_signed(at) for at in (0, 1)]
    wide = (
        [m.integer("sext" if signed else "zext", x, width=32) for x in lanes]
        for lanes, signed in zip(factors, signs, strict=True)
    )
    products = (m.integer("mul", x, y) for x, y in zip(*wide, strict=True))
    total = reduce(lambda x, y: m.integer("add", x, y), products)
    if not s.arguments[2:]:
        return [total]
    return [m.integer("sadd.sat" if any(signs) else "uadd.sat", total, *s.arguments[2])]


def _two_results(s: Site, name: re.Match[str]) -> Lanes | None:
    """The second goes through the last argument."""
    if not s.call.type.bits:
        return None
    m, ty, count = s.m, s.call.type.scalar, len(s.arguments) - 1
    second: Type = _TWO_RESULTS[s.name] or ty
    first, stored = (
        [m.float(Operation(f"{s.name}.{at}", s.types[:count], own), row) for row in s.rows(count)]
        for at, own in enumerate((ty, second))
    )
    if second is I32 and not s.parameters:  # C leaves open what OpenCL sets to zero
        assert isinstance(ty, FloatType)
        stored = [
            n._replace(poison=m.a.any([n.poison, is_in_classes(m.a, x.bits, ty, _NOT_FINITE)]))
            for x, n in zip(first, stored, strict=True)
        ]
    m.store(shaped_like(s.call.type, second), stored, s.arguments[-1][0], second.bits // 8)
    return first


def _mathematics(s: Site, name: re.Match[str]) -> Lanes | None:
    ty = s.call.type.scalar
    is_listed = s.name in opencl.MATH or s.name in opencl.COMMON
    if (
        not is_listed
        or not isinstance(s.types[0], FloatType)
        or re.fullmatch(_ACROSS_LANES, s.name)
    ):
        return None
    # A claim keeps the second module from bringing these in where the original had none.
    flags = ONLY_FINITE if s.name in ("min", "max") and s.m.side == "before" else ()
    return [s.m.float(Operation(s.name, s.types, ty, flags), row) for row in s.rows()]


def _image_size(s: Site, name: re.Match[str]) -> Lanes:
    sides = (
        ["width", "height", "depth"][: min(lane_count(s.call.type), 3)]
        if name[1] == "dim"
        else [name[1]]
    )
    sizes = [s.m.pure("get_image_" + side, s.arguments[0], I32)[0] for side in sides]
    return sizes + [Lane(s.m.a.number(0, 32))] * (len(sides) == 3)


def _read_image(s: Site, name: re.Match[str]) -> Lanes:
    m, ty = s.m, s.call.type
    given = [lane for argument in s.arguments for lane in argument]
    texel = m.event(f"read_imagef {s.types}", given, shaped_like(ty, FLOAT))
    return (
        texel
        if ty.scalar is FLOAT
        else [m.float(Operation("fptrunc", [FLOAT], ty.scalar), [x]) for x in texel]
    )


_SUFFIXES = r"(?P<sat>_sat)?(?:_(?P<rounding>rt[ezpn]))?"
RULES: list[Rule] = [
    ("|".join([*opencl.WORK_ITEMS, r"__spirv_BuiltIn\w+"]), _query),
    (r"convert_(?P<unsigned>u)?[a-z]+\d*" + _SUFFIXES, _convert),
    (
        r"__spirv_(?:FConvert|ConvertFTo(?:S|(?P<unsigned>U))|Convert(?P<sign>[SU])ToF)_R[a-z]+\d*"
        + _SUFFIXES,
        _convert,
    ),
    ("|".join([*_COMPARISONS, *_CLASSES, "signbit"]), _relation),
    ("any|all", _any_or_all),
    ("select|bitselect", _select),
    ("shuffle2?", _shuffle),
    ("min|max|clamp", _integer_extremum),
    ("clz|ctz|popcount|abs|add_sat|sub_sat|mul_hi", _integer_function),
    ("bit_reverse", lambda s, name: [s.m.integer("bitreverse", x) for x in s.arguments[0]]),
    ("bitfield_(insert|extract_signed|extract_unsigned)", _bit_field),
    (r"dot(?:_acc_sat)?(?:_4x8packed_(?P<signs>[su][su])_u?int)?", _integer_dot),
    ("get_image_(width|height|depth|dim)", _image_size),
    ("read_image[fh]", _read_image),
    ("|".join(_TWO_RESULTS), _two_results),
    (r"\w+", _mathematics),
]
