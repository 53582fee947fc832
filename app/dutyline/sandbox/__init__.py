"""A whole installation on loopback, with stand-ins for the phones."""
