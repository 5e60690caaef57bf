"""Makes the models in assets/models. Run it from the root as `python3 -m tools.models`."""
