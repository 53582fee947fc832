"""Setting up a real site, and checking it."""
