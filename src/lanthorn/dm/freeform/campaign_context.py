"""The part of the prompt that seldom changes: premise, session zero, sheets, outline and the story so far."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from lanthorn.campaign.adventure.format import Place
from lanthorn.campaign.state import State
from lanthorn.campaign.world.story import subject_key
from lanthorn.commands.characters.heroes import party_level
from lanthorn.dm.freeform.token_budget import Cut, cut_until, shorten, tokens_in
from lanthorn.dm.sentences import first_sentences
from lanthorn.dm.tools.bounds import most_treasure, trap_dice
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.characters.inventory import format_coins
from lanthorn.rules.dnd5e.sheets.digest import sheet_digest
from lanthorn.rules.systems.digest import system_digest

_REPLY_LENGTHS = {
    "short": "two or three sentences",
    "medium": "one to three short paragraphs",
    "long": "three to five paragraphs",
}
_SHORT_TEXT = 600


def campaign_context(turn: Turn, most_tokens: int) -> dict[str, Any]:
    """The campaign within some tokens. Nothing in it depends on the turn's input, so an endpoint can cache it."""
    draft, state = turn.draft, turn.draft.state
    recap = next(turn.recaps(), None)
    players = sorted((hero for hero in state.party if hero.id in {it.id for it in turn.heroes}), key=lambda it: it.id)
    context = {
        "title": draft.campaign.title,
        "premise": draft.campaign.description,
        "table": session_zero_context(turn),
        "system": None if draft.is_fifth_edition else system_digest(draft.system),
        "house_rules": [str(rule) for rule in reversed(draft.table.house_rules)],
        "heroes": [{"id": it.id, "name": it.name, "sheet": sheet_digest(it.build)} for it in players if not it.is_npc],
        "scale": _scale(state) if draft.is_fifth_edition else None,
        **_outline(state),
        "story_so_far": state.game.dm.story_so_far,
        "last_recap": recap[1] if recap else None,
    }
    context = {key: value for key, value in context.items() if value}
    cut_until(lambda: tokens_in(context) <= most_tokens, campaign_cuts(context))
    return context


def campaign_cuts(context: dict[str, Any]) -> list[Cut]:
    """What can go from the campaign's part, the least useful first. Session zero never does."""
    return [
        partial(_abridge_sheets, context),
        partial(_drop_summaries, context),
        partial(_abridge, context, "last_recap"),
        shorten(context, "people", 20),
        shorten(context, "places", 20),
        shorten(context, "house_rules", 6),
        partial(_abridge, context, "premise"),
        partial(_abridge, context, "system"),
        shorten(context, "heroes", 2),
        shorten(context, "people"),
        shorten(context, "places"),
        shorten(context, "house_rules", 1),
        shorten(context, "heroes", 1),
    ]


def session_zero_context(turn: Turn) -> dict[str, Any]:
    """The part of session zero that a narrator must keep to."""
    agreed = turn.draft.session_zero
    shown = agreed.model_dump(include={"tone", "content_limits", "difficulty"}, exclude_defaults=True)
    return {**shown, "reply_length": _REPLY_LENGTHS[agreed.reply_length]}


def _scale(state: State) -> str:
    level = party_level(state)
    (setback, dangerous, deadly), hoard = trap_dice(level), most_treasure(level)
    return (
        f"Harm at level {level}: a setback {setback}d10, dangerous {dangerous}d10, deadly and the most {deadly}d10. "
        f"A usual find is worth {format_coins(hoard // 10)}, and a hoard, the most, {format_coins(hoard)}."
    )


def _outline(state: State) -> dict[str, Any]:
    """All of an adventure's places and people. What a place holds, and where someone is, may be secrets."""
    if (adventure := state.game.adventure) is None:
        return {}
    places = (it for it in adventure.places.items() if subject_key("locations", it[0]) not in state.secrets)
    people = (it for it in adventure.people.items() if subject_key("npcs", it[0]) not in state.secrets)
    return {
        "places": [{"id": key, "name": it.name, "exits": _exits_of(it)} for key, it in places],
        "people": [{"id": key, "name": it.name, "summary": it.summary} for key, it in people],
    }


def _exits_of(place: Place) -> list[str]:
    return list(dict.fromkeys(way.to for way in place.exits))


def _drop_summaries(context: dict[str, Any]) -> Iterator[None]:
    for person in context.get("people", ()):
        person.pop("summary", None)
    yield


def _abridge(context: dict[str, Any], key: str) -> Iterator[None]:
    if key in context:
        context[key] = first_sentences(context[key], _SHORT_TEXT)
        yield


def _abridge_sheets(context: dict[str, Any]) -> Iterator[None]:
    """Leave each feature and spell only its id. The model can look one up, and one that the input names is quoted."""
    for hero in reversed(context.get("heroes", ())):
        lines = hero["sheet"].split("\n")
        ids = " ".join(line.partition(" ")[0] for line in lines if line.startswith("["))
        hero["sheet"] = "\n".join([*(line for line in lines if not line.startswith("[")), ids])
        yield
