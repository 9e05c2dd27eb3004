"""The encounter generator: picks monsters for a difficulty and a theme, by an XP budget."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictInt

from lanthorn.campaign.expeditions import ExpeditionParty
from lanthorn.campaign.expeditions.fights import fight_budget
from lanthorn.commands.combat.encounters import Monsters, NewEncounter
from lanthorn.errors import IllegalError
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.records import Monster
from lanthorn.schema import Title
from lanthorn.text import content_stems
from lanthorn.workbench.generator import Generator, GeneratorContext, GeneratorInput
from lanthorn.workbench.random_tables import load_word_tables

Difficulty = Literal["easy", "medium", "hard", "deadly"]

_SHARES: dict[Difficulty, float] = {"easy": 0.5, "medium": 0.9, "hard": 1.4, "deadly": 2.1}
_MOST_OF_A_KIND = 8
_HARMLESS = 10
_NEAR_ENOUGH = 0.25
# Words for places and bands, which the SRD does not file its monsters under.
_THEMES = {
    "forest wood woods wild": "wolf bear boar spider owlbear dryad ettercap treant green centaur satyr",
    "swamp marsh bog river": "lizardfolk crocodile frog toad hag wisp shambling black hydra snake",
    "cave underground mine dungeon": "goblin kobold grimlock grick ooze bat duergar drow roper xorn",
    "sewer": "rat wererat ooze otyugh crocodile",
    "desert": "scorpion jackal hyena gnoll mummy lamia blue dust vulture",
    "mountain hill hills snow ice arctic": "ogre orc giant harpy griffon manticore winter polar white mammoth roc",
    "city town urban road bandits outlaws": "bandit thug spy guard scout veteran assassin knight gladiator mastiff",
    "cult": "cultist cult acolyte priest imp quasit dretch",
    "crypt tomb grave graveyard haunted": "undead",
    "hell demon demons devils": "fiend",
    "animal animals": "beast",
    "fire volcano": "fire magma magmin azer salamander hell red efreeti",
}


class EncounterBrief(GeneratorInput):
    """What sort of fight."""

    difficulty: Difficulty = "medium"
    theme: Title | None = None
    """A monster, a type or a place, such as `goblins`, `undead` or `swamp`."""
    party_level: Annotated[StrictInt, Field(ge=1, le=20)] | None = None
    party_size: Annotated[StrictInt, Field(ge=1, le=12)] | None = None
    """The defaults are the party's own, or four heroes."""


class GeneratedEncounter(BaseModel, frozen=True):
    """`encounter` can be given as it is to `balance_encounter`, or started."""

    name: str
    flavor: str
    xp: int
    encounter: NewEncounter


def make(bench: GeneratorContext, brief: EncounterBrief) -> GeneratedEncounter:
    """Generate an encounter with one kind of monster, or a leader with followers."""
    if not bench.draft.is_fifth_edition:
        raise IllegalError(f"Encounters are made of 5e monsters, and this campaign plays {bench.draft.system.name}.")
    size = brief.party_size or len(bench.draft.state.living) or 4
    company = ExpeditionParty(brief.party_level or bench.party_level, size)
    worth, pool = fight_budget(company) * _SHARES[brief.difficulty], _monsters_for(bench, brief.theme)
    bands = [[(monster, count)] for monster in pool for count in range(1, _MOST_OF_A_KIND + 1)]
    leader = bench.pick([it for it in pool if worth / 4 <= it.xp <= worth * 0.7] or pool)
    bands += [
        [(leader, 1), (it, count)]
        for it in pool
        if it.xp < leader.xp and (brief.theme or it.type == leader.type)
        for count in range(1, 6)
    ]
    misses = [abs(_threat(band, company.size) / worth - 1) for band in bands]
    allowed = max(_NEAR_ENOUGH, min(misses))
    band = bench.pick([band for band, miss in zip(bands, misses, strict=True) if miss <= allowed])
    if min(misses) > _NEAR_ENOUGH:
        bench.notices.append("Nothing of that theme fits that difficulty, so this is the nearest.")
    doings = load_word_tables().doings if sum(count for _, count in band) > 1 else load_word_tables().doings_alone
    return GeneratedEncounter(
        name=f"{band[0][0].name} at {bench.pick(load_word_tables().grounds)}",
        flavor=f"{bench.pick(doings)} {bench.pick(load_word_tables().weathers)}",
        xp=sum(monster.xp * count for monster, count in band),
        encounter=NewEncounter(monsters=tuple(Monsters(monster=monster.id, count=count) for monster, count in band)),
    )


def _threat(band: list[tuple[Monster, int]], heroes: int) -> float:
    """Return a group's adjusted XP. Each monster beyond the party's number adds to it, since it has a turn too."""
    outnumbering = max(0, sum(count for _, count in band) - heroes)
    return sum(monster.xp * count for monster, count in band) * (1 + 0.5 * outnumbering / heroes)


def _monsters_for(bench: GeneratorContext, theme: str | None) -> list[Monster]:
    """Return the monsters that fit a theme, of those that can fight on dry land."""
    able = [it for it in SRD.monsters.values() if it.xp > _HARMLESS and (it.speeds.get("walk") or it.speeds.get("fly"))]
    said = set(content_stems(theme or ""))
    wanted = said.union(*(content_stems(kinds) for words, kinds in _THEMES.items() if said & set(content_stems(words))))
    fitting = [it for it in able if wanted & set(content_stems(f"{it.name} {it.type}"))]
    if theme and not fitting:
        bench.notices.append("That theme is unfamiliar, so any monster was allowed.")
    return fitting or able


GENERATOR = Generator(
    description="Pick 5e monsters for a difficulty and a theme. balance_encounter then gives the real odds.",
    brief=EncounterBrief,
    output=GeneratedEncounter,
    make=make,
    names=lambda made: (made.name, made.flavor),
)
