"""Parses and validates an adventure, reporting its broken references, dead ends and unreachable content."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import cycle, islice, product

from lanthorn.campaign.adventure.dead_ends import Playthrough
from lanthorn.campaign.adventure.format import Adventure, AdventureFight, Choice
from lanthorn.campaign.adventure.references import broken_references, walk_models
from lanthorn.documents import read_bundled_yaml
from lanthorn.errors import InvalidError
from lanthorn.rules.dice import SeededDice
from lanthorn.schema import validate_as

WALKS = 120

_LUCK = (0, 100, 30, 70, 50)
_STEPS_SHOWN = 6
_FAULTS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Findings:
    """An adventure with `faults` cannot be played. `warnings` are for its author to weigh."""

    faults: list[str]
    warnings: list[str]


@cache
def bundled_adventure() -> Adventure:
    """Return the adventure that ships with Lanthorn. Its opening is the demo."""
    text = files(__package__).joinpath("sallow-reach.yaml").read_text("utf-8")
    return validate_as(Adventure, read_bundled_yaml(text))


def parse_adventure(document: object) -> Adventure:
    """Parse an adventure from a document. It may still have broken references and dead ends."""
    if not isinstance(document, dict):
        raise InvalidError("This is no adventure, which is a YAML or JSON mapping with a title, places and endings.")
    if isinstance(version := document.get("format"), int) and version > 1:
        raise InvalidError(f"This adventure is in format {version}, from a newer Lanthorn. Upgrade to play it.")
    return validate_as(Adventure, document)


def require_playable(document: object) -> Adventure:
    """Parse an adventure from a document, and refuse one that cannot be played to an end."""
    if faults := check_adventure(adventure := parse_adventure(document)).faults:
        more = f" There are {len(faults) - _FAULTS_SHOWN} more faults." if len(faults) > _FAULTS_SHOWN else ""
        raise InvalidError(" ".join(faults[:_FAULTS_SHOWN]) + more)
    return adventure


def check_adventure(adventure: Adventure, walks: int = WALKS) -> Findings:
    """Look for broken references and, where there are none, for dead ends and for what no player would meet."""
    if faults := broken_references(adventure):
        return Findings(faults, [])
    stuck: dict[str, Playthrough] = {}
    seen: set[str] = set()
    for number, (luck, is_thorough) in enumerate(islice(cycle(product(_LUCK, (False, True))), walks)):
        walk = Playthrough(adventure, SeededDice(str(number).encode()), luck, is_thorough, seen)
        if not walk.reaches_an_ending() and len(walk.marks) <= len(stuck.get(walk.place_id, walk).marks):
            stuck[walk.place_id] = walk
        seen.update(walk.marks)
    return Findings([_dead_end(walk) for walk in stuck.values()], list(_warnings(adventure, seen, walks)))


def _dead_end(walk: Playthrough) -> str:
    steps = ", ".join(list(walk.marks)[-_STEPS_SHOWN:])
    return f"Dead end at {walk.place_id!r}: no ending can be reached after {steps}."


def _warnings(adventure: Adventure, seen: set[str], walks: int) -> Iterator[str]:
    things = {
        "place": adventure.places,
        "choice or fight": [part.id for _, part in walk_models(adventure) if isinstance(part, Choice | AdventureFight)],
        "clue": adventure.clues,
        "secret": [key for key, secret in adventure.secrets.items() if secret.cue],
        "ending": adventure.endings,
    }
    for kind, ids in things.items():
        yield from (f"The {kind} {key!r} came up in none of {walks} play-throughs." for key in ids if key not in seen)
    for key, secret in adventure.secrets.items():
        if secret.clues and len(secret.clues) == secret.at_least:
            yield f"The secret {key!r} needs every one of its clues, so one missed clue hides it for good."
