"""Only `python -m roomlight.services.engines.export` is here. What runs the networks is in `backends`."""
