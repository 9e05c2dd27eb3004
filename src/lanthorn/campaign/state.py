"""A campaign's state, which `fold.py` makes from its events, and its form in a checkpoint."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json
from rpds import HashTrieSet

from lanthorn.campaign.adventure.copies import AdventureCopy
from lanthorn.campaign.adventure.format import ATTITUDES, AdventureFight, Attitude, Person, Place, Shop
from lanthorn.campaign.adventure.outcomes import PartyEdge, Stakes
from lanthorn.campaign.heroes import Dossier
from lanthorn.campaign.play.timeline import KeptChange, LastUndo
from lanthorn.campaign.systems.house_rules import House
from lanthorn.campaign.table_talk import RestRequest
from lanthorn.campaign.world.dm_notes import DmNotes
from lanthorn.campaign.world.game_time import GameTime
from lanthorn.campaign.world.ledger import LedgerEntry, Lore
from lanthorn.campaign.world.npcs import Npcs
from lanthorn.campaign.world.section import StateSection
from lanthorn.campaign.world.story import SECTIONS, Entry, subject_key
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState

Secrets: TypeAlias = "HashTrieSet[str]"
Hidden = Collection[str] | None
"""The subjects kept from a viewer, or None for one who sees everything."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """The part of the state that the engine and the adventure keep. `abandoned` has the spans that rewinds undid."""

    table: EngineState = field(default_factory=EngineState)
    adventure: AdventureCopy | None = None
    adventures_begun: int = 0
    marks: tuple[str, ...] = ()
    bookmark: str | None = None
    """The last of the adventure's places that the party was in."""
    edge: PartyEdge | None = None
    stakes: Stakes | None = None
    opening: str | None = None
    dossiers: Mapping[str, Dossier] = field(default_factory=dict)
    house: House = field(default_factory=House)
    ledger: Mapping[str, LedgerEntry] = field(default_factory=dict)
    lore: Mapping[str, Lore] = field(default_factory=dict)
    dm: DmNotes = field(default_factory=DmNotes)
    npcs: Npcs = field(default_factory=Npcs)
    dice_drawn: int = 0
    abandoned: tuple[tuple[int, int], ...] = ()
    undone_secrets: tuple[str, ...] = ()
    """Subjects that were secret when a rewind unmade them. Their abandoned events are still in the log."""
    undone: tuple[tuple[int, int], ...] = ()
    """Those of the `abandoned` spans that an undo, an edit or a redo took back. A plain rewind took the others."""
    kept: tuple[KeptChange, ...] = ()
    last_undo: LastUndo | None = None
    rest_requests: tuple[RestRequest, ...] = ()
    """The rest requests that wait for the GM's decision."""


