"""A reading is one thing that a clause may mean. The modules named `*_readings` and their like make them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal, NamedTuple

from lanthorn.campaign.adventure.format import Choice, Exit
from lanthorn.commands.offers import Offer
from lanthorn.dm.guided.parsed_input import InputClause
from lanthorn.dm.guided.phrases import Phrases
from lanthorn.dm.guided.targets import find_creatures, find_items, noun_of
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.hidden_creatures import decider
from lanthorn.rules.srd import SRD

Role = Literal[
    "action", "attempt", "topic", "reply", "answer", "lore", "look", "rule", "remark", "gesture", "chatter", "none"
]
DOING: tuple[Role, ...] = ("action", "attempt", "topic")
"""An offered action, an improvised one, and an NPC's topic. A reading of any other role only replies."""
_LOOSE_NOUNS = ("weapon", "armor", "fire", "water", "clothes", "kit", "tools", "pack", "symbol", "horn")


class ReadingPlan(NamedTuple):
    """What a reading comes to. One offer with no remark can be done at once. Anything else is put to the player."""

    offers: Sequence[Offer] = ()
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Reading:
    """One thing that a clause may mean. `plan` works out the details, and is called only for the likeliest."""

    key: str
    role: Role
    phrases: Phrases
    plan: Callable[[], ReadingPlan]
    signs: Mapping[str, float] = field(default_factory=dict)
    """Evidence besides its phrases, such as that it has a button, or that the clause has a spell's whole name."""
    person_id: str | None = None

    @classmethod
    def of_plan(cls, key: str, plan: ReadingPlan, *, is_certain: bool = True) -> "Reading":
        """Make the reading of an action that was recognised by its exact words, and so has no phrases."""
        return cls(key, "action", Phrases(), lambda: plan, {"certain": is_certain})


class ClauseContext:
    """A clause, with the game as the player knows it, and the chance of each purpose that its line may have."""

    def __init__(self, turn: Turn, clause: InputClause, offers: list[Offer], purposes: dict[str, float]) -> None:
        self.turn, self.clause, self.offers, self.purposes = turn, clause, offers, purposes
        self.state, self.table = turn.draft.state, turn.draft.known_table
        self.people = self.state.people_here
        deciding = decider(self.table)
        self.can_fight = bool(self.find_offers("end-turn"))
        is_theirs = deciding and (self.can_fight or deciding.side == "party")
        self.hero_id = deciding.id if deciding and is_theirs else turn.actor
        self.listener_id = clause.person_id or next(iter(self.people), None)

    @property
    def hero(self) -> Creature:
        """Whoever acts, who must be in play."""
        return self.table.creatures[self.hero_id or ""]

    @cached_property
    def gear(self) -> dict[str, str]:
        """The name of each item that the hero carries, by its id."""
        return {held.item.id: held.item.name for held in self.hero.sheet.base.gear if held.quantity}

    @cached_property
    def foes(self) -> list[Creature]:
        """The hero's foes in the fight, the nearest first."""
        is_fighting = self.table.encounter and self.hero_id in self.table.fight.order
        return sorted(self.table.foes_of(self.hero), key=partial(distance, self.hero)) if is_fighting else []

    @cached_property
    def named_foes(self) -> list[Creature]:
        """The foes that the clause describes."""
        return find_creatures(self.clause.text, self.hero, self.foes, self.state) if self.foes else []

    @cached_property
    def meant_foes(self) -> list[Creature]:
        """Those foes, or else the ones that the rest of the line describes, or else the only one in melee."""
        adjacent = [foe for foe in self.foes if distance(self.hero, foe) <= FEET]
        in_the_line = find_creatures(self.clause.line, self.hero, self.foes, self.state)
        return self.named_foes or in_the_line or (adjacent if len(adjacent) == 1 else [])

    def find_offers(self, *beginnings: str) -> list[Offer]:
        """Give the offers whose ids begin in one of these ways."""
        return [offer for offer in self.offers if offer.id.startswith(beginnings)]

    def find_openers(self, shut: Exit | Choice) -> list[Offer]:
        """Give the buttons that would meet a need of an exit or a choice that is shut."""
        needs, buttons = {*shut.requires, *shut.any_of}, (it for it in self.offers if it.listed)
        return [it for it in buttons if it.choice and needs & {it.choice.id, *it.choice.outcome.marks}]

    @cached_property
    def item_lacked(self) -> str | None:
        """A piece of equipment that the clause takes for granted, and that the hero does not have."""
        equipment = {"potion", "bow", *(noun_of(item.name) for item in SRD.equipment.values())}.difference(_LOOSE_NOUNS)
        claimed = re.findall(r"\b(?:my|(?:use|using|with|light|drink) an?) (\w+)", self.clause.text)
        return next((word for word in claimed if word in equipment and not find_items(word, self.gear)), None)
