"""The figures in docs/live.md, shared-rooms.md and http.md. Run `python -m benchmarks --help`."""
