"""Random well-defined kernels on legal types.

A kernel takes one buffer. It reads and writes the first `INPUT` bytes, and stores results after.
"""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import replace

from fuzz import PAIRS, PREDICATES, Writer
from kernel_types import (
    CONSTANT,
    GENERIC,
    GLOBAL,
    I1,
    I8,
    I16,
    I32,
    I64,
    LOCAL,
    PRIVATE,
    RAW,
    RAW_ALIGN,
    RAW_TYPES,
    Aggregate,
    Number,
    Pointer,
    Type,
    array,
    is_static,
)

INPUT, BUFFER = 2 * RAW, 8192
_LANES = (0, 0, 0, 0, 0, 0, 2, 3, 4, 8, 16)
_SPACES = (PRIVATE, PRIVATE, GLOBAL, GLOBAL, CONSTANT, LOCAL, GENERIC, GENERIC)
_MAX_DEPTH = 2


class Values(Writer):
    """Gives a value of any type: one that is there already, a constant, or a new one."""

    def __init__(self, rng: random.Random, name: str) -> None:
        super().__init__(rng, name)
        self.pool: list[tuple[str, Type]] = []
        self.allocas: list[str] = []
        #: Variables and callees.
        self.outside: list[str] = []

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def integer_type(self, widths: tuple[int, ...] = (1, 8, 16, 32, 64)) -> Number:
        return Number(self.rng.choice(widths), self.rng.choice(_LANES))

    def stored_type(self, depth: int = 0) -> Type:
        rng, kind = self.rng, self.rng.randrange(10 if depth < _MAX_DEPTH else 5)
        if kind < 4:
            return I1 if self.chance(0.1) else self.integer_type((8, 16, 32, 64))
        if kind == 4:
            return replace(self.integer_type((32, 64)), is_float=True)
        if kind < 7:
            return self.pointer_type(depth + 1)
        if kind == 7:
            return array(rng.randint(1, 4), self.stored_type(depth + 1))
        members = tuple(self.stored_type(depth + 1) for _ in range(rng.randint(1, 3)))
        return Aggregate(members, "packed" if self.chance(0.2) else "struct")

    def pointer_type(self, depth: int = 0) -> Pointer:
        target = None if self.chance(0.5) else self.stored_type(depth)
        space = self.rng.choice(_SPACES)
        return Pointer(GLOBAL if space == CONSTANT and not is_static(target) else space, target)

    def splat(self, ty: Number, value: int) -> str:
        lane = f"{value}.0" if ty.is_float else str(value % (1 << ty.width))
        return f"splat ({ty.lane} {lane})" if ty.lanes else lane

    def constant(self, ty: Type) -> str:
        """`ty` must be static."""
        if isinstance(ty, Pointer):
            return self.address(ty)
        if isinstance(ty, Aggregate):
            return ty.enclose(", ".join(f"{t} {self.constant(t)}" for t in ty.members))
        if ty.lanes and self.chance(0.6):
            return f"<{', '.join(f'{ty.lane} {self.constant(ty.lane)}' for _ in range(ty.lanes))}>"
        return self.splat(ty, self.rng.randint(-9, 9) if ty.is_float else self.edge_value(ty.width))

    def variable(self, ty: Pointer, held: Type, initializer: str) -> str:
        name = f"@{self.name}.{self.fresh()}"
        kind = "constant" if ty.space == CONSTANT else "global"
        self.outside.append(
            f"{name} = internal addrspace({ty.space}) {kind} {held} {initializer}, "
            f"align {max(held.align, RAW_ALIGN)}\n"
        )
        return name

    def address(self, ty: Pointer) -> str:
        """A constant that points at a new variable, or into one."""
        held = ty.target or self.rng.choice(RAW_TYPES)
        if self.chance(0.6):
            return self.variable(ty, held, self.constant(held))
        pair = array(2, held)
        name = self.variable(ty, pair, self.constant(pair))
        if self.chance(0.5):
            return f"getelementptr inbounds (i8, {ty} {name}, i64 {held.size})"
        return f"getelementptr inbounds ({pair}, {ty} {name}, i64 0, i64 1)"

    def new_pointer(self, ty: Pointer) -> str:
        if ty.space == GENERIC:
            named = replace(ty, space=self.rng.choice([PRIVATE, GLOBAL, LOCAL]))
            return self.emit(f"addrspacecast {named} {self.value(named)} to {ty}")
        if is_static(ty):
            return self.address(ty)
        held = ty.target or self.rng.choice(RAW_TYPES)
        if ty.space == PRIVATE:
            name = "%" + self.fresh()
            self.allocas.append(f"{name} = alloca {held}, align {max(held.align, RAW_ALIGN)}")
        else:
            name = self.variable(ty, held, "undef" if ty.space == LOCAL else "zeroinitializer")
        models = [(value, t) for value, t in self.pointers() if t.target == ty.target]
        if models and self.chance(0.5):
            model, t = self.rng.choice(models)
            operands = f"{ty} align {ty.target_align} {name}, {t} align {t.target_align} {model}"
            self.lines.append(f"call void @llvm.memcpy({operands}, i64 {held.size}, i1 false)")
        else:
            self.lines.append(
                f"store {held} {self.value(held)}, {ty} {name}, align {ty.target_align}"
            )
        return name

    def pointers(self) -> list[tuple[str, Pointer]]:
        return [(value, ty) for value, ty in self.pool if isinstance(ty, Pointer)]

    def integers(self) -> list[tuple[str, Number]]:
        return [(value, t) for value, t in self.pool if isinstance(t, Number) and not t.is_float]

    def value(self, ty: Type) -> str:
        fitting = [value for value, t in self.pool if t == ty]
        if fitting and self.chance(0.6):
            return self.rng.choice(fitting[-4:])
        if isinstance(ty, Pointer):
            self.pool.append((pointer := self.new_pointer(ty), ty))
            return pointer
        if is_static(ty) and self.chance(0.2):
            return self.constant(ty)
        if isinstance(ty, Aggregate):
            if len(ty.members) > 8:
                return self.constant(ty)
            whole = self.rng.choice(["poison", "undef", "zeroinitializer"])
            for at, member in enumerate(ty.members):
                whole = self.emit(f"insertvalue {ty} {whole}, {member} {self.value(member)}, {at}")
            return whole
        if ty.is_float:
            small = ty.of(self.rng.choice([1, 8]))
            return self.emit(f"{self.rng.choice('su')}itofp {small} {self.value(small)} to {ty}")
        return self.convert(*self.rng.choice(self.integers()[-8:]), ty)

    def convert(self, x: str, old: Number, new: Number) -> str:
        """From one integer type to another, by way of legal ones."""
        if old == new:
            return x
        if old.lanes == new.lanes:
            cast = "trunc" if new.width < old.width else self.rng.choice(["zext", "sext"])
            return self.emit(f"{cast} {old} {x} to {new}")
        if old.bits == new.bits and self.chance(0.8):
            return self.emit(f"bitcast {old} {x} to {new}")
        if not new.lanes:
            lane = self.emit(f"extractelement {old} {x}, i32 {self.below(I32, old.lanes)}")
            return self.convert(lane, old.lane, new)
        if not old.lanes:
            pair, lane = Number(new.width, 2), self.convert(x, old, new.lane)
            x = self.emit(f"insertelement {pair} {self.constant(pair)}, {new.lane} {lane}, i32 0")
            old = pair
        picks = ", ".join(f"i32 {self.rng.randrange(2 * old.lanes)}" for _ in range(new.lanes))
        other = self.rng.choice([self.constant(old), *(v for v, t in self.pool if t == old)])
        x = self.emit(f"shufflevector {old} {x}, {old} {other}, <{new.lanes} x i32> <{picks}>")
        return self.convert(x, new.of(old.width), new)

    def below(self, ty: Number, limit: int) -> str:
        if self.chance(0.6) or limit == 1:
            return self.splat(ty, self.rng.randrange(limit))
        mask = self.splat(ty, (1 << limit.bit_length() - 1) - 1)
        return self.emit(f"and {ty} {self.value(ty)}, {mask}")


