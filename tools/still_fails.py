#!/usr/bin/env python3
"""An interestingness test for llvm-reduce: exits 0 if COMMAND fails and says TEXT.

usage: tools/still_fails.py TEXT COMMAND [ARGUMENT...] FILE

Asking for the text keeps the reducer from drifting to another failure.
"""

import subprocess
import sys

if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    text, *command = sys.argv[1:]
    done = subprocess.run(command, capture_output=True)
    sys.exit(0 if done.returncode and text.encode() in done.stdout + done.stderr else 1)
