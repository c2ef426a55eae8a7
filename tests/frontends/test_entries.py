"""`--entry` keeps only the named functions and what they need."""

import re

import pytest
from support.running import cli

from legalize import InputError, legalize

WITH_HOST_CODE = """target triple = "spirv64"
@step = internal addrspace(1) global i32 5
@host_state = global ptr @wrapper
@llvm.used = appending global [1 x ptr] [ptr @wrapper], section "llvm.metadata"
define internal spir_func i32 @helper() {
  %x = load i32, ptr addrspace(1) @step
  ret i32 %x
}
define spir_kernel void @_Z4fillPi(ptr addrspace(1) %p) {
  %x = call spir_func i32 @helper()
  store i32 %x, ptr addrspace(1) %p
  ret void
}
define spir_kernel void @other() { ret void }
define i64 @wrapper(ptr %f) {
  %r = call i64 %f()
  ret i64 %r
}
!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @other, i32 17, i32 2, i32 2, i32 2}
!1 = !{ptr @_Z4fillPi, i32 17, i32 1, i32 1, i32 1}"""


def test_host_code_is_left_behind(opencl):
    with pytest.raises(InputError):
        legalize(WITH_HOST_CODE, emit="spirv")
    result = legalize(WITH_HOST_CODE, emit="spirv", entries=["fill"], check=True)
    assert set(re.findall(r"@(\w+)", result.text)) == {"step", "helper", "_Z4fillPi"}
    assert opencl(result.output)("_Z4fillPi", [bytes(4)]) == [b"\5\0\0\0"]


def test_it_may_be_repeated_and_a_mistake_is_an_error():
    given = WITH_HOST_CODE.encode()
    text = cli("--entry=other", "--entry=helper", stdin=given).stdout.decode()
    assert set(re.findall(r"@(\w+)", text)) == {"step", "helper", "other"}
    done = cli("--entry=fil", stdin=given)
    assert done.returncode == 1 and "did you mean fill?" in done.stderr
