"""Cases for memory, pointers, aggregates, control flow and calls. See `operations`."""

from itertools import product

from .by_value import GLOBAL, Case, Type
from .operations import FLOATS, I1, I32, INTEGERS, WHOLE, cases_for

I8, I16, I64, FLOAT = Type("i8"), Type("i16"), Type("i64"), Type("float")
BLOCK = Type("i64", 16)
SPACES = {"ptr": 0, GLOBAL: 1, "ptr addrspace(3)": 3, "ptr addrspace(4)": 4}


def scratch(pointer):
    """Code that makes `%m` 128 bytes of memory that hold `%a`, and what it needs outside."""
    code, outside = {
        "ptr": ("%m = alloca [16 x i64], align 128", ""),
        GLOBAL: (f"%m = getelementptr i8, {GLOBAL} %to, i32 0", ""),
        "ptr addrspace(3)": (
            "%m = getelementptr i8, ptr addrspace(3) @local#, i32 0",
            "@local# = internal addrspace(3) global [16 x i64] undef, align 128",
        ),
        "ptr addrspace(4)": (f"%m = addrspacecast {GLOBAL} %to to ptr addrspace(4)", ""),
    }[pointer]
    return f"{code}\nstore {BLOCK} %a, {pointer} %m, align 8\n", outside


def on_memory(pointer, code, *operands, outside=""):
    """The result is what the memory holds afterwards."""
    before, variable = scratch(pointer)
    after = f"\n%r = load {BLOCK}, {pointer} %m, align 8"
    return Case(BLOCK, [BLOCK, *operands], before + code + after, outside=f"{variable}\n{outside}")


def at(name, pointer, offset):
    return f"%{name} = getelementptr i8, {pointer} %m, i32 {offset}\n"


@cases_for("load store")
def accesses(name):
    types = [t for t in WHOLE + FLOATS if t.lanes in (0, 3, 8) and t != Type("i1", 3)]
    for pointer, t in product(SPACES, types):
        flag = "volatile" if t.lanes == 3 else ""
        if name == "store":
            yield on_memory(
                pointer, f"{at('p', pointer, 1)}store {flag} {t} %b, {pointer} %p, align 1", t
            )
        elif t != I1:
            code, outside = scratch(pointer)
            code += f"{at('p', pointer, 1)}%r = load {flag} {t}, {pointer} %p, align 1"
            yield Case(t, [BLOCK], code, outside=outside)


STRUCTS = [
    "{ i8, i32 }",
    "<{ i8, i64, i16 }>",
    "{ { i16, [3 x i8] }, <2 x float> }",
    "[2 x { i8, [0 x i32], i16 }]",
    "{ i32, {}, [2 x [2 x i16]] }",
]


@cases_for("getelementptr")
def addresses(name):
    for pointer, index in product(SPACES, ("i1", "i8", "i16", "i32", "i64")):
        start = f"{at('mid', pointer, 64)}"
        for indexed, path in [
            ("i16", f"{index} %b"),
            ("i16", f"{index} -1"),
            ("{ i8, [2 x i16] }", f"{index} %b, i32 0"),
            ("{ i8, [2 x i16] }", f"i32 0, i32 1, {index} %b"),
            ("[0 x i32]", f"i32 0, {index} %b"),
            ("<4 x i16>", f"i32 -1, {index} 1"),
            ("{ i8, [0 x i16] }", f"i32 1, i32 1, {index} %b"),
            ("{}", f"{index} %b"),
        ]:
            code = f"{start}%p = getelementptr {indexed}, {pointer} %mid, {path}\n"
            yield on_memory(pointer, f"{code}store i8 77, {pointer} %p", Type(index, 0, "small"))


