"""The call core: events in, commands out, with no I/O and no clock."""
