"""Intrinsics that compute nothing."""

from ..by_value import GLOBAL, Case
from .common import (
    I1,
    I32,
    cases_for,
)
from .memory import on_memory

STRING = '@text# = internal addrspace(1) constant [2 x i8] c"a\\00"'
PLACE = f"{GLOBAL} @text#, {GLOBAL} @text#, i32 1"
#: Each leaves `%b` as `%x`, or else `%p` as `%q`, or computes nothing.
HINTS = {
    "assume": 'call void @llvm.assume(i1 true) ["align"(ptr %m, i64 8)]\n'
    "%true = icmp eq i32 %b, %b\ncall void @llvm.assume(i1 %true)",
    "donothing": "call void @llvm.donothing()",
    "sideeffect": "call void @llvm.sideeffect()",
    "debugtrap": "call void @llvm.debugtrap()",
    "fake.use": "call void (...) @llvm.fake.use(i32 %b)",
    "pseudoprobe": "call void @llvm.pseudoprobe(i64 1, i64 1, i32 0, i64 -1)",
    "prefetch": "call void @llvm.prefetch(ptr %m, i32 0, i32 3, i32 1)",
    "var.annotation": f"call void @llvm.var.annotation(ptr %m, {PLACE}, {GLOBAL} null)",
    "codeview.annotation": "call void @llvm.codeview.annotation(metadata !{})",
    "experimental.noalias.scope.decl": (
        'call void @llvm.experimental.noalias.scope.decl(metadata !{!{!"scope", !{!"domain"}}})'
    ),
    "invariant.start": "%t = call ptr @llvm.invariant.start(i64 4, ptr %m)",
    "invariant.end": "%t = call ptr @llvm.invariant.start(i64 4, ptr %m)\n"
    "call void @llvm.invariant.end(ptr %t, i64 4, ptr %m)",
    "lifetime.start": "%s = alloca i32\ncall void @llvm.lifetime.start(ptr %s)\n"
    "store i32 %b, ptr %s\n%x = load i32, ptr %s",
    "lifetime.end": "%s = alloca [4 x i32]\ncall void @llvm.lifetime.start(ptr %s)\n"
    "store i32 %b, ptr %s\n%x = load i32, ptr %s\ncall void @llvm.lifetime.end(ptr %s)",
    "expect": "%x = call i32 @llvm.expect(i32 %b, i32 1)",
    "expect.with.probability": (
        "%x = call i32 @llvm.expect.with.probability(i32 %b, i32 1, double 0.5)"
    ),
    "ssa.copy": "%x = call i32 @llvm.ssa.copy(i32 %b)",
    "annotation": f"%x = call i32 @llvm.annotation(i32 %b, {PLACE})",
    "ptr.annotation": f"%q = call ptr @llvm.ptr.annotation(ptr %m, {PLACE}, {GLOBAL} null)",
    "launder.invariant.group": "%q = call ptr @llvm.launder.invariant.group(ptr %m)",
    "strip.invariant.group": "%q = call ptr @llvm.strip.invariant.group(ptr %m)",
    "preserve.static.offset": "%q = call ptr @llvm.preserve.static.offset(ptr %m)",
}


@cases_for(" ".join(HINTS))
def hints(name):
    hint = HINTS[name]
    value, place = ("%x" if "%x =" in hint else "%b"), ("%q" if "%q =" in hint else "%m")
    code = f"{hint}\n%at = getelementptr i8, ptr {place}, i32 8\nstore i32 {value}, ptr %at"
    meant = on_memory("ptr", "%at = getelementptr i8, ptr %m, i32 8\nstore i32 %b, ptr %at", I32)
    yield on_memory("ptr", code, I32, outside=STRING)._replace(reference=meant.code)


#: Each question, and the answer that it gets.
QUESTIONS = {
    "is.constant": (I1, "i32 %a", "false"),
    "allow.runtime.check": (I1, 'metadata !"bounds"', "true"),
    "allow.ubsan.check": (I1, "i8 1", "true"),
    "experimental.widenable.condition": (I1, "", "true"),
    "objectsize": (I32, f"{GLOBAL} %to, i1 false, i1 true, i1 false", "-1"),
}


@cases_for(" ".join(QUESTIONS))
def questions(name):
    t, arguments, answer = QUESTIONS[name]
    yield Case(
        t, [I32], f"%r = call {t} @llvm.{name}({arguments})", reference=f"%r = or {t} {answer}, 0"
    )


@cases_for("trap ubsantrap")
def traps_that_are_not_reached(name):
    code = f"""
    %r = or i32 %a, 1
    %never = icmp eq i32 %r, 0
    br i1 %never, label %stop, label %go
    stop:
    call void @llvm.{name}({"i8 1" if name == "ubsantrap" else ""})
    unreachable
    go:"""
    yield Case(I32, [I32], code)
