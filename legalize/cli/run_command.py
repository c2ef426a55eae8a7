"""The `igc-run` command."""

from __future__ import annotations

import argparse
import os
import shlex
import shutil
import signal
import sys
from contextlib import suppress

from .. import __version__
from ..driver.options import TOOL_TIMEOUT, Options, listed
from ..runtime import building, cache, starting
from ..runtime.settings import CACHE_MEGABYTES, Settings
from ..support.diagnostics import Diagnostic, InputError, LegalizeError, UsageError, format_all

# As for `env`. Any other status is the program's own.
_OUR_FAILURE, _CANNOT_RUN, _NOT_FOUND = 125, 126, 127
_EXAMPLES = """examples:
  igc-run -- python simulate.py
  igc-run --verbose --keep=report -- ./a.out
  igc-run --print-env > service.env
"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="igc-run",
        usage="%(prog)s [options] -- PROGRAM [ARGUMENT ...]",
        description="Run an OpenCL or SYCL program, with double on the devices that lack it.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"igc-run {__version__}")
    add = parser.add_argument_group("starting the program").add_argument
    add("--print-env", action="store_true", help="print the variables, and run nothing")
    add(
        "--mcpu",
        type=listed,
        action="extend",
        default=[],
        metavar="dg2",
        help="assume this device instead of asking the driver; rarely needed",
    )
    add = parser.add_argument_group("managing the cache").add_argument
    add("--no-cache", action="store_true", help="neither read nor store compiled programs")
    add("--clear-cache", action="store_true", help="remove them all first")
    add(
        "--cache-size",
        type=float,
        default=CACHE_MEGABYTES,
        metavar="MB",
        help="default: %(default)s",
    )
    add = parser.add_argument_group("finding a fault").add_argument
    add("-v", "--verbose", action="store_true", help="say what was softened, and how long it took")
    add("--keep", default="", metavar="DIR", help="save each input and output here")
    add = parser.add_argument_group("choosing the tools").add_argument
    add("--clang", default="", metavar="PATH", help="the clang that compiles OpenCL C")
    add("--translator", default="", metavar="PATH", help="the llvm-spirv that reads SPIR-V")
    add(
        "--timeout",
        type=float,
        default=TOOL_TIMEOUT,
        metavar="SECONDS",
        help="fail a build that takes us longer (default: %(default)s)",
    )
    return parser


def _tool(name: str) -> str:
    """The application may change its folder."""
    if name and not shutil.which(name):
        raise UsageError(Diagnostic(f"there is no program called {name!r}"))
    return name and os.path.abspath(shutil.which(name) or name)


def _variables(arguments: argparse.Namespace, folder: str) -> dict[str, str]:
    Options(mcpu=arguments.mcpu, tool_timeout=arguments.timeout).verify()
    if not arguments.cache_size >= 0:
        raise UsageError(Diagnostic("the cache's size cannot be negative"))
    settings = Settings(
        mcpu=arguments.mcpu,
        cache="" if arguments.no_cache else folder,
        cache_megabytes=arguments.cache_size,
        keep=arguments.keep and os.path.abspath(arguments.keep),
        verbose=arguments.verbose,
        clang=_tool(arguments.clang),
        translator=_tool(arguments.translator),
        timeout=arguments.timeout,
    )
    if settings.keep:
        os.makedirs(settings.keep, exist_ok=True)
    return settings.variables(building.layer_in(folder), os.environ)


def _given_environment() -> dict[str, str]:
    """In the C locale, Python has set `LC_CTYPE` for itself."""
    given = dict(os.environ)
    with suppress(OSError), open("/proc/self/environ", "rb") as stream:
        entries = (os.fsdecode(entry).partition("=") for entry in stream.read().split(b"\0"))
        given = {name: value for name, _, value in entries if name}
    return given


def _become(command: list[str], variables: dict[str, str]) -> int:
    """Signals and the exit status are then the program's own."""
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, _given_environment() | variables)
    except OSError as error:
        print(f"igc-run: error: cannot run {command[0]}: {error.strerror}", file=sys.stderr)
        return _NOT_FOUND if isinstance(error, FileNotFoundError) else _CANNOT_RUN


def _run(arguments: argparse.Namespace, command: list[str]) -> int:
    from platformdirs import user_cache_dir

    folder = os.path.abspath(user_cache_dir("igc-legalize"))
    try:
        if arguments.clear_cache:
            cache.clear(folder)
        variables = _variables(arguments, folder) if command or arguments.print_env else {}
        if command:
            variables |= starting.ahead_of_the_layer(variables)
    except OSError as error:
        raise InputError(Diagnostic(str(error))) from None
    if command:
        return _become(command, variables)
    for name, value in variables.items():
        print(f"{name}={shlex.quote(value)}")
    return 0


def main() -> int:
    parser = _parser()
    arguments = parser.parse_args()
    command = arguments.command[arguments.command[:1] == ["--"] :]
    if not (command or arguments.print_env or arguments.clear_cache):
        parser.error("name a program to run")
    if command and arguments.print_env:
        parser.error("--print-env runs no program")
    if sys.platform != "linux":
        parser.error("this works only on Linux")
    try:
        return _run(arguments, command)
    except LegalizeError as error:
        print(format_all(error.diagnostics, "igc-run"), file=sys.stderr)
        return error.exit_status if isinstance(error, UsageError) else _OUR_FAILURE
