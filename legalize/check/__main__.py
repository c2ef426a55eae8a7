import sys

from ..cli.check_command import main

sys.exit(main())
