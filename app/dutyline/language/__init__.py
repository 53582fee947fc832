"""What a caller's words mean."""
