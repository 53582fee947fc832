"""The parts of scripts/speed.py."""