@cases_for("alloca")
def stack_memory(name):
    for allocated in [
        "i32, i32 32",
        "i64, i64 16",
        "{ i8, i1, [0 x i8], [126 x i8] }",
        "[128 x i1]",
    ]:
        yield Case(
            I32,
            [BLOCK, I32],
            f"""
            %empty = alloca [0 x i32]
            %none = alloca i32, i32 0
            br label %later
            later:
            %m = alloca {allocated}, align 16
            store {BLOCK} %a, ptr %m, align 16
            %n = and i32 %b, 31
            %p = getelementptr i32, ptr %m, i32 %n
            %r = load i32, ptr %p""",
        )


@cases_for("extractvalue insertvalue phi")
def aggregates(name):
    for pointer, struct in product(SPACES, STRUCTS):
        pair = f"{{ i8, {struct} }}"
        code = f"""
        {at("p", pointer, 32)}{at("q", pointer, 64)}
        %x = load {struct}, {pointer} %m, align 8
        %y = load {pair}, {pointer} %p, align 8
        %z = insertvalue {pair} %y, {struct} %x, 1
        br i1 %b, label %side, label %join
        side:
        br label %join
        join:
        %either = phi {pair} [%z, %entry], [zeroinitializer, %side]
        %chosen = select i1 %c, {pair} %either, {pair} %y
        %frozen = freeze {pair} %chosen
        %w = extractvalue {pair} %frozen, 1
        {leaf_sum(struct)}
        store i64 %sum, {pointer} %q, align 8"""
        yield on_memory(pointer, code, I1, I1)


def leaf_sum(struct):
    """Padding is not copied, so a member stands for `%w`."""
    path, leaf = dict(
        zip(
            STRUCTS,
            [("1", "i32"), ("2", "i16"), ("0, 1, 2", "i8"), ("1, 2", "i16"), ("2, 1, 0", "i16")],
            strict=True,
        )
    )[struct]
    return f"%leaf = extractvalue {struct} %w, {path}\n%sum = zext {leaf} %leaf to i64"


def two_pointers(pointer):
    return f"""
    %i = and i32 %b, 15
    %j = and i32 %c, 7
    %p = getelementptr i32, {pointer} %m, i32 %i
    %q = getelementptr i64, {pointer} %m, i32 %j
    """


def with_pointers(pointer, code, outside=""):
    return on_memory(pointer, two_pointers(pointer) + code, I32, I32, outside=outside)


@cases_for("ptrtoint inttoptr ptrtoaddr ptrmask addrspacecast")
def pointer_operations(name):
    for pointer in SPACES:
        mark = f"\nstore i16 7, {pointer} %s, align 1"
        if name in ("ptrtoint", "ptrtoaddr"):
            for t in ("i1", "i8", "i32", "i64") if name == "ptrtoint" else ("i64",):
                code = f"%x = {name} {pointer} %p to {t}\n%y = {name} {pointer} %q to {t}\n"
                yield with_pointers(
                    pointer, f"{code}%d = sub {t} %x, %y\nstore {t} %d, {pointer} %m"
                )
            for predicate in "eq ne ult uge sgt".split():
                for other in (
                    ("%q", "null")
                    if predicate in ("eq", "ne") and SPACES[pointer] != 3
                    else ("%q",)
                ):
                    code = f"%d = icmp {predicate} {pointer} %p, {other}\nstore i1 %d, {pointer} %m"
                    yield with_pointers(pointer, code)
        elif name == "inttoptr":
            code = f"%x = ptrtoint {pointer} %p to i64\n%y = add i64 %x, 3\n"
            yield with_pointers(pointer, f"{code}%s = inttoptr i64 %y to {pointer}{mark}")
        elif name == "ptrmask":
            yield with_pointers(
                pointer, f"%s = call {pointer} @llvm.ptrmask({pointer} %p, i64 -8){mark}"
            )
        elif SPACES[pointer] != 4:
            code = f"%g = addrspacecast {pointer} %p to ptr addrspace(4)\n"
            code += "store i8 1, ptr addrspace(4) %g\n%h = getelementptr i16, ptr addrspace(4) %g, i32 1\n"
            yield with_pointers(
                pointer, f"{code}%s = addrspacecast ptr addrspace(4) %h to {pointer}{mark}"
            )


