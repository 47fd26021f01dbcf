"""`python -m lnoe_gui` is the `lnoe` command."""

import sys

from lnoe_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
