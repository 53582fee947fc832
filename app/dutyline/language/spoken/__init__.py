"""Numbers, spelled letters, birth dates and appointment times, as a speech recogniser writes them.

Text becomes `pieces` (words, compounds taken apart), and pieces become `terms` (numbers and the phrases of
`words/*.yaml`). The rules in `dates` and `clock` read the terms, and `when` picks the moment that the caller wants.
Nothing here reads a clock, and whatever is unsure gives nothing.
"""
