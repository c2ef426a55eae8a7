"""The command as people use it: odd files, bad input, and outputs that must survive."""

import os
import pty
import random
import resource
import signal
import subprocess
import sys
from unittest.mock import Mock

import llvmlite.binding as llvm
import pytest
from support.legality import illegal_types
from support.paths import TESTS
from support.running import cli, legalized, new_context

from legalize import __version__
from legalize.ir.module import Module
from legalize.passes.type_legalizer import InstPromoter, TypeLegalizer
from legalize.support import files
from legalize.support.diagnostics import InternalError
from legalize.target import Action

SOURCE = "; a comment\ndefine i24 @f(i24 %x) {\n  %y = add i24 %x, 1\n  ret i24 %y\n}\n"
BITCODE = llvm.parse_assembly(SOURCE, new_context()).as_bitcode()
EXPECTED = legalized(SOURCE).encode()
ATOMIC = "define void @f(ptr %p) {{\n{}  ret void\n}}\n"


def limited(limit, amount):
    def apply():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(limit, (amount, amount))

    return apply


def test_actions():
    module = "@g = external global { i32, i4, <3 x i4>, i128, <5 x float>, <8 x i1>, { i24 } }"
    types = Module(module + "\n").globals[0].definition.type.members
    legal, promote, expand = Action.LEGAL, Action.PROMOTE, Action.EXPAND
    meant = [legal, promote, promote, expand, expand, legal, expand]
    assert list(map(TypeLegalizer().action, types)) == meant


@pytest.mark.parametrize("arguments", [[], ["-"], ["-S", "-o", "-"], ["-passes=type-legalizer"]])
def test_standard_streams(arguments):
    done = cli(*arguments, stdin=SOURCE.encode())
    assert (done.returncode, done.stdout, done.stderr) == (0, EXPECTED, "")


def test_version():
    assert f"igc-legalize {__version__} (LLVM 22".encode() in cli("--version").stdout


@pytest.mark.parametrize(
    "arguments", [["--nope"], ["-passes=nope"], ["--keep-width=0"], ["-S", "--emit=bc"], ["a", "b"]]
)
def test_usage_errors(arguments):
    assert cli(*arguments, stdin=SOURCE.encode()).returncode == 2


def test_a_legal_module_comes_out_as_llvm_prints_it():
    source = 'target triple = "spirv64"\n@i24 = global [3 x i8] c"i24"\n' + SOURCE.replace(
        "24", "32"
    )
    printed = str(llvm.parse_assembly(source, new_context()))
    assert cli("-passes=type-legalizer", stdin=source.encode()).stdout.decode() == printed


def test_output_does_not_depend_on_hashing():
    sample = TESTS / "frontends/rust-O3.ll"
    outputs = {cli(sample, env={**os.environ, "PYTHONHASHSEED": seed}).stdout for seed in "123"}
    assert len(outputs) == 1 and b"define" in outputs.pop()


