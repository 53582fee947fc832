"""The parts of a template that are the same on every call, so that a reply can start before it is synthesised."""

import re

from jinja2 import nodes

from dutyline.call.line import TEMPLATES
from dutyline.speech.voices import opening, sentences


def fixed_pieces(template: str) -> list[str]:
    """Its whole sentences, and the first words of the others."""
    found = TEMPLATES.parse(template).find_all((nodes.TemplateData, nodes.Const))
    literals = (
        each.data if isinstance(each, nodes.TemplateData) else each.as_const()
        for each in found
        if isinstance(each, nodes.Expr)
    )
    pieces = (piece for each in literals if isinstance(each, str) for piece in sentences(" ".join(each.split())))
    return [each if re.search(r"[.?!]$", each) else opening(each) for each in pieces if each[0].isupper()]
