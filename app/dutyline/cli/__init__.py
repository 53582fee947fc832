"""The dutyline command."""
