"""Turns: what the player said, and what they were told."""

from collections.abc import Callable, Iterator
from typing import Literal

from pydantic_core import from_json
from sqlalchemy import Connection, Select, case, func, insert, literal, select, union_all, update

from lanthorn.campaign.play.change_cards import ChangeCard
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.table_talk import Intent
from lanthorn.schema import ResponseModel
from lanthorn.settings import Mode
from lanthorn.storage.core.paging import Window, page_of
from lanthorn.storage.core.schema import model_calls, recaps, turns
from lanthorn.storage.play.audit import Failure
from lanthorn.storage.play.cost import Cost, add_dollars

ActionKind = Literal["talk", "try", "travel", "attack", "fight", "answer"]
Dm = Literal["lanthorn", "client"]


class OfferedAction(ResponseModel):
    """Something that can be done next, by sending its `id` as a turn's `action`."""

    id: str
    label: str
    kind: ActionKind
    detail: str | None = None
    suggested: bool = False
    """The last input may have meant this, and the DM is asking before it acts. These come first, by likelihood."""


class SourceRef(ResponseModel):
    """A rules passage that a turn retrieved. `cited` ones back what the player was told."""

    snippet_id: str
    title: str
    summary: str
    source_title: str
    page: int | None = None
    content_hash: str
    cited: bool


class Ruling(ResponseModel):
    """Something that the engine does not automate, with its rule, left to the game master."""

    name: str
    text: str


class Usage(Cost):
    """What a turn cost. `own_ms` is the part of its time that was not spent waiting for the model."""

    model_calls: int
    retries: int
    prompt_tokens: int
    cached_tokens: int = 0
    completion_tokens: int
    tokens_estimated: bool
    model_ms: float
    own_ms: float

    @property
    def tokens(self) -> int:
        """The tokens of the prompts and the replies together."""
        return self.prompt_tokens + self.completion_tokens

    def __add__(self, other: "Usage") -> "Usage":
        sums = {name: round(value + getattr(other, name), 1) for name, value in self if name != "cost_usd"}
        sums["cost_usd"] = add_dollars((self.cost_usd, other.cost_usd))
        return Usage(**sums | {"tokens_estimated": self.tokens_estimated or other.tokens_estimated})


class Spent(Cost):
    """What a campaign's model calls have cost."""

    model_calls: int
    tokens: int


class TurnRow(ResponseModel):
    """A turn. It committed the events from `first_sequence` to `last_sequence`, which is none if it failed."""

    id: str
    campaign_id: str
    session_id: str | None
    number: int
    status: Literal["completed", "failed"]
    mode: Mode
    dm: Dm = "lanthorn"
    """It is `client` if an AI client was the campaign's DM. Typed words then get no `final_response` of their own."""
    answers: list[int] = []
    """The numbers of the turns whose words an AI client answered in this one."""
    speaker: str | None = None
    """The name of the hero who acted."""
    input: str
    intent: Intent = "do"
    is_private: bool = False
    """Whether a human game master typed it and did not share it. Players then see none of it but its effects."""
    action: str | None
    final_response: str | None
    earlier_tellings: list[str] = []
    """The narrations that retelling has replaced, oldest first."""
    account: list[str] = []
    """What the turn is retold from: `changes`, in their places among the adventure's own prose."""
    changes: list[str]
    """The engine's own sentences for what happened, whatever the narration says."""
    cards: list[RollCard]
    change_cards: list[ChangeCard] = []
    rulings: list[Ruling]
    sources: list[SourceRef]
    used_tools: list[str]
    actions: list[OfferedAction]
    notices: list[Failure]
    """What went wrong without stopping the turn."""
    error: Failure | None
    usage: Usage
    first_sequence: int
    last_sequence: int
    abandoned: bool = False
    """A rewind has undone it."""
    created_at: str

    @property
    def label(self) -> str:
        """What to call it in a message. An AI client's turn may have no input of its own."""
        return self.input or "The DM's narration"


class TurnQuery(Window):
    """Which turns to list. The default is the live timeline's."""

    order: Literal["oldest", "newest"] = "oldest"
    include_failed: bool = False
    include_abandoned: bool = False
    include_audit: bool = True
    """Without it each turn's `audit` is empty, which spares a reader of the story every prompt."""


def next_turn_number(connection: Connection, campaign_id: str) -> int:
    """Turns are numbered from 1, failed ones included."""
    return (connection.scalar(select(func.max(turns.c.number)).filter_by(campaign_id=campaign_id)) or 0) + 1


def add_turn(connection: Connection, turn: TurnRow) -> None:
    """Store a turn."""
    connection.execute(insert(turns), _columns(turn))


def update_turn(connection: Connection, turn: TurnRow) -> None:
    """Store a turn that has been retold, undone or brought back."""
    connection.execute(update(turns).filter_by(campaign_id=turn.campaign_id, id=turn.id).values(_columns(turn)))


