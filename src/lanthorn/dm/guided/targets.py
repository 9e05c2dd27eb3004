"""Working out which people, creatures, items and amounts a player's words describe."""

import re
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from lanthorn.campaign.adventure.format import Person
from lanthorn.campaign.state import State
from lanthorn.dm.guided.phrases import count_shared, stems_of
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.grid import distance
from lanthorn.text import content_stems, stem, words_in

_NUMBERS = dict(zip(words_in("one two three four five six seven eight nine ten"), range(1, 11), strict=True))
_NUMBERS |= {"couple": 2, "pair": 2, "both": 2, "dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40}
_PRONOUNS = dict.fromkeys(("her", "she", "woman", "lady"), "she") | dict.fromkeys(("him", "his", "he", "man"), "he")
_PEOPLES = re.compile(r"\b(?:dwarf|elf|halfling|gnome|orc|tiefling|dragonborn)\b")
_PARTS = re.compile(r",| and | plus ")
_NOT_THE_ITEM = re.compile(
    r"\w+ (?:guy|man|dude)\b|\b(?:one|guy|man|dude) (?:with|holding|\w+ for) (?:the|a) \w+"
    r"|\b(?:out of|from) (?:my|his|her) \w+"
)
_NOT_OF_THE_FOE = re.compile(
    r"\bmy \w+|\bwounds\b|\bon (?:his|her|their) back\b|^\w+ (?:back|up) ?\d*|\bfirst$"
    r"|^.*?\b(?:back|up|near|next|closer?|\d+ f\w+) (?:away )?(?=from|to)"
)
_SHORTEST_PART = 4
# Other words for an item, by the end of its name.
_ALSO_CALLED = {
    "sword": "sword blade steel", "rapier": "sword blade", "scimitar": "sword blade", "axe": "axe hatchet",
    "javelin": "spear", "staff": "staff stick", "dagger": "knife knives", "strike": "punch kick fist headbutt unarmed",
    "bow": "bow", "mail": "armor armour chainmail", "armor": "armour", "lantern": "lamp",
    "hammer": "hammer", "rope": "hemp", "crowbar": "prybar",
}  # fmt: skip


def find_number(text: str, unit: str) -> int | None:
    """Give the number, in figures or in words, that stands before a unit, which is a pattern such as `feet|ft`."""
    found = re.search(rf"\b(\d{{1,6}}(?!\d)|(?:{'|'.join(_NUMBERS)})\b)[ -]?(?:{unit})(?!\w)", text)
    return (_NUMBERS.get(found[1]) or int(found[1])) if found else None


def find_copper(text: str) -> int:
    """Give the sum of money that the text names, in copper."""
    units = {"gp|gold|crowns?": 100, "sp|silver": 10, "cp|copper": 1}
    return sum((find_number(text, unit) or 0) * worth for unit, worth in units.items())


def find_person(text: str, people: Mapping[str, Person]) -> str | None:
    """Give the id of whoever is here that the text names, calls by their trade or race, or points at with a pronoun."""
    trades = {key: re.split(r",| who | of | with ", it.summary)[0].split()[-1:] for key, it in people.items()}
    called = {key: " ".join((it.name, *trades[key], *_PEOPLES.findall(it.summary))) for key, it in people.items()}
    named = [key for each in content_stems(text) for key in people if count_shared([each], called[key])]
    pronouns = {_PRONOUNS.get(word) for word in words_in(text)}
    fitting = [key for key, person in people.items() if person.pronoun in pronouns]
    return named[0] if named else fitting[0] if len(fitting) == 1 else None


def without_names(text: str, people: Mapping[str, Person]) -> str:
    """Put `them` for each person who is here, so that a name does not make every remark to them look alike."""
    for names in ("|".join(words_in(person.name)) for person in people.values() if words_in(person.name)):
        name = rf"(?:(?:mrs?|mistress|captain) )?\b(?:{names})\b(?: (?:{names})\b)*"
        text = re.sub(name, "them", re.sub(rf"{name}'s", "their", re.sub(rf"^{name}, |, {name}$", "", text)))
    return text


def find_creatures(text: str, hero: Creature, among: Sequence[Creature], state: State) -> list[Creature]:
    """Give those whom the text describes, in the order that it does. Words that fit several pick out nobody."""
    named = {it.id: it for part in _PARTS.split(text) if (it := _best_described(part, hero, among, state))}
    return list(named.values() or (among if re.search(r"\b(?:both|each|everyone|them all|split)\b", text) else ()))


def assign_darts(text: str, count: int, hero: Creature, targets: Sequence[Creature], state: State) -> tuple[str, ...]:
    """Give a target for each dart or ray: as many as the player says, and the rest to those who have no number."""
    counts = {
        creature.id: min(darts, count + 1)
        for part in _PARTS.split(text)
        if (darts := find_number(part, r"(?:\w+ ){0,2}?(?:at|on|to|for|into)"))
        and (creature := _best_described(part, hero, targets, state))
    }
    told = [key for key, darts in counts.items() for _ in range(darts)]
    others = [it.id for it in targets if it.id not in counts] or [it.id for it in targets]
    return (*told, *islice(cycle(others), max(0, count - len(told))))


def _best_described(text: str, hero: Creature, among: Sequence[Creature], state: State) -> Creature | None:
    feet = {it.id: distance(hero, it) if state.game.table.encounter and it.at else 0 for it in among}
    written = {foe.id: " ".join(foe.words) for foe in state.due_fight.foes} if state.due_fight else {}
    known = {it.id: f"{written.get(it.id, '')} {it.sheet.description} {feet[it.id]}" for it in among}
    for words, measures in (
        ("near close next adjacent front first", [feet[it.id] for it in among]),
        ("far farther farthest further furthest distant other back second", [-feet[it.id] for it in among]),
        ("wounded hurt injured bloodied bleeding weak", [it.hp / it.sheet.max_hp for it in among]),
    ):
        for creature in (it for it, measure in zip(among, measures, strict=True) if measure == min(measures)):
            known[creature.id] += f" {words}"
    stems = content_stems(_NOT_OF_THE_FOE.sub("", text))
    scores = [2 * _count_said(stems, it.name) + _count_said(stems, known[it.id]) for it in among]
    best = [it for it, score in zip(among, scores, strict=True) if score and score == max(scores)]
    return best[0] if len(best) == 1 else None


def _count_said(stems: list[str], description: str) -> int:
    """Count the typed stems in a description. `taller` and `baldy` count as `tall` and `bald`."""
    beginnings = tuple(it for it in stems_of(description) if len(it) >= _SHORTEST_PART)
    return sum(each.startswith(beginnings) or count_shared([each], description) for each in stems)


def find_items(text: str, names: Mapping[str, str]) -> dict[str, int]:
    """Give the id of each item that the text names, with how many. `names` has each item's name by its id."""
    found: dict[str, int] = {}
    for part in _PARTS.split(_NOT_THE_ITEM.sub("", text)):
        stems = content_stems(part)
        named = {key: name for key, name in names.items() if count_shared(stems, _item_synonyms(name))}
        if scores := {key: _count_said(stems, name) for key, name in named.items()}:
            key = max(scores, key=scores.__getitem__)
            nouns = "|".join(stem(word)[:_SHORTEST_PART] for word in _item_synonyms(names[key]).split())
            count = find_number(part, rf"(?:(?!f[et]|gp|gold|coin|crown)[\w']+ ){{0,3}}?(?:{nouns})\w*")
            found.setdefault(key, 1 if count is None else count)
    return found


def _item_synonyms(name: str) -> str:
    noun = noun_of(name)
    return " ".join((noun, *(words for end, words in _ALSO_CALLED.items() if noun.endswith(end))))


def noun_of(name: str) -> str:
    """Give the word that an item is called by, such as `rope` for "Rope, hempen (50 feet)"."""
    return (words_in(re.split(r",| \(| of | light$| heavy$| hand$", name)[0]) or [""])[-1]
