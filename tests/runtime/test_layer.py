"""What an application sees through the layer."""

import os
import re
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from support.layer import IGC_RUN, compile_client, environment

from legalize import legalize

SPECIALIZED = """define spir_kernel void @k(ptr addrspace(1) %p) {
  %factor = call spir_func double @_Z20__spirv_SpecConstantid(i32 7, double 0.5)
  %x = load double, ptr addrspace(1) %p
  %y = fmul double %x, %factor
  store double %y, ptr addrspace(1) %p
  ret void
}
declare spir_func double @_Z20__spirv_SpecConstantid(i32, double)"""
TENTH = "kernel void k(global double *p) { *p *= 0.1; }"
EVERYTHING = "queries", "rebuilds", "links", "specializes", "k.spv", "threads"


@pytest.fixture
def spirv(tmp_path):
    (tmp_path / "k.spv").write_bytes(legalize(SPECIALIZED, emit="spirv").output)


@pytest.mark.parametrize("loader", ["khronos", "ocl-icd"])
@pytest.mark.parametrize("runtime", ["intel", "pocl"])
def test_programs_behave_as_opencl_says(runtime, loader, client, spirv):
    done = client("device", *EVERYTHING, runtime=runtime, loader=loader)
    assert done.stdout.split() == [*["cl_khr_fp64"] * 2, "__opencl_c_fp64", "1", "1", "0x7f"]


@pytest.mark.slow
def test_the_layer_makes_no_bad_access_and_leaks_nothing(built, vendors, spirv, tmp_path):
    flags = "-fsanitize=address,undefined", "-g"
    variables = environment(built, vendors["pocl"], tmp_path) | {
        "CFLAGS": " ".join([*flags, "-Werror", "-fno-sanitize-recover"]),
        "LSAN_OPTIONS": "exitcode=0",  # the runtime has leaks of its own
        "POCL_DEVICES": "cpu cpu",
    }
    command = [IGC_RUN, compile_client(tmp_path, *flags) / "client", "two-devices", *EVERYTHING]
    done = subprocess.run([*command, "device"], env=variables, cwd=tmp_path, capture_output=True)
    assert done.stdout.endswith(b"0x7f\n") and b"AddressSanitizer: h" not in done.stderr, (
        done.stderr
    )
    assert not re.findall(rb"Direct leak.*\n.*\n.* #1 .*runtime/layer/.*", done.stderr)


def test_a_device_with_double_is_left_alone(client, tmp_path):
    (tmp_path / "k.cl").write_text(TENTH)
    done = client("device", "run", "k.cl", "", options=["-v"], hides_double=False)
    *claims, _, _, config, result = done.stdout.split()
    assert len(claims) == 3 and not int(config, 16) & 0x40 and float(result) == 3 * 0.1
    assert done.stderr == ""


def test_source_sees_the_devices_macros(client, tmp_path):
    (tmp_path / "k.cl").write_text("""kernel void k(global double *p) {
      *p = __OPENCL_VERSION__ + __OPENCL_C_VERSION__ * 0.001;
      #if !cl_khr_fp64 || !cl_intel_unified_shared_memory || cl_amd_media_ops
      #error extensions
      #endif
      #if __OPENCL_C_VERSION__ == 300 && !(__opencl_c_fp64 && __opencl_c_generic_address_space)
      #error features
      #endif
      *p = intel_sub_group_shuffle(*p, 0u);
    }""")
    done = client("run", "k.cl", "", "run", "k.cl", "-cl-std=CL3.0 -cl-mad-enable")
    assert re.fullmatch(r"3\d0.12\d*\n3\d0.30\d*\n", done.stdout)


def test_what_needs_nothing_reaches_the_driver_as_it_is(client, tmp_path):
    sources = {
        "plain.cl": "kernel void k(global long *p) { *p = 0; }",
        "dormant.cl": "#ifdef WIDE\ndouble x;\n#endif\nkernel void k(global long *p) { *p = 0; }",
        "asking.cl": "kernel void k(global long *p) {\n#ifdef cl_khr_fp64\n*p = 0;\n#endif\n}",
        "literal.cl": "kernel void k(global long *p) { *p = sizeof(0.5) - 8; }",
    }
    for name, text in sources.items():
        (tmp_path / name).write_text(text)
    module = legalize(sources["plain.cl"], language="cl", emit="spirv").output
    (tmp_path / "plain.spv").write_bytes(module)
    words = [word for name in [*sources, "plain.spv"] for word in ("run", name, "")]
    done = client(*words, options=["--verbose", "--keep=kept"])
    assert done.stdout.split() == ["0"] * 5
    outcomes = re.findall(r": (needs nothing|softened double in @k) \([\d,]+ ms", done.stderr)
    assert [x == "needs nothing" for x in outcomes] == [True, True, False, False, True]
    kept = sorted("".join(path.suffixes) for path in (tmp_path / "kept").iterdir())
    assert kept == [*[".in.cl"] * 4, ".in.spv", *[".json"] * 5, *[".out.spv"] * 2]