class Steps(Values):
    """Each step adds its result, if it has one, to the pool."""

    def give(self, code: str, ty: Type) -> str:
        self.pool.append((value := self.emit(code), ty))
        return value

    def arithmetic(self) -> None:
        rng, kind = self.rng, self.rng.randrange(10)
        t = rng.choice(self.integers()[-4:])[1] if self.chance(0.6) else self.integer_type()
        x, y = self.value(t), self.value(t)
        if kind < 3:
            self.give(f"{rng.choice('add sub mul and or xor'.split())} {t} {x}, {y}", t)
        elif kind == 3:
            self.give(f"{rng.choice(['shl', 'lshr', 'ashr'])} {t} {x}, {self.below(t, t.width)}", t)
        elif kind == 4 and t.width > 1:
            odd = self.emit(f"or {t} {y}, {self.splat(t, 1)}")
            safe = self.emit(f"and {t} {odd}, {self.splat(t, -3)}")
            self.give(f"{rng.choice(['udiv', 'urem', 'sdiv', 'srem'])} {t} {x}, {safe}", t)
        elif kind == 5:
            self.give(f"call {t} @llvm.{rng.choice(PAIRS)}({t} {x}, {t} {y})", t)
        elif kind == 6:
            name = rng.choice(["abs", "ctlz", "cttz", "ctpop", "bitreverse", "fshl", "fshr"])
            rest = {"ctpop": "", "bitreverse": ""}.get(name, ", i1 false")
            rest = f", {t} {y}, {t} {self.value(t)}" if name[0] == "f" else rest
            self.give(f"call {t} @llvm.{name}({t} {x}{rest})", t)
        elif kind == 7:
            name, pair = rng.choice("us") + rng.choice(["add", "sub", "mul"]), f"{{{t}, {t.of(1)}}}"
            both, at = (
                self.emit(f"call {pair} @llvm.{name}.with.overflow({t} {x}, {t} {y})"),
                rng.randrange(2),
            )
            self.give(f"extractvalue {pair} {both}, {at}", t.of(1) if at else t)
        else:
            self.give(f"icmp {rng.choice(PREDICATES)} {t} {x}, {y}", t.of(1))

    def lanes(self) -> None:
        t = replace(self.integer_type(), lanes=self.rng.choice([2, 3, 4, 8, 16]))
        x, kind = self.value(t), self.rng.randrange(3)
        if kind == 0:
            lane = f"{t.lane} {self.value(t.lane)}"
            self.give(f"insertelement {t} {x}, {lane}, i32 {self.below(I32, t.lanes)}", t)
        elif kind == 1:
            name = self.rng.choice("add mul and or xor umin umax smin smax".split())
            self.give(f"call {t.lane} @llvm.vector.reduce.{name}({t} {x})", t.lane)
        else:
            self.give(f"select {t.of(1)} {self.value(t.of(1))}, {t} {x}, {t} {self.value(t)}", t)

    def floats(self) -> None:
        rng, kind = self.rng, self.rng.randrange(5)
        t = replace(self.integer_type((32, 64)), is_float=True)
        x, y = self.value(t), self.value(t)
        if kind == 0:
            predicate = rng.choice("oeq one olt ole ogt oge ueq une ult uge ord uno".split())
            self.give(f"fcmp {predicate} {t} {x}, {y}", t.of(1))
        elif kind == 1:
            other = t.of(96 - t.width, is_float=True)
            self.give(f"{'fpext' if t.width == 32 else 'fptrunc'} {t} {x} to {other}", other)
        elif kind == 2:
            self.give(rng.choice([f"fneg {t} {x}", f"call {t} @llvm.fabs({t} {x})"]), t)
        else:  # the result may be large, or a zero of either sign, so it goes on as an integer
            pairs = "minnum maxnum minimum maximum copysign".split()
            codes = [f"{name} {t} {x}, {y}" for name in ("fadd", "fsub", "fmul")]
            codes.append(f"call {t} @llvm.{rng.choice(pairs)}({t} {x}, {t} {y})")
            codes.append(f"call {t} @llvm.fmuladd({t} {x}, {t} {y}, {t} {x})")
            whole = t.of(rng.choice([32, 64]))
            self.give(f"fptosi {t} {self.emit(rng.choice(codes))} to {whole}", whole)

    def any_type(self) -> Type:
        return self.rng.choice(self.pool[-6:])[1] if self.chance(0.6) else self.stored_type()

    def choose(self) -> None:
        t = self.any_type()
        if self.chance(0.15):
            self.give(f"freeze {t} {self.value(t)}", t)
        else:
            self.give(f"select i1 {self.value(I1)}, {t} {self.value(t)}, {t} {self.value(t)}", t)

    def member(self) -> None:
        wholes = [(value, t) for value, t in self.pool if isinstance(t, Aggregate)]
        if wholes:
            whole, t = self.rng.choice(wholes[-3:])
            inner = t.members[at := self.rng.randrange(len(t.members))]
            if self.chance(0.3):
                self.give(f"insertvalue {t} {whole}, {inner} {self.value(inner)}, {at}", t)
            else:
                self.give(f"extractvalue {t} {whole}, {at}", inner)

    def raw_pointer(self, writable: bool) -> tuple[str, Pointer]:
        raw = [(value, t) for value, t in self.pointers() if t.target is None]
        return self.rng.choice([(v, t) for v, t in raw if not writable or t.space != CONSTANT][-4:])

    def raw_access(self) -> None:
        """Any type at any offset, whatever the object was declared as."""
        writes, t = self.chance(0.5), self.integer_type((8, 16, 32, 64))
        t = t if t.size <= RAW else t.lane
        base, p = self.raw_pointer(writes)
        kind, align = self.rng.randrange(3), min(t.size, RAW_ALIGN)
        if kind == 0:
            walk, align = f"i8, {p} {base}, i64 {self.below(I64, RAW - t.size + 1)}", 1
        elif kind == 1:
            walk = f"{t}, {p} {base}, i32 {self.below(I32, RAW // t.size)}"
        else:
            index = self.below(I64, RAW // t.size)
            walk = f"{array(RAW // t.size, t)}, {p} {base}, i64 0, i64 {index}"
        place = f"{p} {self.emit(f'getelementptr inbounds {walk}')}, align {align}"
        if writes and t.lanes != 3:  # a device may store a fourth lane
            self.lines.append(f"store {t} {self.value(t)}, {place}")
        else:
            self.give(f"load {t}, {place}", t)

    def raw_copy(self) -> None:
        (to, p), (source, q), half = self.raw_pointer(True), self.raw_pointer(False), RAW // 2
        name, count = self.rng.choice(["memcpy", "memmove", "memset"]), self.below(I64, half + 1)
        start = half if name == "memcpy" else self.rng.randrange(half)  # so as not to overlap
        to = self.emit(f"getelementptr i8, {p} {to}, i64 {start}")
        if name == "memmove":
            source = self.emit(f"getelementptr i8, {q} {source}, i64 {self.below(I64, half)}")
        what = f"i8 {self.value(I8)}" if name == "memset" else f"{q} {source}"
        self.lines.append(f"call void @llvm.{name}({p} {to}, {what}, i64 {count}, i1 false)")

    def typed_access(self) -> None:
        """A member of an object, as what it was declared as."""
        p = self.rng.choice(self.pointers()[-4:])[1] if self.chance(0.6) else self.pointer_type()
        place = self.value(p)
        while isinstance(p.target, Aggregate) and self.chance(0.7):
            place, p = self.step_into(place, p, p.target)
        if p.target is None:
            return
        access = f"{p} {place}, align {p.target_align}"
        if p.space != CONSTANT and self.chance(0.4):
            self.lines.append(f"store {p.target} {self.value(p.target)}, {access}")
        self.give(f"load {p.target}, {access}", p.target)

    def step_into(self, place: str, p: Pointer, whole: Aggregate) -> tuple[str, Pointer]:
        at = self.rng.randrange(count := len(whole.members))
        inner = Pointer(p.space, whole.members[at], p.is_aligned and whole.kind != "packed")
        if self.chance(0.6):
            index = self.below(I32, count) if whole.kind == "array" else at
            walk = f"{whole}, {p} {place}, i32 0, i32 {index}"
        elif whole.offset(at) or self.chance(0.3):
            walk = f"i8, {p} {place}, i64 {whole.offset(at)}"
        else:
            return place, inner
        return self.give(f"getelementptr inbounds {walk}", inner), inner

    def pointer_use(self) -> None:
        x, p = self.rng.choice(self.pointers()[-4:])
        if p.space == CONSTANT:  # equal constants may be merged
            return
        kind, generic = self.rng.randrange(4), replace(p, space=GENERIC)
        if kind == 0:
            other = "null" if self.chance(0.3) else self.value(p)
            self.give(f"icmp {self.rng.choice(['eq', 'ne'])} {p} {x}, {other}", I1)
        elif kind == 1:
            self.give(f"inttoptr i64 {self.emit(f'ptrtoint {p} {x} to i64')} to {p}", p)
        elif p != generic:
            cast = self.give(f"addrspacecast {p} {x} to {generic}", generic)
            if kind == 2:
                self.give(f"addrspacecast {generic} {cast} to {p}", p)

    def text(self, head: str, ending: str) -> str:
        body = "".join(f"  {line}\n" for line in [*self.allocas, *self.lines, ending])
        return f"{''.join(self.outside)}define {head} {{\nentry:\n{body}}}\n"


class Kernel(Steps):
    def __init__(self, rng: random.Random, name: str) -> None:
        super().__init__(rng, name)
        self._depth, self._end = 0, INPUT

    def call(self) -> None:
        """The callee makes no object, so that no pointer can outlive one."""
        t, (raw, p) = self.any_type(), self.raw_pointer(writable=True)
        callee = Steps(self.rng, f"{self.name}.{self.fresh()}")
        callee.pool += [("%p", p), ("%n", I32), ("%x", t), ("%y", t)]
        for _ in range(self.rng.randrange(4)):
            self.rng.choice([callee.arithmetic, callee.raw_access])()
        result = callee.emit(f"select i1 {callee.value(I1)}, {t} %x, {t} %y")
        head = f"spir_func {t} @{callee.name}"
        attribute = self.rng.choice(["", "noinline"])
        signature = f"internal {head}({p} %p, i32 %n, {t} %x, {t} %y) {attribute}"
        self.outside.append(callee.text(signature, f"ret {t} {result}"))
        given = f"{p} {raw}, i32 {self.value(I32)}, {t} {self.value(t)}, {t} {self.value(t)}"
        self.give(f"call {head}({given})", t)

    def nested(self, t: Type) -> str:
        """A few steps whose values do not outlast them, and then a value of `t`."""
        visible = len(self.pool)
        self._depth += 1
        self.steps(self.rng.randrange(4))
        result = self.value(t)
        self._depth -= 1
        del self.pool[visible:]
        return result

    def branch(self) -> None:
        t, selector = self.any_type(), self.rng.choice([I1, I1, I8, I16, I32, I64])
        skipped, joined = self.value(t), self.fresh()
        sides = [self.fresh() for _ in range(self.rng.randint(1, 2))]
        if selector == I1:
            targets = [*sides, joined][:2]
            self.lines.append(f"br i1 {self.value(I1)}, label %{targets[0]}, label %{targets[1]}")
        else:
            targets = [*sides, *self.rng.choices([*sides, joined, joined], k=2)]
            x = self.emit(f"srem {selector} {self.value(selector)}, 3")
            cases = " ".join(f"{selector} {n}, label %{to}" for n, to in enumerate(targets[1:], -1))
            self.lines.append(f"switch {selector} {x}, label %{targets[0]} [ {cases} ]")
        edges = [f"[ {skipped}, %{self.block} ]"] * targets.count(joined)
        for side in sides:
            self.enter(side)
            edges.append(f"[ {self.nested(t)}, %{self.block} ]")
            self.lines.append(f"br label %{joined}")
        self.enter(joined)
        self.give(f"phi {t} {', '.join(edges)}", t)

    def loop(self) -> None:
        t, body, done = self.any_type(), self.fresh(), self.fresh()
        first, turns, before = self.value(t), self.below(I32, 4), self.block
        self.lines.append(f"br label %{body}")
        self.enter(body)
        left = self.give(f"phi i32 [ {turns}, %{before} ], ", I32)
        self.give(f"phi {t} [ {first}, %{before} ], ", t)
        phis = len(self.lines) - 2
        result, fewer = self.nested(t), self.emit(f"sub i32 {left}, 1")
        self.lines[phis] += f"[ {fewer}, %{self.block} ]"
        self.lines[phis + 1] += f"[ {result}, %{self.block} ]"
        more = self.emit(f"icmp sgt i32 {left}, 0")
        self.lines.append(f"br i1 {more}, label %{body}, label %{done}")
        self.enter(done)

    def report(self, x: str, t: Type) -> None:
        """Store each number that can be reached from `x` among the results."""
        if isinstance(t, Pointer):
            held = t.target or Number(64, RAW // 8)
            self.report(self.emit(f"load {held}, {t} {x}, align {t.target_align}"), held)
        elif isinstance(t, Aggregate):
            for at, member in enumerate(t.members):
                self.report(self.emit(f"extractvalue {t} {x}, {at}"), member)
        elif t.lanes == 3:
            for at in range(3):
                self.report(self.emit(f"extractelement {t} {x}, i32 {at}"), t.lane)
        elif t.width == 1:
            self.report(self.convert(x, t, t.of(8)), t.of(8))
        elif (start := self._end + -self._end % t.size) + t.size <= BUFFER:
            place = self.emit(f"getelementptr i8, ptr addrspace(1) %io, i64 {start}")
            self.lines.append(f"store {t} {x}, ptr addrspace(1) {place}, align {min(t.size, 8)}")
            self._end = start + t.size

    def steps(self, count: int) -> None:
        kinds: list[Callable[[], None]] = [self.arithmetic] * 5 + [self.typed_access] * 3
        kinds += [self.lanes, self.floats, self.choose, self.member, self.call]
        kinds += [self.raw_access, self.raw_access, self.raw_copy, self.pointer_use]
        if self._depth < _MAX_DEPTH:
            kinds += [self.branch, self.loop]
        for _ in range(count):
            self.rng.choice(kinds)()
            if self.chance(0.6):
                self.report(*self.pool[-1])

    def written(self, steps: int) -> str:
        self.pool.append(("%io", Pointer(GLOBAL)))
        second = self.give(f"getelementptr i8, ptr addrspace(1) %io, i64 {RAW}", Pointer(GLOBAL))
        self.give("load i64, ptr addrspace(1) %io, align 8", I64)
        self.give(f"load <4 x i16>, ptr addrspace(1) {second}, align 8", Number(16, 4))
        self.steps(steps)
        for pointer in self.pointers()[2:][-3:]:
            self.report(*pointer)
        return self.text(f"spir_kernel void @{self.name}(ptr addrspace(1) %io)", "ret void")


def kernel(seed: int, steps: int) -> str:
    """The kernel `@kSEED`, with the variables and functions that it uses."""
    return Kernel(random.Random(seed), f"k{seed}").written(steps)
