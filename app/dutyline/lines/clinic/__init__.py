"""The line of a mental-health practice."""
