"""Chooses what the spare bits of each phi hold, so that a loop need not extend in every turn.

The choice is only a forecast of what is free. The promoter enforces it on every incoming value.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from legalize.ir.instructions import Call, Instruction, Phi
from legalize.ir.values import Argument, Constant, Value

from .abi import extension

ZERO, SIGN = 1, 2
_EITHER = ZERO | SIGN
_NEEDS = {
    **dict.fromkeys("zext uitofp lshr udiv urem umin umax ctpop switch".split(), ZERO),
    **dict.fromkeys("sext sitofp ashr sdiv srem smin smax abs getelementptr".split(), SIGN),
}
_GIVES = {
    **dict.fromkeys("zext lshr udiv urem umin umax ctpop ctlz cttz abs".split(), ZERO),
    **dict.fromkeys("uadd.sat usub.sat".split(), ZERO),
    **dict.fromkeys("sext ashr srem smin smax sadd.sat ssub.sat".split(), SIGN),
}
_BY_ATTRIBUTE = {"zeroext": ZERO, "signext": SIGN, None: 0}
_BY_FLAG = {"nuw": ZERO, "nsw": SIGN}
_PASS_ON = ("phi", "select", "and", "or", "xor", "add", "sub", "mul")


def needed_extension(user: Instruction) -> int:
    """ZERO or SIGN if the rule for `user` extends its operands that way, else 0."""
    if user.opcode == "icmp":
        return 0 if user.flags[-1][0] == "s" else ZERO
    return _NEEDS.get(user.operation, 0)


class Forecast:
    def __init__(self, phis: Sequence[Phi], users: Mapping[Value, Sequence[Instruction]]) -> None:
        self._users = users
        self._needs: dict[Value, int] = {}
        # Start from the best case, and retreat until nothing changes.
        self._free: dict[Value, int] = {}
        pending: list[Instruction] = list(phis)
        while pending:
            if (value := pending.pop()) not in self._free:
                self._free[value] = _EITHER
                pending += [
                    x
                    for x in value.operands
                    if isinstance(x, Instruction) and x.opcode in _PASS_ON and x.type is value.type
                ]
        changes: list[tuple[Instruction, Sequence[Value]]] = [
            (value, value.operands) for value in self._free if isinstance(value, Instruction)
        ]
        while changes:
            value, operands = changes.pop()
            # A phi may have many operands, and only those that have changed can tell it more.
            free = self._merged(operands) if type(value) is Phi else self._passed_on(value)
            if self._free[value] & ~free:
                self._free[value] &= free
                changes += [(user, [value]) for user in users.get(value, ()) if user in self._free]

    def extension(self, phi: Phi) -> int:
        free = self._free[phi]
        return (SIGN if self._needed(phi) == SIGN else ZERO) if free == _EITHER else free

    def _needed(self, value: Value) -> int:
        if value not in self._needs:
            self._needs[value] = sum(set(map(needed_extension, self._users.get(value, ()))))
        return self._needs[value]

    def _given(self, value: Value) -> int:
        if value in self._free:
            return self._free[value]
        if isinstance(value, Constant):
            return _EITHER
        if isinstance(value, Argument):
            return _BY_ATTRIBUTE[extension(value.attributes)]
        assert isinstance(value, Instruction)
        if value.opcode == "load":
            return ZERO if value.type.bits % 8 == 0 else 0
        promised = _BY_ATTRIBUTE[extension(value.prefix)] if isinstance(value, Call) else 0
        return _GIVES.get(value.operation, promised)

    def _merged(self, incoming: Sequence[Value]) -> int:
        """An extension that another user needs anyway costs a phi nothing."""
        free = _EITHER
        for value in incoming:
            given = self._given(value)
            free &= given if isinstance(value, Phi) else given | self._needed(value)
        return free

    def _passed_on(self, value: Instruction) -> int:
        free, anywhere = _EITHER, 0
        for operand in value.operands[1:] if value.opcode == "select" else value.operands:
            given = self._given(operand)
            free &= given
            anywhere |= given
        if value.opcode in ("add", "sub", "mul"):
            return free & sum(_BY_FLAG[flag] for flag in value.flags)
        return free | anywhere & ZERO if value.opcode == "and" else free
