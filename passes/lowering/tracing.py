"""Runs a routine statement by statement, taking both sides of a branch on an IR value."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import or_
from types import CodeType
from typing import Any, NamedTuple

from legalize.ir.builder import Builder
from legalize.ir.instructions import Block
from legalize.ir.values import ConstantInt, Value

from .rarity import RARE, Rarely
from .symbolic import Symbolic, shape_of, values_in, with_values

Variables = dict[str, Any]
_RESULT = "return"  # no variable can have this name


class _Path(NamedTuple):
    """One way to reach a statement. Its block has no terminator yet."""

    block: Block
    variables: Variables


def _known(outcome: object) -> object:
    if values_in(outcome):
        raise TypeError("only `if` and `while` can test an IR value; combine with &, | and ~")
    return outcome


class _GuardTruthTests(ast.NodeTransformer):
    """To `not`, `and`, `or` and `x if c else y`, an IR value would silently count as true."""

    def _guarded(self, node: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(_known.__name__, ast.Load()), [self.visit(node)], [])

    def generic_visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.BoolOp():
                node.values = list(map(self._guarded, node.values))
            case ast.UnaryOp(op=ast.Not()):
                node.operand = self._guarded(node.operand)
            case ast.IfExp():
                node.test = self._guarded(node.test)
                node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
            case ast.Continue():
                raise TypeError("a routine cannot `continue`; put the rest of the turn in an `if`")
            case _:
                super().generic_visit(node)
        return node


@cache
def _statements(function: Callable[..., Any]) -> list[ast.stmt]:
    lines, first = inspect.getsourcelines(function)
    (definition,) = ast.increment_lineno(ast.parse("".join(lines)), first - 1).body
    assert isinstance(definition, ast.FunctionDef)
    guarded: ast.FunctionDef = ast.fix_missing_locations(_GuardTruthTests().visit(definition))
    return guarded.body


@cache
def _compiled(node: ast.stmt | ast.expr, file: str) -> CodeType:
    if isinstance(node, ast.expr):
        return compile(ast.Expression(node), file, "eval")
    return compile(ast.Module([node], []), file, "exec")


def _assigned(loop: ast.While) -> list[str]:
    names = (node for node in ast.walk(loop) if isinstance(node, ast.Name))
    return list(dict.fromkeys(name.id for name in names if isinstance(name.ctx, ast.Store)))


def trace(function: Callable[..., Any], b: Builder, /, *arguments: Any, **keywords: Any) -> Any:
    bound = inspect.signature(function).bind(b, *arguments, **keywords)
    bound.apply_defaults()
    tracer = _Tracer(b, function, bound.arguments)
    if tracer.run(_statements(function)):
        tracer.returns.append(_Path(b.block, {_RESULT: None}))
    tracer.join(tracer.returns, "result")
    if _RESULT not in tracer.variables:
        raise TypeError(f"the results of {function.__name__} differ in type")
    return tracer.variables[_RESULT]


class _Tracer:
    """Each method that builds a statement says whether control reaches the next one."""

    def __init__(self, b: Builder, function: Callable[..., Any], arguments: Variables) -> None:
        self._b, self._code = b, function.__code__
        self.variables: Variables = {**function.__globals__, _known.__name__: _known, **arguments}
        self.returns: list[_Path] = []
        self._breaks: list[_Path] = []

    def run(self, statements: Sequence[ast.stmt]) -> bool:
        return all(map(self._statement, statements))

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.If():
                return self._if(node)
            case ast.While(orelse=[]):
                return self._while(node)
            case ast.For(target=ast.Name(id=name), orelse=[]):
                return self._unrolled(name, node)
            case ast.Return(value=value):
                result = value and self._evaluate(value)  # which may move on to another block
                self.returns.append(_Path(self._b.block, {_RESULT: result}))
                return False
            case ast.Break():
                self._breaks.append(self._here())
                return False
        self._evaluate(node)
        return True

    def _evaluate(self, node: ast.stmt | ast.expr) -> Any:
        return eval(_compiled(node, self._code.co_filename), self.variables)

    def _here(self) -> _Path:
        return _Path(self._b.block, dict(self.variables))

    def _fork(self, test: ast.expr, names: tuple[str, str]) -> list[_Path | None]:
        """The paths on which `test` holds and fails; None for one that cannot be taken."""
        outcome = self._evaluate(test)
        if isinstance(outcome, Rarely):
            outcome, names = outcome.test, (RARE, names[1])
        if isinstance(outcome, Symbolic):
            outcome = outcome.condition()
        if isinstance(outcome, ConstantInt):
            outcome = outcome.value
        if not isinstance(outcome, Value):
            return [self._here(), None] if _known(outcome) else [None, self._here()]
        self._require_immutable_variables()
        blocks = list(map(Block, names))
        self._b.branch(outcome, *blocks)
        return [_Path(block, dict(self.variables)) for block in blocks]

    def _require_immutable_variables(self) -> None:
        """A change to a list on one path would show on the others."""
        for name in (*self._code.co_varnames, *self._code.co_cellvars):
            if isinstance(self.variables.get(name), (list, dict, set)):
                raise TypeError(f"`{name}` lives across a branch, so it must be immutable")

    def _follow(self, path: _Path | None, statements: Sequence[ast.stmt]) -> bool:
        if path is None:
            return False
        self._b.block, self.variables = path
        return self.run(statements)

    def _if(self, node: ast.If) -> bool:
        arms = zip(self._fork(node.test, ("then", "else")), (node.body, node.orelse), strict=True)
        return self.join([self._here() for path, arm in arms if self._follow(path, arm)], "join")

    def _unrolled(self, name: str, node: ast.For) -> bool:
        outer, self._breaks = self._breaks, []
        for item in self._evaluate(node.iter):
            self.variables[name] = item
            if not self.run(node.body):
                break
        else:
            self._breaks.append(self._here())
        exits, self._breaks = self._breaks, outer
        return self.join(exits, "done")

    def _while(self, node: ast.While) -> bool:
        self._require_immutable_variables()
        b, before, header = self._b, self._here(), Block("loop")
        b.branch(header)
        b.block = header
        carried = [name for name in _assigned(node) if name in before.variables]
        initial = [before.variables[name] for name in carried]
        phis = [b.phi(value.type) for value in values_in(initial)]
        for phi, value in zip(phis, values_in(initial), strict=True):
            phi.add_incoming(value, before.block)
        current = with_values(b, initial, (b.assume(phi, defined=True) for phi in phis))
        self.variables.update(zip(carried, current, strict=True))

        body, done = self._fork(node.test, ("body", "done"))
        outer, self._breaks = self._breaks, [done] if done else []
        if self._follow(body, node.body):
            following = [self.variables[name] for name in carried]
            if shape_of(following) != shape_of(initial):
                raise TypeError(f"the loop at line {node.lineno} changes more than IR values")
            for phi, value in zip(phis, values_in(following), strict=True):
                phi.add_incoming(value, b.block)
            b.branch(header)
        exits, self._breaks = self._breaks, outer
        return self.join(exits, "done")

    def join(self, paths: Sequence[_Path], name: str) -> bool:
        """A variable that the paths give different types is not defined afterwards."""
        if len(paths) < 2:
            return self._follow(paths[0] if paths else None, [])
        b, joined = self._b, Block(name)
        for path in paths:
            b.block = path.block
            b.branch(joined)
        b.block, self.variables = joined, {}
        for variable, first in paths[0].variables.items():
            given = [path.variables[variable] for path in paths if variable in path.variables]
            if len(given) < len(paths):
                continue
            if all(x is first for x in given):
                self.variables[variable] = first
            elif all(shape_of(x) == shape_of(first) for x in given):
                columns = zip(*map(values_in, given), strict=True)
                merged = [self._merge(column, paths) for column in columns]
                self.variables[variable] = with_values(b, first, iter(merged))
        return True

    def _merge(self, values: Sequence[Value], paths: Sequence[_Path]) -> Value:
        if len(set(values)) == 1:
            return values[0]
        phi = self._b.phi(values[0].type)
        for value, path in zip(values, paths, strict=True):
            phi.add_incoming(value, path.block)
        ones = reduce(or_, (value.ones for value in values))
        return self._b.assume(phi, ones, defined=all(value.defined for value in values))
