"""Numbers, spelled letters, birth dates and appointment times, as a speech recogniser writes them.

Text becomes `pieces` (words, compounds taken apart), pieces become `terms` (numbers and the phrases of `words/*.yaml`),
the `grammar` turns terms into facts, and `when` groups the facts and picks the group that the caller wants.
Nothing here reads a clock, and whatever is unsure gives nothing.
"""
