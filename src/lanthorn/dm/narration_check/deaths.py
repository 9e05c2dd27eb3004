"""Stopping deaths that did not happen, and the dead being told as living."""

import re

from lanthorn.dm.narration_check.facts import Facts
from lanthorn.dm.narration_check.reader import Clause
from lanthorn.dm.narration_check.roster import NOBODY, Ids

_PLAINLY = (
    r"(?=\W*$| \w+ly\b| (?:at|where|beside|among|with|without)\b"
    r"| (?:on|in|to) (?:the (?!world|inside|water\W*$)|an? |your arms))"
)
_ON_THE_GROUND = (
    r"(?=\W*$| (?:at (?:your feet|last)|where|beside|among|in a (?:pool|heap))\b"
    r"| (?:on|in) the (?:\w+ )?(?:floor|ground|stones|planks|boards|mud|dirt|dust|grass|snow|sand|road)\b)"
)
_DIES = re.compile(
    rf"\b(?:dies?{_PLAINLY}|breathes? (?:its|his|her|your|their) last"
    r"|(?:falls?|drops?|collapses?|crumples?|slumps?|topples?)(?: over| down| back| (?:to|on|onto|into) the \w+)?"
    rf" (?:dead|lifeless|slain){_PLAINLY})"
)
_LIES_DEAD = re.compile(rf"\b(?:lies?|is|are)(?: now| already| quite)? (?:dead|slain|killed){_ON_THE_GROUND}")
_DEAD_AS_IT_FALLS = re.compile("^dead$")
_KILLS = re.compile(r"\b(?:kill(?:s|ing)?|slay(?:s|ing)?|behead(?:s|ing)?|decapitat(?:e|es|ing))(?= )")
_LIVES = re.compile(r"\b(?:is|are) still (?:alive|standing|breathing)\b")
_A_FIGURE = re.compile(r"\b(?:laugh\w*|kindness|embarrassment|shame|cards|dice|joke|stage|theatrical\w*|dramatic\w*)\b")
_TAKEN_BACK = re.compile(r"\b(?:but|until|when|before|seem\w*|pretend\w*|or so)\b")


def wrong_deaths(clause: Clause, facts: Facts) -> str | None:
    """Give the reason if a clause kills a creature that lives, or has a dead one live."""
    if verb := clause.asserts(_LIVES):
        survivors = clause.doer(verb)
        is_wrong = survivors and survivors <= facts.dead and not _TAKEN_BACK.search(clause.after(verb))
        return "it tells of someone who is dead as living" if is_wrong else None
    victims = _victims(clause, facts)
    if not victims or victims & facts.dead or _A_FIGURE.search(clause.text + clause.rest):
        return None
    return None if _TAKEN_BACK.search(clause.rest.replace("before", "")) else "it tells of someone who has not died"


def _victims(clause: Clause, facts: Facts) -> Ids:
    if verb := clause.asserts(_DIES) or (clause.rest.startswith(" before") and clause.asserts(_DEAD_AS_IT_FALLS)):
        return clause.doer(verb)
    if verb := clause.asserts(_LIES_DEAD):
        # A body may be that of a namesake who fell in an earlier turn and has since left play.
        noun = "".join(clause.text[: verb.start()].split()[-1:])
        is_a_namesake = noun and re.search(rf"\b{re.escape(noun)}(?: \d+)? dies", facts.sources.history)
        return NOBODY if is_a_namesake else clause.doer(verb)
    if (verb := clause.asserts(_KILLS)) and clause.subject(verb):
        victim = clause.target(verb)
        return victim.ids if victim and victim.kind == "creature" else NOBODY
    return NOBODY
