"""Children and outside tools: time limits, signals, and a system without `fork`."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.running import cli

KERNEL = """target triple = "spirv64"
define spir_kernel void @k(ptr addrspace(1) %p) {
  store i24 1, ptr addrspace(1) %p
  ret void
}"""
#: It starts a child of its own, as a wrapper script does, and says who and where they are.
SLEEPER = """
import time
if child := os.fork():
    with open({0!r} + ".draft", "w") as log:
        print(os.getpid(), child, os.getcwd(), file=log)
    os.rename({0!r} + ".draft", {0!r})
time.sleep(100)"""


def eventually(holds):
    for _ in range(1200):
        if holds():
            return True
        time.sleep(0.05)
    return False


def has_ended(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] == "Z"
    except OSError:
        return True


def is_all_gone(log):
    *processes, folder = log.read_text().split()
    return all(map(has_ended, processes)) and not os.path.exists(folder)


@pytest.mark.parametrize(
    ("tool", "option"), [("ocloc", "--device=dg2"), ("spirv-val", "--validate")]
)
def test_a_tool_has_a_time_limit(tool, option, stand_in):
    environment = stand_in(tool, "import time; time.sleep(100)")
    done = cli(option, "--tool-timeout=0.2", stdin=KERNEL.encode(), env=environment)
    assert (done.returncode, done.stdout) == (1, b"")
    assert f"{tool} did not finish in 0.2 seconds" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("output", [["-o", "k.bin"], ["--out-dir", "out"]], ids=["one", "batch"])
@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_a_tool_ends_when_we_do(sent, output, stand_in, tmp_path):
    log = tmp_path / "log"
    (tmp_path / "k.ll").write_text(KERNEL)
    command = [sys.executable, "-m", "legalize", "k.ll", "--device=dg2", "--emit=native", *output]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=stand_in("ocloc", SLEEPER.format(str(log))),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert eventually(log.exists) and not is_all_gone(log)
        process.send_signal(sent)
        assert process.wait(60) == (-sent if sent == signal.SIGKILL else 130)
    assert eventually(lambda: is_all_gone(log))


@pytest.fixture
def without_fork(tmp_path):
    """Runs the command as on Windows, where no process has `os.fork`."""
    (tmp_path / "sitecustomize.py").write_text("import os\ndel os.fork")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    probe = [sys.executable, "-c", "import os; os.fork"]
    assert subprocess.run(probe, env=environment, capture_output=True).returncode
    return lambda source, *options: cli(
        "--emit=spirv", *options, stdin=source.encode(), env=environment
    )


def test_without_fork_the_result_is_the_same(without_fork):
    assert without_fork(KERNEL).stdout == cli("--emit=spirv", stdin=KERNEL.encode()).stdout != b""


def test_without_fork_a_misspelt_extension_is_a_usage_error(without_fork):
    done = without_fork(KERNEL, "--spirv-ext=+SPV_INTEL_subgroup")
    assert (done.returncode, done.stdout) == (2, b"") and "SPV_INTEL_subgroup" in done.stderr


def test_without_fork_a_dying_back_end_is_an_error(without_fork):
    source = KERNEL.replace("store i24 1,", "%t = call i64 @llvm.readcyclecounter()\nstore i64 %t,")
    done = without_fork(source, "--unsupported=keep")
    assert done.returncode == 1 and "LLVM's SPIR-V back end failed" in done.stderr
