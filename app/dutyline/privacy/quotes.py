"""A note that quotes the caller shows no more of their words than the journal does."""

import re

from dutyline.call.flow import quote


class Quotes:
    """For one call."""

    def __init__(self) -> None:
        self._stored: dict[str, str] = {}  # by what was said

    def turn(self, said: str, stored: str) -> None:
        self._stored[quote(said)] = quote(stored)

    def window(self, said: str, stored: str) -> None:
        """A turn with the same words knows better."""
        self._stored.setdefault(quote(said), quote(stored))

    def masked_in(self, text: str) -> str:
        # The longest first, since a window is a piece of its turn.
        quoted = sorted((said for said in self._stored if said and said in text), key=len, reverse=True)
        if all(self._stored[said] == said for said in quoted):
            return text
        return re.sub(rf"(?<!\w)(?:{'|'.join(map(re.escape, quoted))})(?!\w)", lambda each: self._stored[each[0]], text)
