"""The `igc-legalize` command."""

from __future__ import annotations

import argparse
import gc
import signal
import sys
from collections.abc import Sequence

from .. import __version__
from ..driver.options import Options
from ..support.diagnostics import LegalizeError, format_all
from ..target import devices
from .arguments import parse
from .job import Job, write


def _list_passes(plugins: Sequence[str]) -> None:
    from ..framework.registry import Registry, options_of

    registry = Registry(plugins)
    for name in registry.names():
        found = registry.find(name)
        options = ";".join(
            option if isinstance(default, bool) else f"{option}=..."
            for option, default in options_of(found).items()
        )
        summary = (found.__doc__ or "").strip().partition("\n")[0]
        heading = f"{name}<{options}>" if options else name
        print(f"{heading}\n    {summary}".rstrip())


def _run(arguments: argparse.Namespace, options: Options) -> int:
    options.verify()
    if arguments.version:
        from ..toolchain.llvm import version

        print(f"igc-legalize {__version__} (LLVM {version()})")
        return 0
    if arguments.list_passes:
        _list_passes(options.plugins)
        return 0
    if arguments.list_devices:
        write("-", devices.listing().encode())
        return 0
    if arguments.sycl_tools:
        from .sycl_tools import write_stand_ins

        write_stand_ins(arguments.sycl_tools, options, arguments.hides_warnings)
        return 0
    job = Job(
        arguments.inputs[0],
        arguments.output,
        options,
        arguments.verify_only,
        arguments.stats,
        arguments.native_output,
        arguments.hides_warnings,
    )
    if not (arguments.out_dir or arguments.inputs[1:]):
        if options.check:
            from ..support.progress import share_terminal

            share_terminal()
        status, said = job.run()
        if said:
            print(said, file=sys.stderr)
        return status
    from ..framework.registry import Registry
    from . import batch

    Registry(options.plugins).pipeline(options.passes or "")  # a mistake is reported once
    jobs = [job._replace(input=path) for path in arguments.inputs]
    if not arguments.verify_only:
        jobs = jobs if arguments.names_a_format else list(map(batch.in_its_usual_format, jobs))
        jobs = batch.with_outputs(jobs, arguments.out_dir)
    return batch.run(jobs, arguments.jobs)


def main(argv: Sequence[str] | None = None) -> int:
    gc.freeze()  # or the collections at exit would walk all that was imported
    arguments, options = parse(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(arguments, options)
    except LegalizeError as error:
        print(format_all(error.diagnostics, "igc-legalize"), file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
