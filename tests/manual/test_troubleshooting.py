"""Each message that docs/troubleshooting.md quotes is one that the commands give."""

import re

import pytest
from support.manual import ATOMIC, ON_PATH, run
from support.paths import ROOT

PAGE = (ROOT / "docs/troubleshooting.md").read_text()
#: The last section quotes other programs.
MESSAGES = re.findall(r"\*\*`([^`]*)`\*\*", PAGE.rpartition("\n## ")[0])
TO_SPIRV = ["--emit=spirv", "--no-validate"]
KERNELS = str(ROOT / "examples/kernels.ll")


def calling(declaration, call):
    return f"declare {declaration} define void @f(ptr %p) {{ call {call} ret void }}"


def computing(name, ty):
    call = f"%y = call {ty} @{name}({ty} %x)"
    return f"declare {ty} @{name}({ty}) define {ty} @f({ty} %x) {{ {call} ret {ty} %y }}"


#: The input and the options, by the message's words.
CAUSES = {
    "runs in software": ("", [KERNELS, "--mcpu=dg2"]),
    "has changed": (computing("g", "i24"), []),
    "no driver supplies": (computing("g", "i32"), TO_SPIRV),
    "takes clang": ("", ["-x", "cl"]),
    "ocloc is not": ("", [KERNELS, "--device=dg2"]),
    "did not finish": ("", ["-x", "cl", "--clang=./slow", "--tool-timeout=0.1"]),
    "unknown device": ("", ["--mcpu=a770"]),
    "separate accesses": (ATOMIC, []),
    "inline assembly": (calling("void @g()", 'void asm "", "r"(i24 1)'), []),
    "needs SPV_": (calling("void @g()", "void %p()"), TO_SPIRV),
    "cannot be written": (calling("void @g()", "i64 @llvm.readcyclecounter()"), TO_SPIRV),
    "SPIR-V has no": (calling("void @g(...)", "void (...) @g(i32 1)"), TO_SPIRV),
    "has no form": (computing("__ocml_j0_f64", "double"), [*TO_SPIRV, "--mcpu=dg2"]),
    "for a softened": (computing("llvm.sin", "fp128"), TO_SPIRV),
    "data layout": ('target datalayout = "e-i64:32"', TO_SPIRV),
    "takes the Khronos": ("", ["in.spv", "--mcpu=dg2"]),
    "cannot read this": ("", ["in.spv", "--mcpu=dg2", "--translator=./failing"]),
}


def said_about(message, folder):
    scripts = {"slow": "while :; do :; done", "failing": "exit 1"}
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    variables = {
        **ON_PATH,
        "PATH": ON_PATH["PATH"].partition(":")[0],
        "XDG_CACHE_HOME": str(folder),
    }
    if "the layer" in message:
        return run("igc-run", "true", env=variables | {"CC": "cc"}).stderr
    if "translator" in message or "only against" in message:
        run("igc-legalize", KERNELS, "-o", folder / "in.spv")
    if "only against" in message:
        return run("igc-check", KERNELS, folder / "in.spv").stderr
    if "takes the Khronos" in message:  # hides the one that pip may have installed
        (folder / "dpcpp_llvm_spirv.py").touch()
        variables["PYTHONPATH"] = str(folder)
    [(source, options)] = (cause for words, cause in CAUSES.items() if words in message)
    return run(
        "igc-legalize", *options, "-o", "out", stdin=source, cwd=folder, env=variables
    ).stderr


@pytest.mark.parametrize("message", MESSAGES)
def test_the_message_is_given(message, tmp_path):
    pattern = ".+".join(map(re.escape, message.split("…")))
    assert re.search(pattern, said_about(message, tmp_path))


def test_every_cause_has_its_message():
    assert [words for words in CAUSES if not any(words in message for message in MESSAGES)] == []
