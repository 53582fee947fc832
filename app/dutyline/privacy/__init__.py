"""The gate that text passes before it is stored."""
