"""`igc-run` itself."""

import math
import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from support.layer import IGC_RUN, environment
from support.manual import ON_PATH, documented, routed, run, run_documented, shell
from support.paths import TESTS


@pytest.fixture
def igc_run(shared_cache):
    def run(*arguments, **variables):
        given = {**os.environ, "XDG_CACHE_HOME": str(shared_cache), **variables}
        return subprocess.run([IGC_RUN, *arguments], env=given, capture_output=True, text=True)

    return run


def printed(done):
    return dict(word.split("=", 1) for word in shlex.split(done.stdout))


def test_the_status_and_signals_are_the_programs(igc_run, c_compiler):
    assert igc_run("--", "sh", "-c", "exit 7", "--verbose").returncode == 7
    assert igc_run("sh", "-c", "kill -PIPE $$").returncode == -signal.SIGPIPE
    assert [igc_run("--", name).returncode for name in ("no-such-program", "/")] == [127, 126]


def test_the_program_keeps_its_locale(igc_run, c_compiler):
    assert igc_run("printenv", "LC_CTYPE", LC_ALL="", LC_CTYPE="C").stdout == "C\n"


def test_the_variables(igc_run, c_compiler):
    first = printed(igc_run("--print-env", OPENCL_LAYERS="theirs.so"))
    theirs, ours = first["OPENCL_LAYERS"].split(":")
    assert theirs == "theirs.so" and first["ONEAPI_DEVICE_SELECTOR"] == "opencl:*"
    again = printed(igc_run("--print-env", **first | {"ONEAPI_DEVICE_SELECTOR": "*:gpu"}))
    assert again["OPENCL_LAYERS"] == first["OPENCL_LAYERS"]
    assert "ONEAPI_DEVICE_SELECTOR" not in again
    whole = Path(ours).read_bytes()
    Path(ours).write_bytes(whole[:1000])
    assert igc_run("--print-env", "--clear-cache").returncode == 0
    assert len(Path(ours).read_bytes()) == len(whole)


def test_it_says_what_to_install(igc_run, c_compiler, tmp_path):
    (tmp_path / "cc").write_text('#!/bin/sh\nexec cc -nostdinc "$@"\n')
    (tmp_path / "cc").chmod(0o755)
    for compiler, package in (("no-such-cc", "gcc"), (tmp_path / "cc", "opencl-c-headers")):
        done = igc_run("true", CC=str(compiler))
        assert done.returncode == 125 and f"hint: install {package}" in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [[], ["--print-env", "true"], ["--mcpu=dg22", "true"], ["--clang=no-such-clang", "true"]],
)
def test_mistakes(arguments, igc_run):
    assert igc_run(*arguments).returncode == 2


def test_the_manuals_application(built, vendors, shared_cache, checkout):
    variables = environment(built, vendors["intel"], shared_cache) | {"PATH": ON_PATH["PATH"]}
    alone = run("python", "examples/recipes/application.py", cwd=checkout, env=variables)
    assert alone.stderr.endswith("has no double\n")
    section = "docs/getting-started.md#Run an application"
    verbose, total = documented(section, "text")[0].splitlines(keepends=True)
    assert total == f"{math.fsum(1 / n for n in range(1, 1001)):.12f}\n"
    said = run_documented(section, checkout, env=variables)
    assert said.startswith(verbose.partition("(")[0]) and said.endswith(total)

    application = checkout / "application"
    application.write_text("#!/bin/sh\nexec python examples/recipes/application.py\n")
    application.chmod(0o755)
    assert shell(routed("An OpenCL or SYCL application"), checkout, variables).endswith(total)

    (checkout / "tests").symlink_to(TESTS)
    said = run_documented("docs/running.md", checkout, env=variables)
    assert said.count(total) == 3
