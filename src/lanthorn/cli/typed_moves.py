"""Reading a move that is typed as words, such as `cast magic-missile slot=2 targets=snag,grub`."""

import re
import shlex
from typing import Any

from lanthorn.errors import InvalidError

# What the words with no `=` stand for, in order.
_POSITIONAL = {
    "attack": ("attack", "target"),
    "multiattack": ("targets",),
    "cast": ("spell", "targets"),
    "use": ("feature", "targets"),
    "move": ("to",),
    "stand": (),
    "end_turn": (),
    "check": ("skill", "dc"),
    "death_save": (),
    "damage": ("target", "amount", "type"),
    "heal": ("target", "amount"),
    "condition": ("target", "condition"),
    "correct": ("target",),
    "wait": ("rounds",),
    "end_encounter": ("winner",),
}
_HAVE_NO_ACTOR = ("damage", "heal", "condition", "correct", "wait", "end_encounter")
_LISTS = ("targets", "using", "at", "to", "end", "advantage", "disadvantage", "against")
_DEFAULTS: dict[str, dict[str, Any]] = {"condition": {"present": True}, "end_encounter": {"winner": None}}


def read_move(text: str, actor: str | None) -> dict[str, Any]:
    """Parse words into a move's JSON, unchecked. An unknown first word is a feature or action to use."""
    kind, *words = split_words(text) or ["help!"]
    if (kind := kind.casefold()).replace("-", "_") in _POSITIONAL:
        kind = kind.replace("-", "_")
    elif re.fullmatch("[a-z0-9:-]+", kind):
        kind, words = "use", [kind, *words]
    else:
        raise InvalidError(f"/do takes one of {', '.join(_POSITIONAL)}, or an action such as hide.")
    bare = [word for word in words if "=" not in word]
    if len(bare) > len(_POSITIONAL[kind]):
        takes = " and ".join(_POSITIONAL[kind]) or "nothing"
        raise InvalidError(f"{kind} takes {takes} by position, and the rest as key=value.")
    given = dict(zip(_POSITIONAL[kind], bare, strict=False)) | dict(word.split("=", 1) for word in words if "=" in word)
    usual = _DEFAULTS.get(kind, {}) | ({} if kind in _HAVE_NO_ACTOR else {"actor": actor})
    return {"do": kind, **usual, **{key: value.split(",") if key in _LISTS else value for key, value in given.items()}}


def split_words(text: str) -> list[str]:
    """Split at spaces, except inside quotes."""
    try:
        return shlex.split(text)
    except ValueError as error:
        raise InvalidError("A quote is not closed.") from error
