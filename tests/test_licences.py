"""docs/licences.md keeps up with the dependencies and models."""

import re
from importlib.metadata import distributions
from pathlib import Path

from packaging.utils import canonicalize_name

CHECKOUT = Path(__file__).parents[1]
PAGE = (CHECKOUT / "docs/licences.md").read_text()
PERMISSIVE = r"\b(MIT|0?BSD|Apache|ISC|PSFL?|Python Software Foundation)\b"
COPYLEFT = r"GPL|\bMPL|General Public|Mozilla"


def stated_licence(metadata):
    classifiers = [each for each in metadata.get_all("Classifier", []) if each.startswith("License")]
    return metadata.get("License-Expression") or " ".join(classifiers) or metadata.get("License", "")


def test_every_dependency_is_permissive_or_on_the_page():
    pinned = set(re.findall(r"^[\w-]+", (CHECKOUT / "requirements/run.txt").read_text(), re.MULTILINE))
    licences = {canonicalize_name(each.name): stated_licence(each.metadata) for each in distributions()}
    with_duties = {
        name
        for name in pinned & licences.keys()
        if re.search(COPYLEFT, licences[name]) or not re.search(PERMISSIVE, licences[name])
    }
    listed = PAGE.partition("## Copyleft Python packages")[2].partition("The metadata of the others")[0]
    assert with_duties == set(re.findall(r"`([\w-]+)`", listed))


def test_every_model_is_on_the_page():
    pins = "".join(path.read_text() for path in (CHECKOUT / "models").glob("*.toml"))
    names = re.findall(r'^(?:repo|package) = "(.+)"', pins, re.MULTILINE)
    assert names
    assert [name for name in names if f"`{name}`" not in PAGE] == []
