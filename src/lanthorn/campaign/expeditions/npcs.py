"""Chooses an expedition's NPCs from the people that the party already knows, and from strangers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from lanthorn.campaign.expeditions.random_tables import load_tables
from lanthorn.campaign.state import State
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.story import Entry
from lanthorn.rules.dice import Dice, shuffled
from lanthorn.rules.srd.prose import kebab

_FIT_FOR_AN_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,60}")


class Promise(NamedTuple):
    """A promise that the party has not kept yet: its memory's id and text, and whom it was made to."""

    id: str
    text: str
    npc_id: str | None


@dataclass(frozen=True, slots=True)
class ExpeditionParty:
    """The party that an expedition is made for: its level, size, acquaintances and open promises."""

    level: int
    size: int
    acquaintances: Sequence[Entry] = ()
    promises: Sequence[Promise] = ()


class CastMember(NamedTuple):
    """An NPC in an expedition: their id and their own fields, to which the plot adds the rest."""

    id: str
    person: dict[str, Any]
    is_known: bool

    @property
    def name(self) -> str:
        """The NPC's name."""
        return str(self.person["name"])


def acquaintances_in(state: State) -> list[Entry]:
    """The NPCs who could turn up again: not secret, gone, hostile or in the party."""
    return [
        npc
        for npc in state.entries("npcs")
        if npc.get("name", "").strip()
        and not (npc.get("secret") or npc.get("status") or npc.get("attitude") == "hostile")
        and _FIT_FOR_AN_ID.fullmatch(npc["npc_id"])
        and npc["npc_id"] not in state.game.table.creatures
    ]


def choose_cast(company: ExpeditionParty, dice: Dice) -> tuple[CastMember, CastMember, Promise | None]:
    """Choose a patron, someone lost at the site, and a promise to keep. Whoever is owed it is the patron."""
    promise = next(iter(company.promises), None)
    known = [_known(npc) for npc in shuffled(company.acquaintances, dice)]
    known.sort(key=lambda part: promise is None or part.id != promise.npc_id)
    met = {part.id for part in known}
    strangers = [it for it in shuffled(load_tables().strangers, dice) if kebab(it.name) not in met]
    new = [CastMember(kebab(it.name), it.model_dump(), is_known=False) for it in strangers]
    # An acquaintance sends the party out, and half of the time it is a stranger who is found there.
    patron, *others = [*known, *new]
    return patron, new[-1] if new and dice.draw(range(2)) else others[0], promise


def _known(npc: Entry) -> CastMember:
    person = {
        "name": truncate(npc["name"], 100),
        "pronoun": npc["pronoun"] if npc.get("pronoun") in ("she", "he") else "they",
        "summary": truncate(npc.get("summary", "").strip(), 500) or "Someone you have met before.",
        "manner": truncate(str(npc.get("manner", "")).strip(), 500) or "As you remember.",
    }
    return CastMember(npc["npc_id"], person, is_known=True)