def test_a_double_that_only_a_builtin_names_is_softened(client, tmp_path):
    (tmp_path / "k.cl").write_text("kernel void k(global long *p) { *p = sizeof(HUGE_VAL); }")
    assert "softened double" in client("run", "k.cl", "", options=["-v"]).stderr


def test_source_that_was_preprocessed_elsewhere(client, tmp_path):
    (tmp_path / "k.cl").write_text('# 1 "gone.cl"\n# 1 "gone.h" 1\n# 2 "gone.cl" 2\n' + TENTH)
    assert float(client("run", "k.cl", "").stdout) == 3 * 0.1


def test_an_embedded_header_comes_before_a_file_of_its_name(client, tmp_path):
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/scale.h").write_text("#error")
    client("links", options=["--no-cache"])


def test_options_are_arguments_and_no_command(client, tmp_path):
    (tmp_path / "a folder").mkdir()
    (tmp_path / "a folder/h.h").write_text("#define TENTH 0.1")
    (tmp_path / "k.cl").write_text('#include "h.h"\nkernel void k(global double *p) { *p = V; }')
    options = '-I "a folder" -D "V=TENTH * 2" -DUNUSED=$(>made);>made'
    assert client("run", "k.cl", options).stdout == "0.20000000000000001\n"
    assert client("run", "k.cl", options + " -MD -MF made").stdout.startswith("status -43")
    assert not (tmp_path / "made").exists()


def test_a_failure_is_a_failed_build_with_a_log(client, spirv, tmp_path):
    (tmp_path / "k.cl").write_text(TENTH)
    (tmp_path / "slow").write_text("#!/bin/sh\nexec sleep 60\n")
    (tmp_path / "slow").chmod(0o755)
    options = "--no-cache", "--timeout=0.2", "--clang=./slow", "--translator=false"
    said = client("run", "k.cl", "", "run", "k.spv", "", options=options).stdout
    assert re.fullmatch(
        r"(?s)status -11\n.*not finish in 0.2 seconds.*status -11\n.*translator cannot read.*", said
    )


@pytest.mark.parametrize("between", ["", "env -uIGC_RUN_READY"])
def test_the_standard_streams_may_be_closed(between, built, vendors, tmp_path, shared_cache):
    variables = environment(built, vendors["intel"], shared_cache)
    script = f'"$0" --no-cache {between} "$@" <&- >&- 2>&-'
    subprocess.run(
        ["sh", "-c", script, IGC_RUN, built / "client", "queries"], env=variables, check=True
    )


def test_a_file_that_took_the_number_of_a_workers_socket_is_left_alone(client):
    client("reuses-descriptors")


def processes_with(argument):
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            if os.fsencode(argument) in path.read_bytes():
                yield int(path.parent.name)


def test_a_worker_that_is_killed_is_replaced(built, vendors, shared_cache, tmp_path):
    (tmp_path / "k.cl").write_text(TENTH)
    run = "run", tmp_path / "k.cl", ""
    command = [IGC_RUN, f"--keep={tmp_path}", built / "client", *run, "pause", *run]
    variables = environment(built, vendors["intel"], shared_cache)
    with subprocess.Popen(command, env=variables, stdin=-1, stdout=-1, text=True) as process:
        first = process.stdout.readline()
        (worker,) = set(processes_with(f"--keep={tmp_path}"))
        os.kill(worker, signal.SIGKILL)
        assert process.communicate("\n")[0] == first == "0.30000000000000004\n"


def test_the_applications_own_python_is_not_the_workers(built, vendors, shared_cache, tmp_path):
    (tmp_path / "k.cl").write_text(TENTH)
    (tmp_path / "json.py").write_text("raise SystemExit")
    inner = (
        "env",
        "-uIGC_RUN_READY",
        "PYTHONHOME=/nowhere",
        f"PYTHONPATH={tmp_path}",
        "PATH=/nowhere",
    )
    variables = environment(built, vendors["intel"], shared_cache)

    def said(*more):
        command = [IGC_RUN, *inner, *more, built / "client", "run", "k.cl", ""]
        return subprocess.run(command, env=variables, cwd=tmp_path, capture_output=True).stdout

    assert said() == b"0.30000000000000004\n"
    assert said("IGC_RUN_PYTHON=/nowhere").startswith(b"status -11\nigc-run: error: the process")
