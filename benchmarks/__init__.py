"""The recorded measurements, and the command that writes docs/results.md. roomlight.bench does the measuring."""
