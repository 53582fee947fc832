"""Example calls: the files that staff write, and running them by text, audio or SIP."""