@dataclass(frozen=True, slots=True)
class State:
    """Everything that is true at one point of the log. It is immutable, entries included."""

    scene: Entry = field(default_factory=dict)
    sections: Mapping[str, StateSection] = field(default_factory=lambda: {name: StateSection() for name in SECTIONS})
    secrets: Secrets = field(default_factory=HashTrieSet)
    """The subjects that are secret, or were when they were removed."""
    game: Game = field(default_factory=Game)

    def with_game(self, **changes: Any) -> "State":
        """Return the state with some fields of `game` changed."""
        return State(self.scene, self.sections, self.secrets, replace(self.game, **changes))

    def with_house(self, house: House) -> "State":
        """Return the state with other house rules. The engine's state gets those that are now in force."""
        in_force = house.in_force(self.scene.get("scene_id"))
        return self.with_game(house=house, table=self.game.table.replace(house_rules=in_force))

    def with_secrecy(self, subject: str, *, is_secret: bool) -> "State":
        """Return the state with a subject marked as secret or as open."""
        secrets = self.secrets.insert(subject) if is_secret else self.secrets.discard(subject)
        return State(self.scene, self.sections, secrets, self.game)

    def entry(self, section: str, entry_id: str) -> Entry | None:
        """One entry, if it is there."""
        if section == "scene":
            return self.scene if self.scene.get("scene_id") == entry_id else None
        return self.sections[section].get(entry_id)

    def entries(self, section: str) -> list[Entry]:
        """A section's entries, the most recently changed last."""
        return list(self.sections[section].latest_first())[::-1]

    def is_abandoned(self, sequence: int) -> bool:
        """Whether a rewind has undone that event."""
        return any(first <= sequence <= last for first, last in self.game.abandoned)

    def is_rewound(self, sequence: int) -> bool:
        """Whether a rewind to a sequence went back past that event, which unlike an undo keeps nothing made since."""
        return self.is_abandoned(sequence) and not any(first <= sequence <= last for first, last in self.game.undone)

    def position_of(self, sequence: int) -> int | None:
        """Find a change on the live timeline by the sequence that it first began at. An undo may have moved it."""
        places = (sequence, *(it.copy[0] for it in self.game.kept if it.first == sequence))
        return next((place for place in places if not self.is_abandoned(place)), None)

    def is_undone(self, sequence: int) -> bool:
        """Whether that event has been taken back, and no undo has kept its change."""
        kept = (it.copy[0] for it in self.game.kept if it.first <= sequence <= it.last)
        return self.is_abandoned(sequence) and all(map(self.is_abandoned, kept))

    def origin_of(self, sequence: int) -> int:
        """Give the sequence that an event first had, which is another if it belongs to a kept change."""
        copied = (it for it in self.game.kept if it.copy[0] <= sequence <= it.copy[1])
        return next((it.first + sequence - it.copy[0] for it in copied), sequence)

    @property
    def time(self) -> GameTime:
        """The day and the hour in the story."""
        return GameTime.at(self.game.table.clock)

    @property
    def party(self) -> list[Creature]:
        """The player characters, and the allies that they know of."""
        return [it for it in self.game.table.creatures.values() if it.side == "party" and not it.is_hidden]

    @property
    def living(self) -> dict[str, Creature]:
        """Those of the party who have not died, by id."""
        return {hero.id: hero for hero in self.party if hero.status != "dead"}

    @property
    def leader(self) -> Creature | None:
        """The first living hero whom a player plays."""
        return next((hero for hero in self.living.values() if not hero.is_npc), None)

    @property
    def place_id(self) -> str | None:
        """Which of the adventure's places the scene is, if it is one and is not secret."""
        is_there = self.scene.get("scene_id") == self.game.bookmark and not self.scene.get("secret")
        return self.game.bookmark if is_there else None

    @property
    def place(self) -> Place | None:
        """The adventure's place for the present scene."""
        return self.game.adventure.places[self.place_id] if self.game.adventure and self.place_id else None

    @property
    def shop(self) -> Shop | None:
        """The shop here, if it is open."""
        shop = self.place.shop if self.place else None
        return shop if shop and shop.is_open(self.game.marks) else None

    @property
    def due_fight(self) -> AdventureFight | None:
        """The adventure's fight that is on here, or is about to be."""
        adventure = self.game.adventure
        return adventure.due_fight(self.game.marks, self.place_id) if adventure and self.place_id else None

    @property
    def traces(self) -> list[str]:
        """The visible traces that the party's actions have left at this location."""
        left = (self.entry("locations", self.location_id or "") or {}).get("traces")
        return [str(trace) for trace in left] if isinstance(left, list) else []

    @property
    def location_id(self) -> str | None:
        """Where the present scene is, if it says so and is not secret."""
        given = self.scene.get("location_id")
        return given if isinstance(given, str) and not self.scene.get("secret") else None

    @property
    def people_here(self) -> dict[str, Person]:
        """The adventure's people who are alive, in the present scene, and not secret."""
        if self.game.adventure is None:
            return {}
        party = {hero.id: hero.is_npc and hero.status != "dead" for hero in self.party}
        here = self.game.adventure.people_at(self.game.marks, self.place_id, party).items()
        dead = {key for key, creature in self.game.npcs.creatures.items() if creature.status == "dead"}
        alive = ((key, it) for key, it in here if party.get(key, True) and key not in dead)
        return {key: it for key, it in alive if subject_key("npcs", key) not in self.secrets}

    @property
    def npcs_here(self) -> list[str]:
        """The ids of the NPCs in the present scene: the adventure's, the DM's own, and those who travel along."""
        npcs, here = self.game.npcs, self.scene.get("scene_id", "")
        placed = (npc_id for npc_id, scene_id in npcs.scenes.items() if scene_id == here)
        return list(dict.fromkeys((*self.people_here, *placed, *npcs.with_party)))

    def will_fight(self, npc_id: str) -> bool:
        """Whether an ally takes part in the party's fights, as all do whose entry does not say otherwise."""
        return (self.entry("npcs", npc_id) or {}).get("fights") is not False

    def attitude_of(self, npc_id: str) -> Attitude:
        """How someone feels about the party."""
        person = self.game.adventure.people.get(npc_id) if self.game.adventure else None
        noted = (self.entry("npcs", npc_id) or {}).get("attitude")
        return next((it for it in ATTITUDES if it == noted), person.attitude if person else "neutral")


_GAME = TypeAdapter(Game)


def dump_state(state: State) -> bytes:
    """The state as a checkpoint: a line of JSON, and then a line for each section that it lists."""
    game = _GAME.dump_python(state.game, mode="json")
    head = to_json({"scene": state.scene, "sections": SECTIONS, "secrets": list(state.secrets), "game": game})
    return b"\n".join([head, *(state.sections[name].dump().encode() for name in SECTIONS)])


def load_state(checkpoint: bytes) -> State:
    """The state in a checkpoint."""
    first, *lines = checkpoint.decode().split("\n")
    head = from_json(first)
    dumps = dict(zip(head["sections"], lines, strict=True))
    sections = {name: StateSection.load(dumps[name]) for name in SECTIONS}
    return State(head["scene"], sections, HashTrieSet(head["secrets"]), _GAME.validate_python(head["game"]))
