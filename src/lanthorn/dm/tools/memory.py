"""The DM's tools for remembering a fact, and for finding what has left its prompt."""

from typing import Annotated, Any, get_args

from pydantic import (
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from lanthorn import limits
from lanthorn.campaign.memory.memories import Fact, MemoryKind, MemoryText
from lanthorn.commands.memory import memories
from lanthorn.commands.world.dm_notes import add_to_note
from lanthorn.dm.memory.people import id_for_subject, id_of_person_named
from lanthorn.dm.memory.search import search_campaign
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import Result, tool
from lanthorn.llm.replies import WithoutNulls
from lanthorn.schema import StrictModel, Text
from lanthorn.storage.play.audit import Failure

_MEMORIES_RECALLED = 8


def _or_none(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


class MemoryUpdate(WithoutNulls, frozen=True):
    """One of the facts of `remember`. A key that is unknown or null is ignored, and the rest is still kept."""

    text: MemoryText
    kind: MemoryKind = "fact"
    subject: Text | None = Field(default=None, max_length=200)
    aspect: Text | None = Field(default=None, max_length=200)
    confidence: float = Field(default=0.9, ge=0, le=1)
    """Under 0.8 for a guess."""
    replaces: Text | None = Field(default=None, max_length=40)
    reason: Text | None = Field(default=None, max_length=500)
    secret: bool = False

    @field_validator("kind", mode="before")
    @classmethod
    def _known_kind(cls, kind: Any) -> str:
        named = str(kind).casefold().replace("location", "place")
        return named if named in get_args(MemoryKind) else "fact"


class RememberCall(StrictModel):
    """The arguments of `remember`. A malformed fact becomes None, so that the others are still kept."""

    facts: list[Annotated[MemoryUpdate | None, WrapValidator(_or_none)]] = Field(max_length=20)


class RecallCall(StrictModel):
    """The arguments of `recall`."""

    query: Text = Field(min_length=1, max_length=limits.QUERY)


@tool(with_narration=True, essential=True, unlisted=("reason", "secret", "confidence"), advanced=("kind",))
def remember(context: ToolContext, call: RememberCall) -> Result:
    """Put in the player's journal what they have learned and will matter next week, each as one sentence with names.

    A later fact with the same `subject` and `aspect` supersedes an earlier one, or name its id in `replaces`.
    """
    turn = context.turn
    if None in call.facts:
        turn.notice(Failure(code="memory_dropped", message="A memory of the model's was malformed, and was not kept."))
    not_kept = []
    for update in filter(None, call.facts):
        if update.secret:
            add_to_note(turn.draft, "secrets to remember", update.text)
        elif context.gives_away(update.text):
            not_kept.append(update.text)
        else:
            if update.subject:
                npc_id = id_for_subject(turn, update.subject, is_a_person=update.kind == "npc")
            else:
                npc_id = id_of_person_named(turn, update.text)
            fact = Fact(**update.model_dump(exclude={"secret"}), npc_id=npc_id)
            memories.remember(turn.draft, fact, "model", character_id=turn.actor)
    if not_kept:
        return {
            "message": "These quote your secret notes. Use other words, or `reveal` the note.",
            "not_kept": not_kept,
        }
    return {"message": "Remembered."}


@tool(essential=True, only_reads=True)
def recall(context: ToolContext, call: RecallCall) -> Result:
    """Search the campaign's memories, lore, people, recaps and old turns."""
    memories = context.turn.search_memory(call.query, _MEMORIES_RECALLED)
    found = {
        "memories": [{"id": memory.id, "text": memory.text} for memory in memories],
        "passages": [passage._asdict() for passage in search_campaign(context.turn, call.query)],
    }
    return {key: items for key, items in found.items() if items} or {"message": "Nothing is recorded about that."}


TOOLS = (remember, recall)
