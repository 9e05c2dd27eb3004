"""The schema of an adventure file: places, people, choices, fights, secrets, clocks and endings."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lanthorn.campaign.adventure.outcomes import ChoiceRoll, Delta, Gated, Marks, Outcome, Passage, Sentence
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.battlefield import Battlefield, Light
from lanthorn.rules.dnd5e.state.builds import CharacterBuild, MonsterBuild
from lanthorn.rules.dnd5e.terrain.battlefields import fit_battlefield
from lanthorn.rules.dnd5e.terrain.keywords import Terrain
from lanthorn.rules.dnd5e.vocabulary.terms import Id
from lanthorn.schema import Count, StrictModel, Title

Words = tuple[Annotated[Title, Field(coerce_numbers_to_str=True)], ...]
Attitude = Literal["hostile", "wary", "neutral", "friendly"]
Occasion = Literal["travel", "delay", "short_rest", "long_rest"]
_Side = Annotated[int, Field(ge=3, le=40)]
_MINUTES_IN_A_YEAR = 365 * 24 * 60

ATTITUDES: tuple[Attitude, ...] = ("hostile", "wary", "neutral", "friendly")


class Choice(Gated):
    """A thing to do or ask, once. With a `roll`, `failure` is the other outcome."""

    id: Id
    label: Title
    words: Words = ()
    """Other words that a player might type for it."""
    hidden: bool = False
    """A hidden choice has no button, and rewards a player who thinks of it."""
    costs: Count = 0
    """The price in copper. The choice is offered only to a hero who can pay."""
    roll: ChoiceRoll | None = None
    solved_by: tuple[Id, ...] = ()
    """Spells and items that bring the outcome with no roll."""
    outcome: Outcome
    failure: Outcome | None = None

    @property
    def is_question(self) -> bool:
        """Whether it only asks something, so that it is harmless to take for a typed question, or to ask again."""
        return self.label.startswith("Ask ") and self.roll is None and not self.costs

    @model_validator(mode="after")
    def _roll_and_failure_come_together(self) -> Self:
        if (self.roll is None) != (self.failure is None):
            raise ValueError(f"the choice {self.id!r} needs both `roll` and `failure`, or neither")
        if self.roll and not (self.roll.skill or self.roll.ability):
            raise ValueError(f"the roll of {self.id!r} needs a `skill` or an `ability`")
        return self


class CannedAnswer(Gated):
    """What is read out when a player types something like one of `asks`. It changes nothing."""

    asks: Words = Field(min_length=1, max_length=12)
    text: Sentence


class Whereabouts(Gated):
    """Where someone is to be found."""

    place: Id


def _as_whereabouts(given: Any) -> Any:
    listed = given if isinstance(given, list | tuple) else [given]
    return [{"place": it} if isinstance(it, str) else it for it in listed]


class CompanionClass(StrictModel):
    """The class and race of a person who can join the party. They are built at the party's level."""

    class_id: Id
    race_id: Id | None = None


class Person(StrictModel):
    """Someone to talk to. A narrator is told everything here but `confides` and the topics, so keep secrets out."""

    name: Title
    pronoun: Literal["she", "he", "they"]
    summary: Sentence
    """What anyone can see."""
    manner: Sentence
    """How they speak."""
    wants: Sentence
    knows: tuple[Sentence, ...] = ()
    """What they tell anyone who asks, in their own words."""
    answers: tuple[CannedAnswer, ...] = ()
    """How they reply to small talk and to common questions."""
    shrug: Sentence
    """What they say when they have no answer."""
    attitude: Attitude = "neutral"
    confides: Outcome | None = None
    """What they give up once they are won over or cowed."""
    at: Annotated[tuple[Whereabouts, ...], BeforeValidator(_as_whereabouts)]
    """Where to find them: the first of these places whose gate is open."""
    topics: tuple[Choice, ...] = ()
    companion: CompanionClass | None = None
    recurs: bool = True
    """Whether they may turn up again in an expedition, once the adventure is over."""

    def place(self, marks: Collection[str]) -> str | None:
        """Return the id of the place where the person is now."""
        return next((where.place for where in self.at if where.is_open(marks)), None)


class Exit(Gated):
    """A way to another place."""

    to: Id
    label: Title
    words: Words = ()
    minutes: int = Field(default=10, ge=0, le=_MINUTES_IN_A_YEAR)
    """How long the way takes, in game time."""


class Foe(StrictModel):
    """An SRD monster with a name and a starting square. `hp` replaces its average hit points."""

    id: Id
    name: Title
    words: Words = ()
    """Other words by which a player might describe it."""
    monster: Id
    hp: int | None = Field(default=None, ge=1, le=100_000)
    at: Square
    from_levels: int = Field(default=1, ge=1)
    """The foe appears only if the party's levels add up to at least this."""


class AdventureFight(Gated):
    """A fight that starts, once, as soon as its gate is open while the party is at its place."""

    id: Id
    opening: Passage
    size: tuple[_Side, _Side]
    light: Light = "bright"
    walls: tuple[Square, ...] = ()
    difficult: tuple[Square, ...] = ()
    low_obstacles: tuple[Square, ...] = ()
    """Half cover."""
    high_obstacles: tuple[Square, ...] = ()
    """Three-quarters cover."""
    terrain: Terrain | None = None
    """The kind of place. If no wall, obstacle or difficult square is drawn, ground of this kind is generated."""
    party_at: tuple[Square, ...] = Field(min_length=1)
    foes: tuple[Foe, ...] = Field(min_length=1, max_length=20)
    surprised: Literal["party", "foes"] | None = None
    spares: bool = False
    """The foes leave the fallen alive, unless the campaign's difficulty is `hard`."""
    victory: Outcome
    defeat: Outcome
    escape: Outcome | None = None
    """The outcome for a party that ran away. Without one they get `defeat`."""

    @property
    def ground(self) -> Battlefield:
        """The battlefield as it is drawn, or else as its terrain is generated, which is the same every time."""
        if self.terrain and not (self.walls or self.difficult or self.low_obstacles or self.high_obstacles):
            foes = [(foe.at, sheet_of(MonsterBuild(monster_id=foe.monster)).span) for foe in self.foes]
            dice = SeededDice(self.id.encode())
            return fit_battlefield(self.terrain, dice, self.size, self.party_at, foes, self.light)
        return Battlefield(
            size=self.size,
            light=self.light,
            walls=self.walls,
            difficult=self.difficult,
            low_obstacles=self.low_obstacles,
            high_obstacles=self.high_obstacles,
        )


