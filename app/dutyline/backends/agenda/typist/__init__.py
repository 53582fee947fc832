"""The driver for a desktop agenda with no API: it presses the keys that staff would, following a recipe."""