@cases_for("pointers")
def pointers_as_values(name):
    for pointer in SPACES:
        pair, vector = f"{{ {pointer}, i32, {pointer} }}", f"<2 x {pointer}>"
        both = f"%v0 = insertelement {vector} poison, {pointer} %p, i32 0\n"
        both += f"%v = insertelement {vector} %v0, {pointer} %q, i32 1\n%odd = and i32 %b, 1\n"
        held = f"%h0 = insertvalue {pair} zeroinitializer, {pointer} %p, 0\n"
        held += f"%h = insertvalue {pair} %h0, {pointer} %q, 2\n"
        test = "%t = icmp ult i32 %b, %c\n"
        for code, outside in [
            (f"{test}%s = select i1 %t, {pointer} %p, {pointer} %q", ""),
            (
                f"{test}%n = select i1 %t, {pointer} null, {pointer} %q\n%s = select i1 %t, {pointer} %p, {pointer} %n",
                "",
            ),
            (
                f"{test}br i1 %t, label %l, label %e\nl:\nbr label %e\ne:\n%s = phi {pointer} [%p, %entry], [%q, %l]",
                "",
            ),
            (f"%s = freeze {pointer} %q", ""),
            (
                f"%slot = alloca {pointer}\nstore volatile {pointer} %p, ptr %slot\nstore volatile {pointer} %q, ptr %slot\n%s = load volatile {pointer}, ptr %slot",
                "",
            ),
            (
                f"%slot = alloca i64\nstore {pointer} %p, ptr %slot\n%x = load i64, ptr %slot\nstore i64 %x, ptr %slot\n%s = load {pointer}, ptr %slot",
                "",
            ),
            (f"{held}%s = extractvalue {pair} %h, 2", ""),
            (
                f"{held}%slot = alloca {pair}\nstore {pair} %h, ptr %slot\n%g = load {pair}, ptr %slot\n%s = extractvalue {pair} %g, 0",
                "",
            ),
            (
                f"{held}%slot = alloca {pair}\nstore {pair} %h, ptr %slot\n%f = getelementptr {pair}, ptr %slot, i32 0, i32 2\n%s = load {pointer}, ptr %f",
                "",
            ),
            (
                f"{held}%g = call spir_func {pair} @swap#({pair} %h)\n%s = extractvalue {pair} %g, 0",
                f"define internal spir_func {pair} @swap#({pair} %h) noinline {{\n%x = extractvalue {pair} %h, 2\nstore i16 3, {pointer} %x\n%y = insertvalue {pair} %h, {pointer} %x, 0\nret {pair} %y\n}}",
            ),
            (
                f"%u = call spir_func {pointer} @next#({pointer} %p)\n%s = call spir_func {pointer} @next#({pointer} %q)\nstore float 1.0, {pointer} %u, align 1",
                f"define internal spir_func {pointer} @next#({pointer} %x) noinline {{\n%y = getelementptr i16, {pointer} %x, i32 1\nret {pointer} %y\n}}",
            ),
            (f"{both}%s = extractelement {vector} %v, i32 %odd", ""),
            (
                f"{both}%w = getelementptr i16, {vector} %v, <2 x i32> <i32 1, i32 2>\n%x = shufflevector {vector} %w, {vector} %v, <2 x i32> <i32 1, i32 2>\n%t = icmp ult {vector} %x, %v\n%y = select <2 x i1> %t, {vector} %x, {vector} %w\n%s = extractelement {vector} %y, i32 %odd",
                "",
            ),
            (
                f"{both}%x = ptrtoint {vector} %v to <2 x i64>\n%y = add <2 x i64> %x, splat (i64 2)\n%z = inttoptr <2 x i64> %y to {vector}\n%slot = alloca {vector}\nstore {vector} %z, ptr %slot\n%w = load {vector}, ptr %slot\n%s = extractelement {vector} %w, i32 1",
                "",
            ),
            (
                f"{both}%w = call spir_func {vector} @same#({vector} %v)\n%s = extractelement {vector} %w, i32 %odd",
                f"define internal spir_func {vector} @same#({vector} %x) noinline {{\nret {vector} %x\n}}",
            ),
        ]:
            yield with_pointers(pointer, f"{code}\nstore i16 7, {pointer} %s, align 1", outside)


