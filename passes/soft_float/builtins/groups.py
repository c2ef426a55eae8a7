"""Reductions, scans and votes over work-items."""

from __future__ import annotations

import re
from functools import reduce
from math import inf
from operator import and_

from legalize.ir.instructions import Call
from legalize.ir.types import FloatType
from legalize.ir.values import Value

from ...lowering.builder import RuleBuilder
from ...lowering.float_core import arithmetic, ordering
from ...lowering.float_core.reals import Real
from ...lowering.groups.scans import Operator, collective
from ...lowering.groups.spelling import Spelling, request_of, scope_of
from ...lowering.groups.work_items import WorkItem
from ...lowering.integers.operators import Bits
from ..modes import departures, flushing, following
from ..site import Rule, Site

ALL_EQUAL = "sub_group_non_uniform_all_equal|__spirv_GroupNonUniformAllEqual"
#: With their identities. As SPIR-V asks, an extremum passes over a NaN.
OPERATORS: dict[str, tuple[Rule, float]] = {
    "add": (arithmetic.add, 0),
    "mul": (arithmetic.multiply, 1),
    "min": (ordering.fmin, inf),
    "max": (ordering.fmax, -inf),
}


def reduce_or_scan(p: Site, call: Call, spelling: Spelling) -> Value:
    form, modes, name = call.type.scalar, p.modes(call), "f" + spelling.operator
    assert isinstance(form, FloatType)
    plain, identity = OPERATORS[spelling.operator]
    rule = following(modes, name, plain, form)

    def combine(b: RuleBuilder, x: Bits, y: Bits) -> Bits:
        result: Real = rule(b, Real(form, x), Real(form, y))
        return result.bits

    label = " ".join([spelling.operator, form.text, *departures(modes, name, form)])
    operator = Operator(label, combine, Real.of(p.b, form, identity).bits.held.ones)
    _, operand, cluster_size = request = request_of(call, spelling)
    request = request._replace(
        operand=p.bits(operand), cluster_size=tuple(map(p.operand, cluster_size))
    )
    return p.b.bitcast(collective(p.b, p.context.profile, request, operator), p.softened(call.type))


def all_equal(p: Site, call: Call, name: re.Match[str]) -> Value:
    """The bits cannot decide: the zeros are equal, and a NaN is not equal to itself."""
    *execution, operand = call.arguments
    for scope in execution:
        scope_of(scope, is_uniform=False)
    b, item = p.b, WorkItem(p.b, p.context.profile)
    compare = flushing(p.modes(call), "fcmp", ordering.compare)
    active = item.ballot(Bits.of(b, 1, 1))
    last = active.width - 1 - active.leading_zeros().resize(32)
    each = (
        compare(b, x, Real(x.format, item.shuffle(x.bits, last)), "oeq") for x in p.lanes(operand)
    )
    return p.result([item.ballot(~reduce(and_, each)) == 0], call.type)
