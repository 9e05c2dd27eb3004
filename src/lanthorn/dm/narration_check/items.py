"""Stopping things of worth that the story hands to the party and the engine does not. A keepsake needs no tool."""

import re
from collections.abc import Iterator

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause
from lanthorn.dm.narration_check.vocabulary import ARMS, PREPOSITIONS, tokens_in, with_plurals, word_set
from lanthorn.text import stem, words_in

_KEPT = re.compile(
    r"\b(?:(?:pocket|receive|gain|acquire|obtain|loot|claim|stow|buy|purchase)s?|now (?:have|own|carry)"
    r"|(?:picks? up|takes?)(?= an? | \d| some )) (?P<what>.+)"
)
_HANDED = re.compile(
    r"\b(?:(?:hands|gives|tosses|passes|slips|grants|awards) you|(?:rewards|presents) you with) (?P<what>.+)"
)
_PUT_AWAY = re.compile(
    r"\b(?:add|put|tuck|slip|press|drop|place|slide)(?:e?s)? (?P<what>[^,;]+?) (?:in|into|to) your "
    r"(?:pack|backpack|bag|belt|pocket|pouch|purse|inventory|hands?|palm)\b"
)
_MORE = re.compile(r",? and ((?:an?|some|\d+) [^,;.]+)")
_ONLY_HANDLED = re.compile(
    r"\b(?:inspect|examin|stud(?:y|ie)|apprais|admir|borrow|lend|loan|weigh|test)\w*"
    r"|\b(?:look|to (?:hold|try|see|read)|(?:it|them) (?:over|back|down|up)|moment|rack|display|for show)\b"
)
_END_OF_A_NAME = (PREPOSITIONS - {"of"}) | word_set("and that which off up down you he she it they back too")
_HOLDERS = with_plurals("pouch purse bag sack handful fistful pair set suit vial flask bottle case string")
_GEMS = with_plurals("gem gemstone jewel ruby emerald sapphire diamond pearl opal garnet amethyst topaz")
_SWORDS = with_plurals("sword blade longsword shortsword greatsword scimitar rapier sabre saber cutlass")
_AXES = with_plurals("axe handaxe battleaxe greataxe hatchet")
_BOWS = with_plurals("longbow shortbow crossbow")
_ARMOUR = with_plurals("armor armour mail breastplate")
_POTIONS = with_plurals("potion elixir philter philtre")
_FAMILIES = (_GEMS, _SWORDS, _AXES, _ARMOUR, _POTIONS, with_plurals("dagger knife"))
_GENERAL = with_plurals("gem gemstone jewel sword blade axe hatchet armor armour elixir knife")
_OF_WORTH = (ARMS - with_plurals("club cudgel hammer knife bolt quarrel arrow dart weapon blade")).union(
    _GEMS, _BOWS, _ARMOUR, _POTIONS, with_plurals("shield wand spellbook lantern spyglass antitoxin ingot")
)
_FINERY = with_plurals(
    "ring amulet necklace pendant locket brooch bracelet talisman crown circlet chalice goblet idol cloak boot glove "
    "gauntlet helm helmet staff rod orb scroll bow blade knife hammer"
)
_DEFINITE = word_set("the his her their")
_HELD_FOR_ANOTHER = ARMS | _BOWS | word_set("lantern shield spyglass")
_PRECIOUS = word_set("gold golden silver platinum jeweled jewelled magic magical enchanted spell priceless mithral")
_WORTHLESS = word_set("toy wooden tin paper clay glass fake broken miniature tiny painted snapped practice")
_A_POWER = word_set("protection resistance invisibility healing elvenkind holding power fire fireball cure magic")


def unearned_items(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause has a hero gain arms, treasure, magic or a reward that waits for review."""
    if facts.belongings is None or not (gain := _gain(clause, facts)):
        return None
    if _ONLY_HANDLED.search(clause.text + clause.rest):
        return None
    more = _MORE.match(clause.rest)
    for what in (gain["what"], *(more.groups() if more else ())):
        words = list(_name_in(what))
        if words and not _is_only_passed(words, gain) and _needs_a_tool(words, facts):
            return f"nobody has gained {' '.join(words)!r}, so it can only be seen or offered until a tool has given it"
    return None


def _gain(clause: Clause, facts: Facts) -> re.Match[str] | None:
    if found := clause.asserts(_KEPT):
        is_a_blow = found[0].startswith("take") and re.search(r" (?:to|in|through) (?:the|your) ", found["what"])
        if not is_a_blow and not clause.doer(found).isdisjoint(facts.roster.players):
            return found
    if found := clause.asserts(_HANDED):
        return found
    # The things that are put away may be a list, which runs on past the clause.
    put = _PUT_AWAY.search(clause.text + clause.rest)
    if not put or put.start() >= len(clause.text) or clause.is_hedged(put):
        return None
    return None if clause.is_past and put[0].startswith("put ") else put


def _is_only_passed(words: list[str], gain: re.Match[str]) -> bool:
    """Say whether it is the hero's own, or a weapon or a light that someone has them hold."""
    is_held_out = gain[0].startswith(("hands", "passes", "tosses", "gives you the")) and words[0] in _DEFINITE
    return words[0] == "your" or (is_held_out and words[-1] in _HELD_FOR_ANOTHER)


def _name_in(phrase: str) -> Iterator[str]:
    for at, word in enumerate(tokens_in(phrase)):
        if word in _END_OF_A_NAME or (at > 1 and word.endswith("ly")):
            return
        yield word


def _noun_of(words: list[str]) -> tuple[str, list[str]]:
    """Split a name into its noun and what follows `of`. The noun of `a pouch of gems` is `gems`."""
    at = words.index("of") if "of" in words[1:] else len(words)
    noun, kind = words[max(at - 1, 0)], words[at + 1 :]
    return _noun_of(kind) if noun in _HOLDERS and kind and "holding" not in kind else (noun, kind)


def _needs_a_tool(words: list[str], facts: Facts) -> bool:
    noun, kind = _noun_of(words)
    is_money = noun in ("coins", "gold", "silver") and not _HOLDERS.isdisjoint(words)
    is_awaited = any(stem(noun) == stem(_noun_of(words_in(name) or [""])[0]) for name in facts.awaited)
    is_fine = (noun in _FINERY or noun in _HOLDERS) and not (_PRECIOUS.isdisjoint(words) and _A_POWER.isdisjoint(kind))
    is_of_worth = (noun in _OF_WORTH or is_fine) and _WORTHLESS.isdisjoint(words) and "wisdom" not in kind
    if is_money:
        return not facts.numbers["coins"] and "coin" not in facts.sources.prose and words[0] != "the"
    if not (is_awaited or is_of_worth):
        return False
    known = set(map(stem, words_in(f"{facts.belongings} {facts.sources.prose}")))
    # A `sword` may be the longsword that they have.
    kin = next((family for family in _FAMILIES if noun in family), ()) if noun in _GENERAL else ()
    return known.isdisjoint(map(stem, (noun, re.sub("ies$", "y", noun), *kin)))
