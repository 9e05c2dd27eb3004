"""Closing a chapter: the oldest half of the history becomes part of the story so far, and the notes are revised."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from pydantic import BaseModel, Field, ValidationError

from lanthorn.campaign.events.dm_notes import ChapterClosed
from lanthorn.commands.world.dm_notes import write_notes
from lanthorn.dm import prompts
from lanthorn.dm.freeform.history import PastTurn, latest_that_fit, tokens_of
from lanthorn.dm.freeform.token_budget import TokenBudget, to_json, tokens_in
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.dm.sentences import first_sentences
from lanthorn.dm.tools.declaration import compact_schema
from lanthorn.dm.tools.notes import Notes
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError, RefusedError
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.replies import malformed_reply, parse_json_reply
from lanthorn.schema import Text, describe_faults
from lanthorn.storage.play.audit import Failure

_CHARACTERS_IN_A_WORD = 9


class Chapter(BaseModel, frozen=True):
    """The model's summary, and its changes to the notes."""

    story_so_far: Text = Field(min_length=1)
    notes: Notes = {}


def close_chapter_if_due(
    turn: Turn, calls: ModelCalls, history: Sequence[PastTurn], most_tokens: int, budget: TokenBudget
) -> None:
    """Summarise the older turns if they have outgrown their share. A failure leaves that to the next turn."""
    kept = latest_that_fit(history, most_tokens // 2)
    if tokens_of(history) <= most_tokens or len(kept) == len(history) or not calls.left:
        return
    closed = history[: -len(kept)]
    turn.listener("status", "The DM is writing up the chapter")
    try:
        chapter = calls.ask(_ask_for_chapter(turn, closed, kept, budget))
    except ModelError as error:
        message = f"The DM could not write up the older turns, and will try again after the next. {error}"
        turn.notice(Failure(code="chapter_not_closed", message=message))
        return
    close_chapter(turn, chapter.story_so_far, closed[-1].number, budget)
    with suppress(RefusedError):  # Notes that would outgrow their limit stay as they were.
        write_notes(turn.draft, chapter.notes)


def close_chapter(turn: Turn, story_so_far: str, through_turn: int, budget: TokenBudget) -> None:
    """Let a summary stand for the turns up to that number."""
    story = first_sentences(story_so_far.strip(), budget.story_words * _CHARACTERS_IN_A_WORD)
    turn.draft.stage(ChapterClosed(story or turn.draft.state.game.dm.story_so_far, through_turn), "model")


def _ask_for_chapter(
    turn: Turn, closed: Sequence[PastTurn], kept: Sequence[PastTurn], budget: TokenBudget
) -> ModelRequest[Chapter]:
    dm = turn.draft.state.game.dm
    system = prompts.template(prompts.CHAPTER).substitute(words=budget.story_words)
    given = {"premise": turn.draft.campaign.description, "story_so_far": dm.story_so_far, "dm_notes": dict(dm.notes)}
    if not dm.story_so_far:
        given["recaps"] = dict(islice(turn.recaps(), 1 if budget.is_small else 3))
    room = budget.prompt - tokens_in(system) - tokens_in(given) - tokens_of(kept) - tokens_in(turn.narration)
    content = given | {
        "turns_to_summarise": [past.as_json() for past in latest_that_fit(closed, room)],
        "later_turns": [*map(PastTurn.as_json, kept), {"player_input": turn.input, "dm": turn.narration}],
    }
    messages = Message("system", system), Message("user", to_json(content))
    reply_tokens = budget.reply if budget.is_small else 2 * budget.reply
    request = Request(messages=messages, max_tokens=reply_tokens, temperature=0.3, schema=compact_schema(Chapter))
    return ModelRequest(purpose="chapter", prompt=prompts.CHAPTER, request=request, read=_read_chapter, retries=1)


def _read_chapter(text: str) -> Chapter:
    """A model that answers in plain prose has still written the summary."""
    try:
        return Chapter.model_validate(parse_json_reply(text) if "{" in text else {"story_so_far": text.strip()})
    except ValidationError as error:
        raise malformed_reply(describe_faults(error.errors())) from error