@cases_for("memcpy memcpy.inline memmove")
def copies(name):
    for to, source in product(SPACES, SPACES):
        if to != source and (to, source) != ("ptr addrspace(4)", GLOBAL):
            other = f"%o = getelementptr i8, {GLOBAL} %a.at, i32 1\n"
            if source == "ptr":
                call = f"call void @llvm.{name}({to} align 8 %m, {GLOBAL} align 1 %o, i64 24, i1 false)"
                yield on_memory(to, other + call)
            continue
        offsets = [(0, 64), (65, 3)] + ([(8, 16), (16, 8), (5, 4)] if name == "memmove" else [])
        for (first, second), length in product(offsets, ("i64 0", "i32 32", "i8 %n", "i64 %wide")):
            align = 8 if first % 8 == 0 else 1
            code = f"""
            {at("p", to, first)}%q = getelementptr i8, {source} {"%m" if to == source else "%to"}, i32 {second}
            %n = and i8 %b, 31
            %wide = zext i8 %n to i64
            call void @llvm.{name}({to} align {align} %p, {source} align {align} %q, {length}, i1 {str(first == 5).lower()})"""
            yield on_memory(to, code, I8)


@cases_for("memset memset.inline")
def fills(name):
    lengths = ("i64 0", "i32 3", "i64 48", "i32 100", "i8 %n")
    for pointer, value, length, first in product(SPACES, ("0", "%c"), lengths, (0, 3)):
        code = f"{at('p', pointer, first)}%n = and i8 %b, 63\n"
        code += f"call void @llvm.{name}({pointer} align {1 if first else 8} %p, i8 {value}, {length}, i1 false)"
        yield on_memory(pointer, code, I8, I8)


@cases_for("experimental.memset.pattern")
def patterns(name):
    for pointer, t in product(SPACES, (I16, FLOAT, Type("i32", 4))):
        code = f"%n = and i32 %b, 7\ncall void @llvm.{name}({pointer} %m, {t} %c, i32 %n, i1 false)"
        yield on_memory(pointer, code, I32, t)


INTEGER_UPDATES = (
    "xchg add sub and nand or xor min max umin umax uinc_wrap udec_wrap usub_cond usub_sat"
)
ORDERINGS = ("monotonic", "acquire", "release", "acq_rel", "seq_cst")
SCOPES = ("", *(f'syncscope("{s}")' for s in ("device", "workgroup", "subgroup", "singlethread")))


def atomically(pointer, t, code):
    """`code` works on `%p`, and gives `%old`."""
    offset = 8 + t.bits * (t.lanes or 1) // 8
    code = f"{at('p', pointer, offset)}store {t} %c, {pointer} %p, align 1\n{code}"
    return on_memory(pointer, f"{code}\nstore {t} %old, {pointer} %m, align 8", t, t)


