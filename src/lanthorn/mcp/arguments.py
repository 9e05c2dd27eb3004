"""A tool's arguments: its operation's ids and request, side by side in one flat model."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints, ValidationError, create_model

from lanthorn import limits
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.schema import STORABLE, StrictModel, describe_faults

Parameters = Mapping[str, Any]
"""What an operation takes after its caller: ids, which are strings or optional, and at most one request model."""

_Id = Annotated[str, StringConstraints(min_length=1, max_length=limits.ENTRY_ID), STORABLE]
_Key = Annotated[str, StringConstraints(min_length=1, max_length=limits.IDEMPOTENCY_KEY), STORABLE]

_IDS = {
    "adapter_key": "An `adapter_key` from list_adapters.",
    "campaign_id": "A campaign's `id`, from list_campaigns or create_campaign.",
    "character_id": "A character's `id`, from list_characters.",
    "loot_id": "The `id` of a loot entry, from get_ledger or add_loot.",
    "override_id": "A house rule's `id`, from list_rule_overrides.",
    "proposal_id": "A proposal's `id`, from list_proposals or record_events.",
    "result_id": "The `id` of a generator's result.",
    "session_id": "A session's `id`. A campaign's `open_session_id` is the one being played.",
    "snippet_id": "The `snippet_id` of a citation.",
    "system_id": "A game system's `id`, from list_game_systems.",
}
_KEY = "Any text that is new for each write, such as a UUID. Repeat it only to retry: the first answer comes back."


def arguments_model(parameters: Parameters, *, keyed: bool) -> type[BaseModel]:
    """A subclass of the request model, so that it makes the very checks that REST does."""
    request = next((kind for kind in parameters.values() if _is_request(kind)), StrictModel)
    ids = (name for name, kind in parameters.items() if kind is str)
    fields: dict[str, Any] = {name: (_Id, Field(description=_IDS.get(name))) for name in ids}
    optional = (name for name, kind in parameters.items() if kind == str | None)
    fields |= {name: (_Id | None, Field(default=None, description=_IDS.get(name))) for name in optional}
    if keyed:
        fields["idempotency_key"] = (_Key, Field(description=_KEY))
    return create_model("Arguments", __base__=request, **fields)


def parse(model: type[BaseModel], given: Mapping[str, Any]) -> BaseModel:
    """What a client sent, or an error that names each wrong field."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        faults = error.errors()
        refusal = TooLargeError if any(fault["type"] == "too_large" for fault in faults) else InvalidError
        raise refusal(describe_faults(faults)) from error


def unpack(arguments: BaseModel, parameters: Parameters) -> dict[str, Any]:
    """The ids and the request, apart again, as the operation takes them."""
    return {
        name: _request(kind, arguments) if _is_request(kind) else getattr(arguments, name)
        for name, kind in parameters.items()
    }


def _is_request(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _request(model: type[BaseModel], arguments: BaseModel) -> BaseModel:
    given = arguments.model_fields_set.intersection(model.model_fields)
    return model.model_construct(**{name: getattr(arguments, name) for name in given})
