"""The lines that ship with Dutyline. The engine finds them by entry point and imports none."""
