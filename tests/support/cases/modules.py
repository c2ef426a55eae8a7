"""Whole modules, for the faults that no single operation shows. Each kernel writes 7."""

P = "ptr addrspace(1)"

LONG = "a" * 69_996 + r"\07\00\00\00"

#: The code that computes `%r`, and what it needs outside the kernel.
MODULES = {
    "a variable in address space 0 lasts from call to call": (
        """call spir_func void @bump()
        call spir_func void @bump()
        call void @llvm.memcpy(ptr getelementptr (i32, ptr @g, i32 1), ptr @g, i64 4, i1 false)
        %r = load i32, ptr getelementptr (i32, ptr @g, i32 1)""",
        """@g = internal global [2 x i32] [i32 5, i32 0]
        define internal spir_func void @bump() noinline {
          %old = atomicrmw add ptr @g, i32 1 monotonic
          ret void
        }""",
    ),
    "a constant in address space 0 that is passed on": (
        "%r = call spir_func i32 @second(ptr @table)",
        """@table = internal constant [2 x i32] [i32 1, i32 7]
        define internal spir_func i32 @second(ptr %p) noinline {
          %at = getelementptr i32, ptr %p, i32 1
          %x = load i32, ptr %at
          ret i32 %x
        }""",
    ),
    "an alloca in a loop": (
        """br label %loop
        loop:
        %turn = phi i32 [0, %entry], [%r, %loop]
        %slot = alloca i32
        store volatile i32 %turn, ptr %slot
        %same = load volatile i32, ptr %slot
        %r = add i32 %same, 1
        %more = icmp ult i32 %r, 7
        br i1 %more, label %loop, label %done
        done:""",
        "",
    ),
    "inline definitions": (
        "%r = call spir_func i32 @f()",
        f"""@c = available_externally addrspace(1) constant i32 7
        define available_externally hidden spir_func i32 @f() {{
          %x = load i32, {P} @c
          ret i32 %x
        }}""",
    ),
    "a builtin without mangling": (
        "%r = call spir_func i32 @popcount(i32 127)",
        "declare spir_func i32 @popcount(i32)",
    ),
    "undefined variables": (
        f"""%x = load volatile i32, ptr addrspace(2) @c
        store volatile i32 7, {P} @g
        %r = load volatile i32, {P} @g""",
        "@g = internal addrspace(1) global i32 undef\n@c = addrspace(2) constant i32 undef",
    ),
    "a list of what is used": (
        "%r = add i32 3, 4",
        '@llvm.used = appending addrspace(1) global [1 x ptr] [ptr @k], section "llvm.metadata"',
    ),
    "a long table": (
        f"%r = load i32, {P} getelementptr (i8, {P} @g, i32 70004)",
        f'@g = addrspace(1) constant {{ i64, [70000 x i8] }} {{ i64 1, [70000 x i8] c"{LONG}" }}',
    ),
    "a reduction of three truncated lanes": (
        f"""%zero = load i32, {P} %out
        %wide = insertelement <3 x i32> <i32 0, i32 256, i32 7>, i32 %zero, i32 0
        %bytes = trunc <3 x i32> %wide to <3 x i8>
        %most = call i8 @llvm.vector.reduce.umax(<3 x i8> %bytes)
        %r = zext i8 %most to i32""",
        "",
    ),
    "a reduction of a constant": (
        f"""%sum = call i32 @llvm.vector.reduce.xor(<2 x i32> <i32 0, i32 536870912>)
        %pair = insertvalue {{ i16, i16 }} zeroinitializer, i16 1, 0
        store {{ i16, i16 }} %pair, {P} %out
        %zero = and i32 %sum, 3
        %r = add i32 %zero, 7""",
        "",
    ),
    "accesses through a frozen pointer": (
        f"""%slot = alloca {P}
        %same = call spir_func ptr @same(ptr %slot)
        %frozen = freeze ptr %same
        store {P} @g, ptr %frozen
        %p = load {P}, ptr %frozen
        %r = load i32, {P} %p""",
        """@g = addrspace(1) global i32 7
        define internal spir_func ptr @same(ptr %p) noinline { ret ptr %p }""",
    ),
    "a constant with undefined padding": (
        """%v = call spir_func %padded @make()
        %r = extractvalue %padded %v, 2""",
        """%padded = type { i8, [3 x i8], i32 }
        define internal spir_func %padded @make() noinline {
          ret %padded { i8 1, [3 x i8] undef, i32 7 }
        }""",
    ),
    "an array of structs is copied as a value": (
        f"""%v = load [2 x {{ i32, i32 }}], {P} getelementptr (i8, {P} @g, i32 4)
        store [2 x {{ i32, i32 }}] %v, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 12)""",
        """@g = addrspace(1) global [5 x i32] [i32 1, i32 2, i32 3, i32 4, i32 7]
        @copy = addrspace(1) global [4 x i32] zeroinitializer""",
    ),
    "an address is stored in an array through a generic pointer": (
        f"""%slots = alloca [2 x {P}]
        %at = getelementptr inbounds [2 x {P}], ptr %slots, i64 0, i64 1
        %generic = addrspacecast ptr %at to ptr addrspace(4)
        store {P} @g, ptr addrspace(4) %generic
        %p = load {P}, ptr addrspace(4) %generic
        %r = load i32, {P} %p""",
        "@g = addrspace(1) global { i32, i64 } { i32 7, i64 0 }",
    ),
    "an index from a frozen pointer": (
        f"""%same = call spir_func {P} @same({P} @g)
        %frozen = freeze {P} %same
        %again = freeze {P} %frozen
        %at = getelementptr inbounds [2 x i32], {P} %again, i64 1, i64 1
        %r = call spir_func i32 @read({P} %at)""",
        f"""@g = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, i32 7]
        define internal spir_func {P} @same({P} %p) noinline {{ ret {P} %p }}
        define internal spir_func i32 @read({P} %p) noinline {{
          %x = load i32, {P} %p
          ret i32 %x
        }}""",
    ),
    "an atomic on a pointer from a call": (
        f"""%same = call spir_func {P} @same({P} @g)
        %old = atomicrmw add {P} %same, i32 1 monotonic
        %swap = cmpxchg {P} %same, i32 8, i32 1 monotonic monotonic
        store atomic i32 %old, {P} %same monotonic, align 4
        %r = load atomic i32, {P} %same monotonic, align 4""",
        f"""@g = addrspace(1) global [4 x i8] c"\\07\\00\\00\\00", align 4
        define internal spir_func {P} @same({P} %p) noinline {{ ret {P} %p }}""",
    ),
    "a struct is stored, and so is a vector out of it": (
        f"""%pair = load {{ <2 x i32> }}, {P} @g
        store {{ <2 x i32> }} %pair, {P} @copy
        %lanes = extractvalue {{ <2 x i32> }} %pair, 0
        store <2 x i32> %lanes, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 4)""",
        """@g = addrspace(1) global { <2 x i32> } { <2 x i32> <i32 1, i32 7> }
        @copy = addrspace(1) global <2 x i32> zeroinitializer""",
    ),
    "a struct is stored, and so is a vector that a call makes of it": (
        f"""%single = load {{ i32 }}, {P} @g
        store {{ i32 }} %single, {P} @copy
        %lanes = call spir_func <2 x i32> @spread({{ i32 }} %single)
        store <2 x i32> %lanes, {P} @copy
        %r = load i32, {P} getelementptr (i8, {P} @copy, i32 4)""",
        """@g = addrspace(1) global i32 7
        @copy = addrspace(1) global <2 x i32> zeroinitializer
        define internal spir_func <2 x i32> @spread({ i32 } %single) {
          %x = extractvalue { i32 } %single, 0
          %lanes = insertelement <2 x i32> zeroinitializer, i32 %x, i32 1
          ret <2 x i32> %lanes
        }""",
    ),
    "a copy whose size the back end finds to be zero": (
        f"""%size = and i64 16, 15
        call void @llvm.memcpy({P} @g, {P} %out, i64 %size, i1 false)
        %r = load i32, {P} @g""",
        "@g = addrspace(1) global i32 7",
    ),
    "a choice among the addresses of held pointers is also read as bytes": (
        f"""%first = getelementptr inbounds [2 x {P}], {P} @table, i64 0, i64 1
        %second = getelementptr inbounds [2 x {P}], {P} @table, i64 1, i64 1
        store {P} @seven, {P} getelementptr (i8, {P} @table, i64 24)
        %is_set = load volatile i1, {P} @flag
        %at = select i1 %is_set, {P} %second, {P} %first
        %p = load {P}, {P} %at
        call spir_func void @peek({P} %at)
        %r = load i32, {P} %p""",
        f"""@flag = addrspace(1) global i8 1
        @seven = addrspace(1) global i32 7
        @table = addrspace(1) global [4 x {P}] zeroinitializer
        define internal spir_func void @peek({P} %p) noinline {{
          %part = load volatile i16, {P} %p
          ret void
        }}""",
    ),
    "an invoke": (
        """%r = invoke spir_func i32 @f() to label %fine unwind label %thrown
        thrown:
        %exception = landingpad { ptr, i32 } cleanup
        resume { ptr, i32 } %exception
        fine:""",
        "define internal spir_func i32 @f() { ret i32 7 }",
    ),
    **{
        f"stack memory aligned to {align}": (
            f"""%m = alloca i32, align {align}
            call void @llvm.lifetime.start(ptr %m)
            store volatile i32 7, ptr %m
            %address = ptrtoint ptr %m to i32
            %misalignment = and i32 %address, {align - 1}
            %x = load volatile i32, ptr %m
            %r = add i32 %x, %misalignment""",
            "",
        )
        for align in (128, 1024)
    },
    **{
        f"a frozen overflow is one value, {how}": (
            f"""%zero = load i32, {P} %out
            %top = xor i32 %zero, 2147483647
            {overflow}
            %x = freeze i32 %over
            %larger = icmp sgt i32 %x, %top
            %r = select i1 %larger, i32 0, i32 7""",
            "define internal spir_func i32 @next(i32 %x) { %y = add nsw i32 %x, 1 ret i32 %y }",
        )
        for how, overflow in {
            "directly": "%over = add nsw i32 %top, 1",
            "through an intrinsic": "%y = add nsw i32 %top, 1\n"
            "%over = call i32 @llvm.smax(i32 %y, i32 -5)",
            "from a callee": "%over = call spir_func i32 @next(i32 %top)",
        }.items()
    },
}


def kernel(code, outside, parameters=""):
    return f"""
    target triple = "spirv64"
    {outside}
    define spir_kernel void @k({P} %out{parameters}) personality ptr null {{
    entry:
      {code}
      store i32 %r, {P} %out
      ret void
    }}"""
