"""Real compiler output. `frontends/README.md` says how each sample was made."""

import random
import re
from pathlib import Path

import llvmlite.binding as llvm
import pytest
from support.model import edge_values
from support.running import jit, legalized, new_context, on_buffers

FOLDER = Path(__file__).parent
SAMPLES = sorted(path.name for path in FOLDER.glob("*.ll"))
MEMORY = 256
# What the samples import, in their own types; it is legalized as a module of its own.
IMPORTS = """
define i64 @outside(i4 signext %a, i24 zeroext %b) {
  %x = sext i4 %a to i33
  %y = zext i24 %b to i33
  %product = mul i33 %x, %y
  %r = zext i33 %product to i64
  ret i64 %r
}
"""


@pytest.mark.parametrize("name", SAMPLES)
def test_legalizes_and_then_stays_put(name):
    output = legalized((FOLDER / name).read_bytes())
    assert legalized(output, passes="type-legalizer") == output


def test_debug_info_never_changes_the_code():
    def code(text):
        bodies = "".join(re.findall(r"(?<={\n)(.*?)^}", text, re.M | re.S))
        return re.sub(r", !.*| +#dbg_.*\n| +; preds.*", "", bodies)

    with_info = (FOLDER / "c-int128-spirv64-O2g.ll").read_text()
    without = re.sub(r",? !dbg !\d+| +#dbg_.*\n", "", with_info)
    assert "DW_OP_LLVM_fragment" in legalized(with_info)
    assert code(legalized(with_info)) == code(legalized(without)) != ""


def callers(text, names):
    """For each function, one that takes its arguments from a buffer, in the original types."""
    for name in names:
        head = re.search(rf"^define (.*) @{name}\((.*?)\) (local_)?unnamed_addr", text, re.M)
        function = llvm.parse_assembly(text, new_context()).get_function(name)
        result, *types = map(str, function.global_value_type.elements)
        parameters = re.findall(r"(?:^|, )((?:ptr|i\d+|float|double|<|\{).*?) %[\w.]+", head[2])
        lines, arguments = [], []
        for at, (ty, parameter) in enumerate(zip(types, parameters, strict=True)):
            lines.append(f"%p{at} = getelementptr i8, ptr %io, i64 {MEMORY * (at + 1)}")
            if ty[0] == "i":  # the bits above an integer in memory must be its extension
                lines += [
                    f"%w{at} = load i256, ptr %p{at}, align 1",
                    f"%x{at} = trunc i256 %w{at} to {ty}",
                ]
            elif ty != "ptr":
                lines.append(f"%x{at} = load {ty}, ptr %p{at}, align 1")
            arguments.append(f"{parameter} %{'p' if ty == 'ptr' else 'x'}{at}")
        call = f"call {result} @{name}({', '.join(arguments)})"
        lines += [call] if result == "void" else [f"%r = {call}", f"store {result} %r, ptr %io"]
        yield f"declare {result} @{name}({', '.join(parameters)})"
        yield f"define void @call.{name}(ptr %io) {{\n" + "\n".join(lines) + "\nret void\n}"


@pytest.mark.parametrize(
    ("sample", "names"),
    [
        ("c-bitint-x86-O2.ll", "rot24 pick counts to_float clamp"),
        ("c-int128-x86-O2.ll", "mulhi smulhi mulmod next rotate to_double wide_overflow"),
        ("c-bitfields-x86-O2.ll", "get24 use40 use56 use136 blend turn read_n read_3"),
        ("c-boolvec-x86-O2.ll", "any mask wide nibbles pairs"),
        ("rust-O3.ll", "swap same same12 saturate bits order floats any_negative count triangle"),
    ],
)
def test_same_results_from_a_caller_in_another_module(sample, names):
    llvm.load_library_permanently("libgcc_s.so.1")  # the original needs __udivti3 and its kin
    text = (FOLDER / sample).read_text()
    header = "\n".join(re.findall(r"^target .*", text, re.M)) + "\n"
    driver = header + "\n".join(callers(text, names.split()))
    stubs = header + "".join(
        f"define void @{name}() {{ unreachable }}\n"
        for name in re.findall(r"^declare .*?@((?!llvm\.)\w+)", text, re.M)
        if name != "outside"
    )
    modules = [text, driver, header + IMPORTS]
    before, after = jit(*modules, stubs), jit(*map(legalized, modules), stubs)
    rng, edges = random.Random(sample), edge_values(128)
    for name in names.split():
        for _ in range(200):
            words = [
                rng.choice([rng.choice(edges), rng.getrandbits(128)])
                for _ in range(MEMORY * 6 // 16)
            ]
            given = b"".join(word.to_bytes(16, "little") for word in words)
            assert on_buffers(after, f"call.{name}", given) == on_buffers(
                before, f"call.{name}", given
            )
