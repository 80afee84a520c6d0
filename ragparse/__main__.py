"""`python -m ragparse`."""

import sys

from ragparse.command import main

if __name__ == "__main__":
    sys.exit(main())
