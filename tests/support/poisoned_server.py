"""The real command, with a completion model that fails on any batch holding one seed."""

import os

from roomlight.cli import main
from roomlight.services.models import Models

BAD_SEED = 666


def poisoned(load):
    def completion():
        assert os.environ["CUDA_VISIBLE_DEVICES"] == "", "a replica that books no GPU must see none"
        model = load()

        def call(items):
            if any(getattr(item, "seed", None) == BAD_SEED for item in items):
                raise FloatingPointError(items)
            return model(items)

        return call

    return completion


if __name__ == "__main__":
    sound = Models.completion
    Models.completion = property(lambda models: poisoned(sound.__get__(models)))
    main()