def _columns(turn: TurnRow) -> dict[str, object]:
    cost = turn.usage.model_dump(include={"model_calls", "cost_usd", "priced_calls"}) | {"tokens": turn.usage.tokens}
    return {**turn.model_dump(include=set(turns.c.keys())), **cost, "turn": turn.model_dump_json()}


def spent_on(connection: Connection, campaign_id: str, *, with_private: bool = True) -> Spent:
    """Return a campaign's model usage: of all turns, even failed and undone ones, recaps and other calls."""
    names = ("model_calls", "tokens", "priced_calls", "cost_usd")
    played = _turns_of(campaign_id, with_private).with_only_columns(*(turns.c[name] for name in names))
    recapped = select(*(recaps.c[name] for name in names)).filter_by(campaign_id=campaign_id)
    cost = model_calls.c.cost_usd
    outside = select(literal(1), model_calls.c.tokens, case((cost.is_(None), 0), else_=1), cost)
    every = union_all(played, recapped, outside.filter_by(campaign_id=campaign_id, turn_id=None)).subquery()
    sums = connection.execute(select(*(func.sum(every.c[name]).label(name) for name in names))).mappings().one()
    counts = {name: sums[name] or 0 for name in names if name != "cost_usd"}
    return Spent(**counts, cost_usd=add_dollars([sums["cost_usd"]]))


def turn_numbers(connection: Connection, campaign_id: str) -> dict[str, int]:
    """The number of each turn, by its id."""
    rows = connection.execute(select(turns.c.id, turns.c.number).filter_by(campaign_id=campaign_id))
    return dict(rows.all())


def find_turn(connection: Connection, campaign_id: str, id_or_number: str | int) -> TurnRow | None:
    """One turn."""
    column = turns.c.number if isinstance(id_or_number, int) else turns.c.id
    stored = connection.scalar(select(turns.c.turn).where(turns.c.campaign_id == campaign_id, column == id_or_number))
    return TurnRow.model_validate_json(stored) if stored else None


def turn_across(connection: Connection, campaign_id: str, sequence: int) -> TurnRow | None:
    """The turn that has events on both sides of the point just after that sequence."""
    across = (turns.c.campaign_id == campaign_id, turns.c.first_sequence <= sequence, turns.c.last_sequence > sequence)
    stored = connection.scalar(select(turns.c.turn).where(*across))
    return TurnRow.model_validate_json(stored) if stored else None


def flag_abandoned(connection: Connection, campaign_id: str, is_undone: Callable[[int], bool]) -> None:
    """After a rewind, flag the turns that it undid and unflag those that it brought back."""
    query = select(turns.c.id, turns.c.last_sequence, turns.c.abandoned).filter_by(campaign_id=campaign_id)
    for turn_id, sequence, was in connection.execute(query.filter_by(status="completed")).all():
        if is_undone(sequence) != was and (turn := find_turn(connection, campaign_id, turn_id)):
            update_turn(connection, turn.model_copy(update={"abandoned": not was}))


def list_turns(
    connection: Connection, campaign_id: str, wanted: TurnQuery, *, with_private: bool
) -> tuple[list[TurnRow], int]:
    """A campaign's turns."""
    query = _turns_of(campaign_id, with_private)
    query = query if wanted.include_failed else query.filter_by(status="completed")
    query = query if wanted.include_abandoned else query.filter_by(abandoned=False)
    order = turns.c.number.desc() if wanted.order == "newest" else turns.c.number
    rows, total = page_of(connection, query.order_by(order), wanted)
    return [TurnRow.model_validate_json(row.turn) for row in rows], total


def live_turns(connection: Connection, campaign_id: str, *, with_private: bool) -> Iterator[TurnRow]:
    """Every turn of the live timeline, oldest first."""
    query = _live_turns_of(campaign_id, with_private)
    return map(TurnRow.model_validate_json, connection.scalars(query.order_by(turns.c.number)))


def turn_texts(connection: Connection, campaign_id: str, *, with_private: bool) -> Iterator[tuple[int, str, str]]:
    """The number, the input and the narration of every turn of the live timeline, oldest first."""
    for turn in map(from_json, connection.scalars(_live_turns_of(campaign_id, with_private).order_by(turns.c.number))):
        yield turn["number"], turn["input"], turn["final_response"] or ""


def recent_turns(
    connection: Connection, campaign_id: str, count: int, after: int = 0, *, with_private: bool
) -> list[TurnRow]:
    """The last few turns of the live timeline whose numbers come `after` that one, oldest first."""
    query = _live_turns_of(campaign_id, with_private)
    latest = connection.scalars(query.where(turns.c.number > after).order_by(turns.c.number.desc()).limit(count))
    return [TurnRow.model_validate_json(stored) for stored in latest][::-1]


def _turns_of(campaign_id: str, with_private: bool) -> Select[str]:
    query = select(turns.c.turn).filter_by(campaign_id=campaign_id)
    return query if with_private else query.filter_by(is_private=False)


def _live_turns_of(campaign_id: str, with_private: bool) -> Select[str]:
    return _turns_of(campaign_id, with_private).filter_by(status="completed", abandoned=False)
