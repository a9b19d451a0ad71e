"""`python -m refdir.steer` is `refdir steer`."""

import sys

from refdir.cli import main

if __name__ == "__main__":
    main(["steer", *sys.argv[1:]])
