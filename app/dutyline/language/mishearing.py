"""Training sentences as the detector will get them: cut by a sliding window, and partly misrecognised."""

from collections.abc import Sequence
from random import Random

_LETTERS = "aaeeeiioounnrrsttlkmfgpbdh"


def misheard(sentence: Sequence[str], rate: float, vocabulary: Sequence[str], random: Random) -> list[str]:
    """The sentence with about `rate` of its words dropped, replaced, joined, split or misspelled."""
    heard: list[str] = []
    for word in sentence:
        if random.random() >= rate:
            heard.append(word)
            continue
        at = random.randrange(len(word))
        match random.choice(("drop", "replace", "join", "split", "misspell", "misspell", "misspell")):
            case "replace":
                heard.append(random.choice(vocabulary))
            case "join" if heard:
                heard[-1] += word
            case "split":
                heard += [word[:at], word[at:]]
            case "misspell":
                heard.append(word[:at] + random.choice(_LETTERS) + word[at + random.randrange(3) :])
    return [word for word in heard if word]


def fragment(sentence: Sequence[str], shortest: int, random: Random) -> list[str]:
    """A run of at least `shortest` words, whose cut ends sometimes fall in mid-word."""
    length = random.randint(min(shortest, len(sentence)), len(sentence))
    start = random.randint(0, len(sentence) - length)
    run = list(sentence[start : start + length])
    if start > 0 and random.random() < 0.3:
        run[0] = run[0][random.randrange(len(run[0])) :]
    if start + length < len(sentence) and random.random() < 0.3:
        run[-1] = run[-1][: random.randint(1, len(run[-1]))]
    return run