@cases_for("atomicrmw")
def updates(name):
    pairs = list(product(INTEGER_UPDATES.split(), (t for t in INTEGERS if not t.lanes)))
    floats = [t.within("positive") for t in FLOATS if t.lanes in (0, 2) and t != Type("double", 2)]
    pairs += product("fadd fsub fmin fmax fminimum fmaximum".split(), floats)
    pairs += [("xchg", t) for t in floats if not t.lanes]
    for k, (update, t) in enumerate(pairs):
        pointer, order = list(SPACES)[k // 4 % 4], f"{SCOPES[k // 5 % 5]} {ORDERINGS[k % 5]}"
        yield atomically(pointer, t, f"%old = atomicrmw {update} {pointer} %p, {t} %b {order}")
    for pointer in SPACES:
        code = f"""
        %slot = alloca i64
        %x = inttoptr i64 %b to {GLOBAL}
        %was = atomicrmw xchg {pointer} %p, {GLOBAL} %x seq_cst
        %old = ptrtoint {GLOBAL} %was to i64"""
        yield atomically(pointer, I64, code)


@cases_for("cmpxchg")
def swaps(name):
    orders = list(product(ORDERINGS, ("monotonic", "acquire", "seq_cst")))
    for k, (pointer, t) in enumerate(product(SPACES, (I8, I16, I32, I64))):
        code = f"""
        %pair = cmpxchg {"volatile" if k % 3 else ""} {pointer} %p, {t} %b, {t} 77 {SCOPES[k % 5]} {" ".join(orders[k % 15])}
        %swapped = extractvalue {{{t}, i1}} %pair, 1
        {at("flag", pointer, 64)}store i1 %swapped, {pointer} %flag
        %old = extractvalue {{{t}, i1}} %pair, 0"""
        yield atomically(pointer, t.within("small"), code)
    code = f"""
    %x = inttoptr i64 %b to {GLOBAL}
    %pair = cmpxchg {GLOBAL} %p, {GLOBAL} %x, {GLOBAL} null seq_cst seq_cst
    %was = extractvalue {{{GLOBAL}, i1}} %pair, 0
    %old = ptrtoint {GLOBAL} %was to i64"""
    yield atomically(GLOBAL, I64.within("small"), code)


@cases_for("fence")
def atomic_accesses(name):
    types = [t for t in INTEGERS + FLOATS if not t.lanes]
    loads, stores = (
        ("unordered", "monotonic", "acquire", "seq_cst"),
        ("unordered", "monotonic", "release", "seq_cst"),
    )
    for k, (pointer, t) in enumerate(product(SPACES, types)):
        scope, align = SCOPES[k % 5], t.bits // 8
        code = f"""
        %old = load atomic {t}, {pointer} %p {scope} {loads[k % 4]}, align {align}
        fence {scope} {ORDERINGS[1 + k % 4]}
        store atomic {t} %b, {pointer} %p {scope} {stores[k % 4]}, align {align}"""
        yield atomically(pointer, t, code)


def loaded_through(initializer, code="", space=1):
    pointer = f"ptr addrspace({space})"
    outside = f"""
    @data# = internal addrspace({space}) constant {{ i8, [6 x i32], i16 }}
        {{ i8 1, [6 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13], i16 17 }}
    @plain# = internal addrspace({space}) constant [4 x i16] [i16 19, i16 23, i16 29, i16 31]
    @holder# = internal addrspace(1) global {initializer}""".replace("PTR", pointer)
    code = code or f"%p = load volatile PTR, {GLOBAL} @holder#"
    return Case(I8, [I32], f"{code}\n%r = load i8, PTR %p".replace("PTR", pointer), outside=outside)


@cases_for("initializers")
def initializers(name):
    offset = "PTR getelementptr (i8, PTR @{}#, i64 {})".format
    table = f"%n = and i32 %a, 1\n%at = getelementptr i64, {GLOBAL} @holder#, i32 %n\n%p = load volatile PTR, {GLOBAL} %at"
    for space in (1, 2):
        yield loaded_through("PTR @plain#", space=space)
        yield loaded_through(offset("plain", 4), space=space)
        yield loaded_through(offset("data", 9), space=space)
        yield loaded_through(
            "PTR getelementptr ([4 x i16], PTR @plain#, i32 0, i32 3)", space=space
        )
        yield loaded_through(
            "PTR getelementptr ({ i8, [6 x i32] }, PTR @data#, i32 0, i32 1, i32 2)", space=space
        )
        yield loaded_through(f"[2 x PTR] [PTR @plain#, {offset('data', 12)}]", table, space)
        yield loaded_through(
            f"{{ PTR, PTR, PTR }} {{ PTR @data#, {offset('plain', 2)}, PTR null }}", table, space
        )
        yield loaded_through(f"<2 x PTR> <PTR @data#, {offset('plain', 6)}>", table, space)
        yield loaded_through("i64 ptrtoint (PTR @plain# to i64)", space=space)
        yield loaded_through("i8 0", f"%p = getelementptr i8, {offset('data', 8)}, i32 4", space)
    generic = f"ptr addrspace(4) addrspacecast ({offset('data', 8)} to ptr addrspace(4))"
    code = f"%g = load volatile ptr addrspace(4), {GLOBAL} @holder#\n%p = addrspacecast ptr addrspace(4) %g to PTR"
    yield loaded_through(generic, code)
    for data in [
        '[5 x i8] c"ab\\00cd"',
        "{ i8, i1, i16, [0 x i8] } { i8 1, i1 true, i16 -2, [0 x i8] undef }",
        "{ half, [2 x i8], float } { half 1.5, [2 x i8] zeroinitializer, float -0.0 }",
        "[2 x <2 x i16>] [<2 x i16> splat (i16 258), <2 x i16> zeroinitializer]",
        "<{ i8, i64 }> <{ i8 -1, i64 81985529216486895 }>",
        "double 0.1",
        "PTR inttoptr (i64 258 to PTR)",
    ]:
        code = "%n = and i32 %a, 3\n%p = getelementptr i8, PTR @holder#, i32 %n"
        yield loaded_through(data, code)


@cases_for("br switch ret unreachable")
def control_flow(name):
    for t in (t for t in WHOLE if not t.lanes):
        cases = f"{t} 0, label %one {t} -1, label %join"
        if t.bits > 1:
            cases += (
                f" {t} 1, label %join {t} {-(2 ** (t.bits - 1))}, label %two {t} 100, label %two"
            )
        third = "[5, %entry], " if t.bits > 1 else ""
        code = f"""
        switch {t} %a, label %other [{cases}]
        dead:
        %never = add i32 %never, 1
        br label %join
        one:
        br i1 %b, label %join, label %join
        two:
        br i1 true, label %join, label %impossible
        impossible:
        unreachable
        other:
        switch i32 0, label %join []
        join:
        %r = phi i32 [5, %entry], {third}[%never, %dead], [1, %one], [1, %one], [2, %two], [3, %other]"""
        yield Case(I32, [t, I1], code)
    irreducible = """
    br i1 %b, label %left, label %right
    left:
    %x = phi i32 [%a, %entry], [%halved, %right]
    %less = lshr i32 %x, 3
    br label %right
    right:
    %r = phi i32 [%a, %entry], [%less, %left]
    %halved = lshr i32 %r, 1
    %more = icmp ugt i32 %halved, 9
    br i1 %more, label %left, label %done
    done:"""
    yield Case(I32, [I32, I1], irreducible)


@cases_for("call")
def calls(name):
    for t in WHOLE + FLOATS:
        callee = f"define internal spir_func {t} @second#({t} %x, {t} %y) noinline {{ ret {t} %y }}"
        yield Case(t, [t, t], f"%r = call spir_func {t} @second#({t} %a, {t} %b)", outside=callee)
    for struct in STRUCTS:
        callee = f"""
        define internal fastcc {struct} @same#({struct} %x) noinline {{ ret {struct} %x }}
        define internal spir_func void @copy#(ptr sret({struct}) %to, ptr byval({struct}) %x) noinline {{
          %v = load {struct}, ptr %x
          store {struct} zeroinitializer, ptr %x
          store {struct} %v, ptr %to
          ret void
        }}"""
        code = f"""
        %slot = alloca {struct}
        call spir_func void @copy#(ptr sret({struct}) %slot, ptr byval({struct}) %m)
        %x = load {struct}, ptr %slot
        %w = call fastcc {struct} @same#({struct} %x)
        {leaf_sum(struct)}
        {at("q", "ptr", 64)}store i64 %sum, ptr %q"""
        yield on_memory("ptr", code, outside=callee)
