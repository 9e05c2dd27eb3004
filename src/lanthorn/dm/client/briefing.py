"""What an AI client is told. Its chat keeps all of it, so it is sent only what it does not have yet."""

import hashlib
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from lanthorn.dm import prompts
from lanthorn.dm.freeform.campaign_context import campaign_context
from lanthorn.dm.freeform.history import PastTurn, as_history, latest_that_fit, tokens_of
from lanthorn.dm.freeform.prompt_context import describe_situation, first_cuts, last_cuts
from lanthorn.dm.freeform.token_budget import TokenBudget, cut_until, to_json, tokens_in
from lanthorn.dm.freeform.turn_steps import describe_the_present
from lanthorn.dm.sentences import first_sentences
from lanthorn.dm.turn import Turn
from lanthorn.storage.play.client_dms import ClientDm, OpenTurn
from lanthorn.storage.play.turns import TurnRow

BUDGET = TokenBudget.of(20_000, None)
"""The shares of the notes and the story so far are those of a built-in DM with a prompt of this size."""
TURNS_READ = 60
"""How far back words wait for an answer. Older ones are told to the client like any other past turn."""

_BRIEFING_TOKENS = 2_200
_LONGEST_REMINDER = 1_500
_PRESENT_TOKENS = 4_000
_CHAPTER_TOKENS = 4_000
_TURNS_AFTER_A_CHAPTER = 2
# The other parts of the present are about one turn, or are too easily mistaken, and so are sent every time.
_LASTING_PARTS = frozenset(
    {"dm_notes", "quests", "locations", "factions", "inventory", "rulings", "people_elsewhere", "people_named"}
    | {"memories", "scene", "features", "people_here", "clocks", "secrets", "actions", "creatures", "sheets"}
)
_CARRY_ON = "The player has said nothing new. Let the world react to what has happened, and do nothing for the hero."
_SUMMARISE = (
    "Send `story_so_far` with `narrate`: the whole story up to turn {through}, the old summary's part included, in at "
    "most {words} words. Keep names, days, promises, debts, open questions and odd details. A new chat has only that."
)


def digest_of(value: Any) -> str:
    """A short hash of a value that can be written as JSON."""
    return hashlib.sha256(to_json(value).encode(errors="replace")).hexdigest()[:16]


def how_to_run(turn: Turn) -> str:
    """The built-in DM's system prompt, with a client's steps in place of the form of a reply."""
    parts = {"messages": prompts.CLIENT_RESULTS, "storytelling": prompts.STORYTELLING, "reply": prompts.CLIENT_TURN}
    template = prompts.template(prompts.FREEFORM if turn.draft.is_fifth_edition else prompts.ANY_SYSTEM)
    return template.substitute({key: prompts.template(name).substitute() for key, name in parts.items()})


def brief(turn: Turn, client: ClientDm) -> dict[str, Any]:
    """The campaign, and the last thing that the player read. What does not fit comes with the first turn."""
    campaign = campaign_context(turn, _BRIEFING_TOKENS)
    campaign.pop("story_so_far", None)
    client.known_parts = {key: digest_of(part) for key, part in campaign.items()}
    if told := [row.final_response for row in turn.recent if row.final_response][-1:]:
        return campaign | {"last_narration": first_sentences(told[0], _LONGEST_REMINDER)}
    opening = turn.draft.state.game.opening
    return campaign | ({"opening": opening} if opening and turn.draft.state.game.adventure else {})


def words_waiting(rows: Sequence[TurnRow]) -> list[TurnRow]:
    """The turns whose words were left for an AI client, and which it has not answered."""
    waiting: list[TurnRow] = []
    for row in rows[-TURNS_READ:]:
        waiting = [it for it in waiting if row.dm == "client" and it.number not in row.answers]
        waiting += [row] if is_words(row) else []
    return waiting


def is_words(row: TurnRow) -> bool:
    """Whether a turn only left a player's words for an AI client. One with no narration may still have rolled dice."""
    return row.dm == "client" and not (row.final_response or row.action or row.cards)


def catch_up(turn: Turn, client: ClientDm, opened: OpenTurn) -> dict[str, Any]:
    """All that a client needs to start a turn: what was undone, what it missed, and the present."""
    through, live = turn.draft.state.game.dm.summarised_through, {row.number for row in turn.recent}
    undone = [number for number in client.known_turns if number > through and number not in live]
    waiting = {row.number for row in words_waiting(turn.recent)}
    history = [past for past in as_history(turn.recent) if past.number not in waiting]
    unknown = [past for past in history if past.number not in client.known_turns]
    missed, closing = latest_that_fit(unknown, _CHAPTER_TOKENS), _chapter_to_close(history)
    if turn.intent == "ask":
        closing = []
    missed = [past for past in unknown if past in missed or past in closing]
    opened.known_turns = sorted(live.intersection(client.known_turns).union(past.number for past in missed))
    opened.summarises_through = closing[-1].number if closing else None

    present = describe_the_present(turn, describe_situation(turn), BUDGET)
    cut_until(lambda: tokens_in(present) <= _PRESENT_TOKENS, [*first_cuts(present), *last_cuts(present)])
    tasks = [present.get("task"), None if turn.input else _CARRY_ON]
    if closing:
        tasks.append(_SUMMARISE.format(through=closing[-1].number, words=BUDGET.story_words))
    if undone or closing:
        client.known_parts = {key: it for key, it in client.known_parts.items() if key not in _LASTING_PARTS}
    left_out = len(unknown) - len(missed)
    news = {
        "undone": f"These turns were undone, and never happened: {', '.join(map(str, undone))}." if undone else None,
        "turns_left_out": f"{left_out} earlier turns did not fit. Use `recall` for them." if left_out else None,
        "turns_you_missed": [past.as_json() for past in missed],
        **_only_what_changed(campaign_context(turn, BUDGET.campaign), present, client),
        "task": " ".join(filter(None, tasks)),
    }
    return {key: value for key, value in news.items() if value}


def _chapter_to_close(history: list[PastTurn]) -> list[PastTurn]:
    """The oldest turns, once they are more than a new chat would be sent. A long history takes several chapters."""
    if tokens_of(history) <= _CHAPTER_TOKENS:
        return []
    older = history[:-_TURNS_AFTER_A_CHAPTER]
    totals = accumulate(past.tokens for past in older)
    return [past for past, total in zip(older, totals, strict=True) if total - past.tokens < _CHAPTER_TOKENS]


def _only_what_changed(campaign: dict[str, Any], present: dict[str, Any], client: ClientDm) -> dict[str, Any]:
    lasting = campaign | {key: part for key, part in present.items() if key in _LASTING_PARTS}
    digests = {key: digest_of(part) for key, part in lasting.items()}
    same = {key for key, digest in digests.items() if client.known_parts.get(key) == digest}
    gone = {key: "none" for key in client.known_parts if key not in lasting and key not in _LASTING_PARTS}
    client.known_parts = digests
    return {
        "campaign": {key: part for key, part in campaign.items() if key not in same} | gone,
        "unchanged": [key for key in present if key in same],
        **{key: part for key, part in present.items() if key not in same},
    }
