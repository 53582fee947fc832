"""The parts of bad_night.py."""
