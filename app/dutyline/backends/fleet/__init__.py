"""The fleet system, which knows what each vessel carries."""
