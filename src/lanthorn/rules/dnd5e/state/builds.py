"""Character and monster builds: the stored choices that a sheet is derived from. A sheet is never stored."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, Self

from lanthorn.rules.dnd5e.vocabulary.records import HeldHomebrew, HeldStatBlock
from lanthorn.rules.terms import DamageType

Score = int  # Inside `Scores` the name `int` means Intelligence.
Method = Literal["standard-array", "point-buy", "rolled", "typed", "final"]
"""How the ability scores were generated. No race or feature adds to `final` ones."""

Pick = Literal[
    "skill", "expertise", "language", "tool", "subclass", "option", "enemy", "terrain", "increase", "feat",
    "cantrip", "spell", "ritual", "arcanum", "mastery", "signature", "forget",
]  # fmt: skip
"""What can be chosen. Each `increase` is one point in one score, and `forget` gives up an earlier spell or option."""


@dataclass(frozen=True, slots=True)
class Scores:
    """Ability scores before any increase."""

    str: Score = 10
    dex: Score = 10
    con: Score = 10
    int: Score = 10
    wis: Score = 10
    cha: Score = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Overrides:
    """What the game master lays over a derived sheet.

    `numbers` is keyed by statistic: `armor_class`, `max_hp`, `speed`, `spell_dc`, `spell_attack`, `initiative`, an
    ability such as `str`, `save:dex`, `skill:stealth` or `passive:perception`.
    """

    numbers: Mapping[str, int] = field(default_factory=dict, hash=False)
    resistances: tuple[DamageType, ...] = ()
    vulnerabilities: tuple[DamageType, ...] = ()
    immunities: tuple[DamageType, ...] = ()


@dataclass(frozen=True, slots=True)
class Level:
    """What was chosen at one level. A key is a `Pick`, with its source after a colon: `skill:half-elf`.

    `hit_die` is the face rolled for hit points, or None for the fixed value.
    """

    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    hit_die: int | None = None


@dataclass(frozen=True, slots=True)
class Gear:
    """A line of the inventory. A magic kind of weapon or armour is written as in `weapon-1:longsword`."""

    item: str
    quantity: int = 1
    equipped: bool = False
    attuned: bool = False


@dataclass(frozen=True, kw_only=True)
class CharacterBuild:
    """A character: all that they chose, own and have earned."""

    kind: Literal["character"] = "character"
    class_id: str
    race_id: str = "human"
    background_id: str | None = None
    method: Method = "typed"
    scores: Scores = Scores()
    levels: tuple[Level, ...] = (Level(),)
    gear: tuple[Gear, ...] = ()
    prepared: tuple[str, ...] = ()
    xp: int = 0
    copper: int = 0
    counts_ammunition: bool = True
    overrides: Overrides = Overrides()
    homebrew: HeldHomebrew | None = field(default=None, hash=False)

    @classmethod
    def freehand(
        cls,
        class_id: str,
        *,
        level: int = 1,
        race_id: str = "human",
        scores: Scores | None = None,
        equipment: Iterable[str] = (),
        overrides: Overrides | None = None,
        **picks: Iterable[str],
    ) -> Self:
        """Make a build for a test scenario: final scores, everything worn and prepared, and no choice owed."""
        chosen = {kind: tuple(ids) for kind, ids in picks.items()}
        return cls(
            class_id=class_id,
            race_id=race_id,
            method="final",
            scores=scores or Scores(),
            levels=tuple(Level({} if earlier else chosen) for earlier in range(level)),
            gear=tuple(Gear(item, count, equipped=True, attuned=True) for item, count in Counter(equipment).items()),
            prepared=chosen.get("spell", ()),
            counts_ammunition=False,
            overrides=overrides or Overrides(),
        )

    @property
    def level(self) -> int:
        """The character's level."""
        return len(self.levels)

    @cached_property
    def _standing(self) -> Mapping[str, list[tuple[str, str]]]:
        standing: dict[str, list[tuple[str, str]]] = {}
        for level in self.levels:
            keyed = [(*key.partition(":")[::2], ids) for key, ids in level.picks.items()]
            if forgotten := {each for kind, _, ids in keyed if kind == "forget" for each in ids}:
                for kind in standing.keys() & {"spell", "option"}:
                    standing[kind] = [pick for pick in standing[kind] if pick[0] not in forgotten]
            for kind, source, ids in keyed:
                standing.setdefault(kind, []).extend((each, source) for each in ids)
        return standing

    def picks(self, kind: Pick) -> Iterator[tuple[str, str]]:
        """Each pick of a kind that still stands, with the source in its key, in the order chosen."""
        return iter(self._standing.get(kind, ()))

    def picked(self, kind: Pick) -> list[str]:
        """Return the ids of the picks of one kind, without their sources."""
        return [each for each, _ in self.picks(kind)]


@dataclass(frozen=True, slots=True, kw_only=True)
class MonsterBuild:
    """An SRD monster at its average hit points, or with `block` a game master's own.

    One that is `on_paper` is a player's character, of whose sheet the engine knows only a few numbers.
    """

    kind: Literal["monster"] = "monster"
    monster_id: str
    block: HeldStatBlock | None = field(default=None, hash=False)
    on_paper: bool = False
    overrides: Overrides = Overrides()


Build = CharacterBuild | MonsterBuild
