"""ADN classes and UN numbers."""
