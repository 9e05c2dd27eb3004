"""Builds the record of a played turn, which is stored and returned to the caller."""

from collections.abc import Iterator

from lanthorn.campaign.heroes import GRANTS
from lanthorn.campaign.play.change_cards import ChangeCard, change_cards
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers import offers_for
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.events import RulingRequested
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.play.audit import Failure
from lanthorn.storage.play.cost import format_dollars, total_cost
from lanthorn.storage.play.turns import Ruling, TurnRow, Usage


def build_turn_row(turn: Turn, failure: Failure | None) -> TurnRow:
    """Build a turn's row, which is numbered when stored. A failed turn reports the state that it began with."""
    draft = turn.draft
    offers = offers_for(draft.base if failure else draft.state, turn.actor)
    suggested = {} if failure else {offer.id: offer for offer in turn.suggested}
    events = [staged.event for staged in draft.staged]
    rulings = [Ruling(name=it.name, text=it.text) for it in events if isinstance(it, RulingRequested)]
    return TurnRow(
        id=turn.id,
        campaign_id=draft.campaign.id,
        session_id=draft.campaign.open_session_id if failure else draft.session_id,
        number=0,
        status="failed" if failure else "completed",
        mode=turn.mode,
        dm=turn.dm,
        answers=list(turn.answers),
        speaker=turn.speaker,
        input=turn.input,
        intent=turn.intent,
        is_private=draft.is_private,
        action=turn.pressed.id if turn.pressed else None,
        final_response=None if failure else turn.narration,
        account=[] if failure else [line.text for line in draft.lines],
        changes=[] if failure else [line.text for line in draft.lines if line.voice == "engine"],
        cards=[] if failure else draft.cards,
        change_cards=[] if failure else [*change_cards(draft.base, draft.state, events), *_waiting_rewards(draft)],
        rulings=[] if failure else rulings,
        sources=list(turn.sources.values()),
        used_tools=list(dict.fromkeys(call.tool for call in turn.tool_calls)),
        actions=[
            *(offer.shown(suggested=True) for offer in suggested.values()),
            *(offer.shown() for offer in offers if offer.listed and offer.id not in suggested),
        ],
        notices=[*turn.notices, *_unenforced_cap(turn)],
        error=failure,
        usage=usage_of(turn),
        first_sequence=draft.campaign.last_sequence + 1,
        last_sequence=draft.campaign.last_sequence if failure else draft.next_sequence - 1,
        created_at=timestamp(),
    )


def _waiting_rewards(draft: Draft) -> Iterator[ChangeCard]:
    """Yield cards for rewards that wait for review, only in a solo game, since everyone reads a turn."""
    for proposal in draft.proposals if draft.campaign.solo else ():
        for change in (change for change in proposal.changes if change.section == GRANTS and change.after):
            yield ChangeCard("waiting", "Waiting for review", (change.after or {})["summary"], proposal_id=proposal.id)


def _unenforced_cap(turn: Turn) -> Iterator[Failure]:
    """Yield a warning if the campaign has a cap in dollars, and this turn spent tokens that have no known price."""
    unpriced = next((call for call in turn.model_calls if call.tokens and call.cost_usd is None), None)
    if unpriced and (cap := turn.draft.session_zero.max_cost_usd):
        message = (
            f"The price of {unpriced.model} is not known, so its calls do not count towards this campaign's cap of "
            f"{format_dollars(cap)}. Cap its tokens in session zero instead."
        )
        yield Failure(code="cost_cap_not_enforced", message=message)


def usage_of(turn: Turn) -> Usage:
    """What a turn has cost so far."""
    calls = turn.model_calls
    model_ms = round(turn.model_ms, 1)
    return Usage(
        model_calls=len(calls),
        retries=sum(call.is_retry for call in calls),
        prompt_tokens=sum(call.prompt_tokens for call in calls),
        cached_tokens=sum(call.cached_tokens for call in calls),
        completion_tokens=sum(call.completion_tokens for call in calls),
        tokens_estimated=any(call.tokens_estimated for call in calls),
        **dict(total_cost(call.cost_usd for call in calls)),
        model_ms=model_ms,
        own_ms=round(turn.watch.ms - model_ms, 1),
    )