@pytest.mark.parametrize(
    "content",
    [
        BITCODE,
        SOURCE.replace("\n", "\r\n").encode(),
        SOURCE.replace("\n", "\r").encode(),
        SOURCE.rstrip().encode(),
        b"; caf\xe9 \xff\n" + SOURCE.encode(),
        *map(SOURCE.encode, ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        *map(SOURCE.encode, ["utf-32-le", "utf-32-be"]),
        b"\xef\xbb\xbf; caf\xe9\n" + SOURCE.encode(),
        b"\0\0\xfe\xff" + SOURCE.encode("utf-32-be"),
        b"\xfe\xff" + SOURCE.encode("utf-16-be"),
    ],
    ids=range(15),
)
def test_files_as_people_save_them(tmp_path, content):
    (tmp_path / "my file.txt").write_bytes(content)
    assert cli(tmp_path / "my file.txt", "-o", tmp_path / "my out.ll").returncode == 0
    assert (tmp_path / "my out.ll").read_bytes() == EXPECTED


def test_bytes_in_strings_and_names_are_kept():
    output = cli(stdin=b'@"\xff" = global [3 x i8] c"\xe9\r\n"\n@x = global i24 1').stdout
    assert rb'@"\FF" = global [3 x i8] c"\E9\0D\0A"' in output


def test_typed_pointers_from_llvm_14():
    old = "define i24 @f(i24* %p) {\n  %v = load i24, i24* %p\n  ret i24 %v\n}"
    assert legalized(old) == legalized(old.replace("i24*", "ptr"))


def test_the_extension_picks_the_format(tmp_path):
    cli("-o", tmp_path / "a.bc", stdin=SOURCE.encode())
    cli("-S", "-o", tmp_path / "b.bc", stdin=SOURCE.encode())
    assert (tmp_path / "a.bc").read_bytes() == cli("--emit=bc", stdin=SOURCE.encode()).stdout
    assert cli(tmp_path / "a.bc").stdout == (tmp_path / "b.bc").read_bytes() == EXPECTED


def nested(depth):
    return f"@g = external global {'[1 x ' * depth}i24{']' * depth}"


def named_chain(depth):
    links = "".join(f"%t{k + 1} = type {{ %t{k} }}\n" for k in range(depth - 1))
    return f"%t0 = type {{ i24 }}\n{links}@g = global %t{depth - 1} zeroinitializer"


BAD_INPUTS = {
    "syntax": ("define void @f() {\n  bogus\n}", "in.ll:2:3: error: expected instruction opcode"),
    "nul": (SOURCE + "\0" + SOURCE, "in.ll:6:1: error: NUL byte"),
    "unverified": (
        "define void @f() {\n%a = add i4 %a, 1\nret void\n}\n!llvm.module.flags = !{!0}\n"
        '!0 = !{i32 2, !"Debug Info Version", i32 3}',
        "invalid IR: Only PHI nodes may reference their own value",
    ),
    "odd name": ('define void @f() { call void @"\\FF"() ret void }', "undefined value"),
    "deep type": (nested(50_000), "limit of 256 levels"),
    "just too deep": (nested(257), "more than 256 levels"),
    "deep by name": (named_chain(3000), "more than 256 levels"),
    "deep constant": (
        f"@g = global i64 {'add (i64 1, i64 ' * 20_000}1{')' * 20_000}",
        "limit of 256 levels",
    ),
    "huge splat": ("@g = global <2000000000 x i4> splat (i4 1)", "limit of 65,536 bits"),
    "huge integer": ("@g = global i65537 -1", "limit of 65,536 bits"),
    "huge aggregate": (
        ATOMIC.format("%v = load [4000000000 x i24], ptr %p\n"),
        "more than 65,536 registers",
    ),
    "cut bitcode": (BITCODE[:200], "unreadable bitcode"),
    "cut utf-16": (SOURCE.encode("utf-16")[:-1], "truncated data"),
}


@pytest.mark.parametrize("name", BAD_INPUTS)
def test_bad_input_is_an_error_and_loses_nothing(tmp_path, name):
    content, message = BAD_INPUTS[name]
    content, path = content.encode() if isinstance(content, str) else content, tmp_path / "in.ll"
    path.write_bytes(content)
    done = cli(path, "-o", path, preexec_fn=limited(resource.RLIMIT_AS, 4 << 30))
    assert done.returncode == 1
    assert message in done.stderr and len(done.stderr) < 2000 and "\033" not in done.stderr
    assert path.read_bytes() == content and os.listdir(tmp_path) == ["in.ll"]


def test_corrupt_bitcode_never_kills_the_tool():
    rng, statuses = random.Random(0), set()
    for _ in range(25):
        damaged = bytearray(BITCODE)
        damaged[rng.randrange(4, len(damaged))] ^= 1 << rng.randrange(8)
        statuses.add(
            cli(stdin=bytes(damaged), preexec_fn=limited(resource.RLIMIT_AS, 4 << 30)).returncode
        )
    assert 1 in statuses and statuses <= {0, 1}


def test_a_death_inside_llvm_becomes_an_error():
    script = (
        "import os, sys, legalize.cli, legalize.toolchain.llvm\n"
        "legalize.toolchain.llvm.ParsedModule.text = lambda self: os.abort()\n"
        "sys.exit(legalize.cli.main([]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=SOURCE, capture_output=True, text=True
    )
    assert done.returncode == 1 and "LLVM stopped on this input: Aborted" in done.stderr


@pytest.mark.parametrize(
    "source",
    [
        nested(256),
        named_chain(256),
        f"@g = global [9000 x i24] [{', '.join(['i24 -1'] * 9000)}]",
        "define i65536 @f(i65536 %x) {\n%y = xor i65536 %x, u0x"
        + "7" * 16384
        + "\nret i65536 %y\n}",
        "define i20970 @f(i20970 %x) {\n%y = mul i20970 %x, %x\nret i20970 %y\n}",
        "define i4 @f(i4 %v0) {\n"
        + "".join(f"br label %b{k}\nb{k}:\n%v{k + 1} = add i4 %v{k}, 1\n" for k in range(20_000))
        + "ret i4 %v20000\n}",
    ],
    ids=["nesting", "named nesting", "long line", "widest", "wide product", "long chain"],
)
def test_input_at_the_limits(source):
    done = cli(stdin=source.encode())
    assert done.returncode == 0, done.stderr
    assert done.stdout and not illegal_types(done.stdout.decode())


def test_errors_are_all_reported_up_to_a_cap():
    source = ATOMIC.format(
        "".join(f"  store atomic i128 {n}, ptr %p seq_cst, align 16\n" for n in range(23))
    )
    errors = cli(stdin=source.encode()).stderr
    assert errors.count("error: in @f") == 20 and "3 more errors" in errors


def test_colour_on_a_terminal():
    ours, theirs = pty.openpty()
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    subprocess.run([sys.executable, "-m", "legalize", "missing.ll"], stderr=theirs, env=environment)
    assert b"\033[1;31merror:\033[0m cannot read the input" in os.read(ours, 4096)


def test_a_full_disk_leaves_the_old_output(tmp_path):
    (tmp_path / "out.ll").write_text("precious")
    full = limited(resource.RLIMIT_FSIZE, 20)
    done = cli("-o", tmp_path / "out.ll", stdin=SOURCE.encode(), preexec_fn=full)
    assert done.returncode == 1 and "cannot write" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_an_interrupt_leaves_the_old_output(tmp_path, monkeypatch):
    (tmp_path / "out.ll").write_text("precious")
    # Not a real signal, which a suite that runs in the background ignores.
    monkeypatch.setattr(os, "replace", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        files.write(str(tmp_path / "out.ll"), b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


def test_replacing_a_file_keeps_its_mode_and_its_links(tmp_path):
    real, link = tmp_path / "real.ll", tmp_path / "link.ll"
    real.write_text(SOURCE)
    real.chmod(0o640)
    link.symlink_to(real)
    assert cli(link, "-o", link).returncode == 0
    assert (
        link.is_symlink() and real.read_bytes() == EXPECTED and real.stat().st_mode & 0o777 == 0o640
    )


def test_devices_and_pipes(tmp_path):
    assert cli("-o", os.devnull, stdin=SOURCE.encode()).returncode == 0
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    cli("-o", tmp_path / "pipe", stdin=SOURCE.encode())
    assert os.read(reader, 4096) == EXPECTED
    gone, writer = os.pipe()
    os.close(gone)
    done = cli(stdin=SOURCE.encode(), stdout=writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("method", "fault", "message"),
    [
        ("run", lambda self: None, "LLVM rejects the output"),
        ("_needs_work", lambda self, instruction: False, "i24 is left in @f"),
    ],
)
def test_our_own_bugs_are_caught(monkeypatch, method, fault, message):
    monkeypatch.setattr(InstPromoter, method, fault)
    source = SOURCE if method == "run" else ATOMIC.format("  store i24 0, ptr %p\n")
    with pytest.raises(InternalError, match=message) as caught:
        legalized(source)
    assert caught.value.exit_status == 3 and "report it with the input file" in str(caught.value)
