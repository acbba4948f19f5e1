"""`python -m benchmarks` is `roomlight bench`."""

import sys

from roomlight.cli import main

sys.argv.insert(1, "bench")
main()