class Shop(Gated):
    """A shop's stock, each item with a price in copper or None for the list price. It buys at half price."""

    sells: Mapping[Id, Count | None] = Field(min_length=1)


class Place(StrictModel):
    """A scene. `arrival` is read on the first visit, and `summary` on later ones."""

    name: Title
    summary: Sentence
    arrival: Outcome
    features: Mapping[Title, Sentence] = {}
    """What a closer look shows, by the words for each thing."""
    answers: tuple[CannedAnswer, ...] = ()
    """What the DM says to questions about this place."""
    hides: Outcome | None = None
    """What a search turns up when the adventure has no choice written for it."""
    choices: tuple[Choice, ...] = ()
    exits: tuple[Exit, ...] = ()
    fights: tuple[AdventureFight, ...] = ()
    shop: Shop | None = None
    rests: tuple[Literal["short", "long"], ...] = ("short", "long")
    """The rests that are offered here."""


class Secret(Gated):
    """Something true that no narrator is told until it is revealed. Its id and its cue must give nothing away."""

    text: Passage
    cue: Title | None = None
    """The question that it answers. Without one, the secret is for a human game master alone."""
    places: tuple[Id, ...] = ()
    """Where it can come out. The default is anywhere."""
    clues: Marks = ()
    at_least: int = Field(default=1, ge=1)
    """How many of the clues are needed to prove the secret."""
    outcome: Outcome = Outcome()

    def is_at_hand(self, marks: Collection[str], place_id: str | None) -> bool:
        """Whether the question that it answers can come up in this place."""
        return self.cue is not None and self.is_open(marks) and (not self.places or place_id in self.places)

    def is_proven(self, marks: Collection[str]) -> bool:
        """Whether enough of its clues have been found."""
        return not self.clues or sum(clue in marks for clue in self.clues) >= self.at_least


class Clock(Gated):
    """A progress clock. It ticks only while its gate is open, and players do not see a `secret` one."""

    name: Title
    segments: int = Field(ge=1, le=40)
    secret: bool = False
    ticks_on: Mapping[Occasion, Delta] = {}
    signs: Mapping[int, Sentence] = {}
    """What is read out when it reaches or passes a segment."""
    when_full: Outcome


class Ending(Gated):
    """One way for the adventure to end. The first ending whose gate opens is the one that happens."""

    title: Title
    outcome: Outcome


class PregenHero(StrictModel):
    """A ready-made character. `introduction` opens the story when they are the one who plays it."""

    id: Id
    name: Title
    introduction: Passage = ""
    build: CharacterBuild


class Adventure(StrictModel):
    """A whole adventure."""

    format: Literal[1] = 1
    title: Title
    description: Passage
    level: int = Field(default=1, ge=1, le=20)
    """The level that it is written for."""
    hero: PregenHero | None = None
    start: Id
    start_hour: int | None = Field(default=None, ge=0, le=23)
    """The hour of the day at which it opens, if its prose needs one."""
    places: Mapping[Id, Place] = Field(min_length=1, max_length=200)
    people: Mapping[Id, Person] = {}
    answers: tuple[CannedAnswer, ...] = ()
    """What the DM says, anywhere, to questions about such things as the weather and the hero's past."""
    clues: Mapping[Id, Sentence] = {}
    secrets: Mapping[Id, Secret] = {}
    clocks: Mapping[Id, Clock] = {}
    endings: Mapping[Id, Ending] = Field(min_length=1)

    def ending_in(self, marks: Collection[str]) -> Ending | None:
        """Return the ending that was reached, or None if the adventure is not over."""
        return next((ending for ending_id, ending in self.endings.items() if ending_id in marks), None)

    def due_ending(self, marks: Collection[str]) -> str | None:
        """Return the id of the ending that should happen now, if any."""
        opened = (ending_id for ending_id, ending in self.endings.items() if ending.is_open(marks))
        return None if self.ending_in(marks) else next(opened, None)

    def due_fight(self, marks: Collection[str], place_id: str) -> AdventureFight | None:
        """Return the fight that should start now, or is under way, at a place."""
        fights = () if self.ending_in(marks) else self.places[place_id].fights
        return next((it for it in fights if it.id not in marks and it.is_open(marks)), None)

    def people_at(self, marks: Collection[str], place_id: str | None, party: Collection[str]) -> dict[str, Person]:
        """Return the people who are at a place, followed by any who travel with the party."""
        is_over = self.ending_in(marks) is not None
        locals_ = {
            key: person
            for key, person in self.people.items()
            if key not in party and place_id and person.place(marks) == place_id and (person.recurs or not is_over)
        }
        return locals_ | {key: person for key, person in self.people.items() if key in party}


def confided_mark(person_id: str) -> str:
    """Return the mark that is set once a person's `confides` outcome has happened."""
    return f"{person_id}:confided"


def searched_mark(place_id: str) -> str:
    """Return the mark that is set once a place's `hides` outcome has happened."""
    return f"{place_id}:searched"
