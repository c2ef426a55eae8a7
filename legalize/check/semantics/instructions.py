"""What each instruction and intrinsic computes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from ...ir.instructions import (
    Access,
    Alloca,
    AtomicUpdate,
    Call,
    ConstantExpression,
    Fence,
    GetElementPtr,
    Instruction,
    MemberAccess,
)
from ...ir.module import Module
from ...ir.types import (
    METADATA,
    VOID,
    FloatType,
    PointerType,
    StructType,
    Type,
    array_type,
    lane_count,
    member_type,
    member_types,
)
from ...ir.values import (
    Constant,
    ConstantFloat,
    ConstantInt,
    Symbol,
    Undefined,
    Value,
    Zero,
    elements_of,
)
from . import atomics, promises
from .builtins.synchronization import fence_guarantees
from .claims import Claim
from .float_modes import Decorations, decorations
from .float_operation import ONLY_FINITE, ROUNDED, SYNONYMS, TO_INTEGER, Operation
from .memory import ELSEWHERE, is_stack
from .objects import Byte
from .outside import Outside, StoppedError
from .spelling import Spelling
from .terms import OFFSET_BITS, Lane, Lanes, UnmodelledError, lane_types, width_of
from .world import World

_NO_EFFECT = frozenset(
    "lifetime.start lifetime.end experimental.noalias.scope.decl donothing fake.use prefetch "
    "sideeffect".split()
)
_IDENTITIES = (
    "addrspacecast",
    "bitcast",
    "expect",
    "expect.with.probability",
    "threadlocal.address",
)
#: These give some defined bits for `undef`, which elsewhere counts as poison.
_MAY_HIDE_UNDEF = frozenset("and or mul shl lshr ashr udiv sdiv urem srem zext sext icmp".split())
#: Private or flat memory, and SPIR-V's generic one.
_ANY_SPACE = (0, 4)
_FLOAT_INTRINSICS = frozenset(
    "sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow powi exp exp2 exp10 log log2 log10 "
    "fma fmuladd fabs copysign minnum maxnum minimum maximum minimumnum maximumnum floor ceil "
    "trunc rint nearbyint round roundeven canonicalize ldexp is.fpclass arithmetic.fence "
    "fptoui.sat fptosi.sat".split()
)
_FLOAT_OPCODES = frozenset(
    "fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc fptoui fptosi uitofp sitofp".split()
)


class Instructions(Outside):
    def __init__(
        self, spelling: Spelling, original: Module, world: World, decisions: Sequence[bool] = ()
    ) -> None:
        super().__init__(spelling, original, world, decisions)
        #: Of the function that is running.
        self.values: dict[Value, Lanes] = {}
        #: What the loads of new functions found, since a copy by words spreads no poison.
        self._loaded: dict[Value, list[Byte]] = {}
        self._lifetimes = 0
        self.is_in_helper = self.has_unmodelled_metadata = False

    def call_function(self, i: Call, arguments: Sequence[Lanes]) -> Lanes:
        raise NotImplementedError

    def value(self, v: Value) -> Lanes:
        if not isinstance(v, Constant):
            return self.values[v]
        if isinstance(v, ConstantInt):
            return [Lane(self.a.number(v.value, v.type.bits))]
        if isinstance(v, (Undefined, Zero)):
            return self.blank(v.type, poison=isinstance(v, Undefined))
        if isinstance(v, Symbol):
            return [Lane(self.a.number(0, OFFSET_BITS), base=v.ref)]
        if isinstance(v, ConstantExpression):
            return self.execute(v.instruction)
        if isinstance(v, ConstantFloat):
            return [Lane(self.a.number(v.pattern, v.type.bits))]
        if (elements := elements_of(v)) is None:
            raise UnmodelledError(f"the constant {v.ref[:40]} is not modelled")
        return [lane for element in elements for lane in self.value(element)]

    def blank(self, ty: Type, poison: bool) -> Lanes:
        return [
            Lane(
                self.a.number(0, width_of(lane)),
                poison,
                ELSEWHERE if isinstance(lane, PointerType) else None,
            )
            for lane in lane_types(ty)
        ]

    def execute(self, i: Instruction) -> Lanes:
        if i.metadata and any(stated := decorations(self.module, i)):
            _require_modelled(i.operation, stated)
        if isinstance(i, Call):
            return promises.kept_by_metadata(
                self, i, promises.kept(self, self._call(i), i.type, i.prefix)
            )
        operands = [self.value(operand) for operand in i.operands]
        if isinstance(i, Access):
            return promises.kept_by_metadata(self, i, self._access(i, operands))
        if isinstance(i, AtomicUpdate):
            return self._atomic_update(i, operands)
        if isinstance(i, Fence):
            return self.event(
                "a fence", [], VOID, fence_guarantees(i.ordering, i.scope, ["local", "global"])
            )
        if isinstance(i, Alloca):
            count = self.known(operands[0][0]) if operands else 1
            return [self.allocate(count * self.layout.alloc_size(i.allocated), i.align)]
        if isinstance(i, MemberAccess):
            return _member_access(i, *operands)
        if i.opcode == "bitcast" and i.type.bits:
            return self.a.regroup(operands[0], [i.type.scalar.bits] * lane_count(i.type))
        if i.opcode in ("extractelement", "insertelement", "shufflevector"):
            return self._across_lanes(i, operands)
        if i.opcode in _MAY_HIDE_UNDEF:
            pairs = zip(i.operands, operands, strict=True)
            operands = [
                list(map(self.frozen, x)) if isinstance(v, Undefined) and v.ref == "undef" else x
                for v, x in pairs
            ]
        return self._lanewise(i, operands)

    def with_flags(self, i: Instruction, value: Lanes) -> Lanes:
        """The result of a `phi` or a `select`."""
        if not i.flags:
            return value
        rows = zip(value, lane_types(i.type), strict=True)
        return [self.float(Operation("select", [ty], ty, i.flags), [x]) for x, ty in rows]

    def _flags(self, i: Instruction) -> Sequence[str]:
        stated = self.spelling.attachments(i.metadata)
        accuracy = [f"{kind} {node[:6]}" for kind, node in stated if kind == "!fpmath"]
        return [*accuracy, *([a.name for a in i.prefix] if isinstance(i, Call) else i.flags)]

    def _lanewise(self, i: Instruction, operands: Sequence[Lanes]) -> Lanes:
        name, count = i.operation, max(map(len, operands), default=0)
        if not operands:
            raise UnmodelledError(f"{name} is not modelled")
        rows = list(zip(*(x if len(x) == count else [*x] * count for x in operands), strict=True))
        if name.endswith(".with.overflow"):
            pairs = [self.integers.checked(name, *map(self.settled, row)) for row in rows]
            return [pair[at] for at in (0, 1) for pair in pairs]
        if name in ("frexp", "modf", "sincos", "sincospi"):
            source = [i.inputs[0].type.scalar]
            first, second = (ty.scalar for ty in i.type.members)
            results = (
                Operation(name + ".0", source, first),
                Operation(name + ".1", source, second, ONLY_FINITE if name == "frexp" else ()),
            )
            return [self.float(result, row) for result in results for row in rows]
        if name == "select":
            picks = ((self.settled(c), x, y) for c, x, y in rows)
            return self.with_flags(
                i, [self.choose(c.bits == 1, x, y, c.poison) for c, x, y in picks]
            )
        return [self._scalar(i, name, row) for row in rows]

    def _scalar(self, i: Instruction, name: str, row: Sequence[Lane]) -> Lane:
        x, ty, source = row[0], i.type.scalar, i.inputs[0].type.scalar
        if name == "freeze":
            return self.frozen(x)
        if name == "addrspacecast":
            self.note_space(x, ty)
        if name in _IDENTITIES:
            return x
        if isinstance(i, GetElementPtr):
            return self._element_pointer(i, row)
        if name in ("ptrtoint", "ptrtoaddr"):
            return self.integer("zext", self.to_number(x, source), width=ty.bits)
        if name == "inttoptr":
            return self.to_pointer(x, ty)
        if name == "icmp" and x.base:
            return self._compare_pointers(i, x, row[1])
        if name in ("lrint", "llrint", "lround", "llround"):
            whole = self.float(Operation(name.lstrip("l"), [source], source), row)
            return self.frozen(self.float(Operation("fptosi", [source], ty), [whole]))
        plain = name.removeprefix("llvm.")
        if name in _FLOAT_OPCODES or (plain in _FLOAT_INTRINSICS and isinstance(source, FloatType)):
            types = [operand.type.scalar for operand in i.inputs]
            rounding, saturates = decorations(self.module, i)
            if saturates:
                plain = plain.removesuffix(".sat") + ".sat"
            operation = Operation(plain, (types * 2)[: len(row)], ty, self._flags(i), rounding)
            return self.float(operation, row)
        return self.integer(name, *row, width=ty.bits, flags=i.flags)

    def note_space(self, pointer: Lane, ty: Type) -> None:
        if isinstance(ty, PointerType) and ty.space not in _ANY_SPACE:
            base = "the stack" if is_stack(pointer.base) else pointer.base
            self.claims.append(Claim(f"a pointer to {base} in address space {ty.space}"))

    def _compare_pointers(self, i: Instruction, x: Lane, y: Lane) -> Lane:
        a, predicate, poison = self.a, i.flags[-1], self.a.any([x.poison, y.poison])
        if predicate in ("eq", "ne") and x.base == y.base:
            return self.integer("icmp", x, y, flags=i.flags)
        if predicate in ("eq", "ne") and (is_stack(x.base) or is_stack(y.base)):
            return Lane(a.bit(predicate == "ne"), poison)
        width = self.layout.bits(i.operands[0].type.scalar)
        addresses = (Lane(a.resize(self.address(z), width), poison) for z in (x, y))
        return self.integer("icmp", *addresses, flags=i.flags)

    def _across_lanes(self, i: Instruction, operands: Sequence[Lanes]) -> Lanes:
        a, vector, blank = self.a, operands[0], self.blank(i.type.scalar, poison=True)[0]
        if i.opcode == "shufflevector":
            both = [*vector, *operands[1]]
            return [
                both[k.value] if isinstance(k, ConstantInt) else blank
                for k in elements_of(i.operands[2]) or ()
            ]
        index = self.settled(*operands[-1])
        known, wide = a.known(index.bits), a.resize(index.bits, max(index.bits.size(), 32))
        hits = [wide == at if known is None else known == at for at in range(len(vector))]
        outside = a.any([index.poison, a.no(a.any(hits))])
        if i.opcode == "insertelement":
            return [
                self.choose(hit, operands[1][0], old, outside)
                for hit, old in zip(hits, vector, strict=True)
            ]
        found = vector[0]
        for hit, lane in zip(hits, vector, strict=True):
            found = self.choose(hit, lane, found, outside)
        return [found]

    # Memory

    def _note_metadata(self, i: Instruction, pointer: Lane, size: int, writes: bool) -> None:
        for kind, node in self.spelling.attachments(i.metadata):
            if kind not in promises.OF_VALUES_AS_METADATA:
                self.has_unmodelled_metadata = True
                self.claim(f"{kind} on a {'write' if writes else 'read'}", pointer, size, node)

    def _access(self, i: Access, operands: Sequence[Lanes]) -> Lanes:
        ty, writes, (pointer,) = i.accessed, i.opcode == "store", operands[-1]
        size, result = self.layout.store_size(ty), []
        if i.ordering:
            atomics.ensure(
                self, pointer, ty, i.ordering, i.scope, "acquire" if writes else "release"
            )
        self._note_metadata(i, pointer, size, writes)
        if writes and i.operands[0] in self._loaded:
            self.write(self._loaded[i.operands[0]], pointer, i.align)
        elif writes:
            self.store(ty, operands[0], pointer, i.align)
        else:
            data = self.read(pointer, size, i.align)
            if self.is_in_helper and ty.bits == 8 * size:
                self._loaded[i] = data
            result = self.decode(ty, data.__getitem__)
        if "volatile" in i.flags:
            self.count_volatile(pointer, size, writes)
        return result

    def _atomic_update(self, i: AtomicUpdate, operands: Sequence[Lanes]) -> Lanes:
        (pointer,), *rest = operands
        size, ordering = self.layout.store_size(i.accessed), i.orderings[0]
        result = atomics.update(self, i.update, i.accessed, pointer, rest, i.align)
        if i.orderings[-1] != ordering and self.decide(result[-1].bits == 0):
            ordering = i.orderings[-1]
        atomics.ensure(self, pointer, i.accessed, ordering, i.scope)
        if "volatile" in i.flags:
            self.guarantee("a volatile update", pointer, size)
        return result

    def _element_pointer(self, i: GetElementPtr, row: Sequence[Lane]) -> Lane:
        a, width, (start, *indices) = (
            self.a,
            self.layout.index_bits(i.type.scalar),
            map(self.settled, row),
        )
        ty: Type = array_type(0, i.indexed)
        distance = a.number(0, OFFSET_BITS)
        for index in indices:
            field = self.known(index) if isinstance(ty, StructType) else 1
            steps = a.resize(a.resize(index.bits, width, True), OFFSET_BITS, True)
            size = self.layout.member_offset(ty, field)
            distance = distance + (size if isinstance(ty, StructType) else steps * size)
            ty = member_type(ty, field)
        end = start._replace(
            bits=a.resize(
                a.resize(start.bits + distance, width), OFFSET_BITS, start.base != ELSEWHERE
            )
        )
        poisons = [lane.poison for lane in (start, *indices)]
        if "nuw" in i.flags:
            poisons.append(distance < 0)
        if "inbounds" in i.flags and start.base == ELSEWHERE:
            self.claim_one_object(start, distance)
        elif "inbounds" in i.flags:
            leaves = a.any([self.is_outside(start, 0), self.is_outside(end, 0)])
            poisons.append(a.all([distance != 0, leaves]))
        return end._replace(poison=a.any(poisons))

    def _block_operation(self, i: Call, arguments: Sequence[Lanes]) -> Lanes:
        (to,), (source,), (length,), (is_volatile,) = arguments
        size = self.known(length)
        if i.operation.startswith("memcpy") and to.base == source.base and size:
            gap = to.bits - source.bits
            self.undefined_if(self.a.all([gap != 0, self.a.z.ULT(gap + (size - 1), 2 * size - 1)]))
        may_overlap = i.arguments[0].type is i.arguments[1].type and not (
            is_stack(to.base) or is_stack(source.base)
        )
        if i.operation.startswith("memcpy") and may_overlap:
            self.claims.append(Claim(f"a memcpy from {source.base} to {to.base}"))
        self.copy(to, source, size)
        for pointer, writes in ((source, False), (to, True)):
            if pointer.base and size:
                self._note_metadata(i, pointer, size, writes)
                if self.known(is_volatile):
                    self.count_volatile(pointer, size, writes)
        return []

    # Calls

    def _call(self, i: Call) -> Lanes:
        name = i.operation
        if any(x.type is METADATA for x in i.arguments):
            if name in _NO_EFFECT:
                return []
            raise UnmodelledError(f"{name} is not modelled")
        given = zip(i.arguments, i.argument_attributes, strict=True)
        arguments = [
            promises.kept(self, self.value(x), x.type, attributes) for x, attributes in given
        ]
        if not i.intrinsic:
            return self.call_function(i, arguments)
        if name.startswith("lifetime."):
            self._lifetimes += 1
            self.claims.append(Claim(f"{name} as marker {self._lifetimes}"))
        if name in _NO_EFFECT:
            return []
        if name.removesuffix(".inline") in ("memcpy", "memmove", "memset"):
            return self._block_operation(i, arguments)
        if name == "assume":
            self.undefined_if(self.a.any([arguments[0][0].poison, arguments[0][0].bits == 0]))
            return []
        if name in ("trap", "ubsantrap"):
            self.event("a trap", [], VOID)
            raise StoppedError
        if name.startswith("vector.reduce."):
            step = atomics.FLOAT_EXTREMA.get(name[14:], name[14:])
            lanes = [lane for argument in arguments for lane in argument]
            return [reduce(lambda x, y: self._scalar(i, step, [x, y]), lanes)]
        return self._lanewise(i, arguments)


def _require_modelled(name: str, stated: Decorations) -> None:
    if name not in TO_INTEGER and (stated.saturates or SYNONYMS.get(name, name) not in ROUNDED):
        what = "SaturatedConversion" if stated.saturates else "FPRoundingMode"
        raise UnmodelledError(f"{what} on {name} is not modelled")


def _member_access(i: MemberAccess, aggregate: Lanes, inserted: Lanes | None = None) -> Lanes:
    start, ty = 0, i.operands[0].type
    for index in i.path:
        start += sum(
            len(lane_types(m)) for m, _ in zip(member_types(ty), range(index), strict=False)
        )
        ty = member_type(ty, index)
    end = start + len(lane_types(ty))
    return (
        aggregate[start:end]
        if inserted is None
        else [*aggregate[:start], *inserted, *aggregate[end:]]
    )
