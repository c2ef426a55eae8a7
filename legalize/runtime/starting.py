"""The two ways in which a worker starts."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import NoReturn

from .settings import Settings, for_workers

#: Shell scripts take the lower numbers for their own files.
_OUT_OF_THE_WAY = 20


def main() -> NoReturn:
    """The layer runs this. The application must not find the worker among its children, and its
    signals and files are not ours: whoever reads its output may be waiting for the end."""
    try:
        if not os.fork():
            os.setsid()
            nothing = os.open(os.devnull, os.O_RDWR)
            for stream in (1, 2):
                os.dup2(nothing, stream)
            # Python has none if they were closed when it started.
            sys.stdout = sys.stderr = os.fdopen(2, "w", errors="replace", closefd=False)
            os.closerange(3, os.sysconf("SC_OPEN_MAX"))
            os.umask(0o077)
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
            for number in (signal.SIGCHLD, signal.SIGALRM, signal.SIGTERM):
                signal.signal(number, signal.SIG_DFL)
            from .worker import serve

            serve(Settings.of_this_worker())
    finally:
        os._exit(0)


def ahead_of_the_layer(variables: Mapping[str, str]) -> dict[str, str]:
    """Forks a worker for the program that this process is about to become, and so spares that the
    start of a second Python. Gives the variable by which the layer finds it."""
    import fcntl
    from socket import socketpair

    ours, theirs = socketpair()
    if not (starter := os.fork()):
        ours.close()
        os.dup2(theirs.detach(), 0)
        os.environ.clear()
        os.environ.update(for_workers(variables))
        main()
    with suppress(ChildProcessError):  # if SIGCHLD is ignored
        os.waitpid(starter, 0)
    kept = fcntl.fcntl(ours, fcntl.F_DUPFD, _OUT_OF_THE_WAY)
    ours.close()
    theirs.close()
    return {"IGC_RUN_READY": f"{os.getpid()} {kept} {os.fstat(kept).st_ino}"}
