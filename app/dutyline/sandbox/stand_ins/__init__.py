"""Servers on loopback that play the back ends, for the real client libraries to talk to."""
