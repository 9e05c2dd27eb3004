"""Reading and choosing the installation's model."""

from pydantic import SecretStr

from lanthorn.auth.caller import Caller
from lanthorn.errors import StorageError
from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.presets import PRESETS, Preset, PresetKey
from lanthorn.llm.status import ModelStatus
from lanthorn.operations.core.access import require_owner
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.runtime import Runtime
from lanthorn.schema import StrictModel, Text


class ModelSettings(ModelStatus, frozen=True):
    """The model's status, with the endpoints that the settings page offers."""

    presets: list[Preset]


class EndpointQuery(StrictModel):
    """An endpoint to ask for its models. With no key, the one saved for that address is used."""

    preset: PresetKey | None = None
    base_url: Text | None = None
    api_key: SecretStr | None = None


@operation("GET /settings/model", "rpg.campaigns.manage")
def get_model(runtime: Runtime, caller: Caller) -> ModelSettings:
    """Read the model's status. The key is never in it."""
    require_owner(caller)
    return ModelSettings(**dict(runtime.models.status()), presets=list(PRESETS.values()))


@operation("PUT /settings/model", "rpg.campaigns.manage")
def choose_model(runtime: Runtime, caller: Caller, choice: ModelChoice) -> ModelSettings:
    """Switch model or mode. The built-in model, or a GGUF file on Hugging Face, is fetched in the background."""
    require_owner(caller)
    applied: ModelSettings | None = None
    try:
        with runtime.database.write() as connection:
            if earlier := earlier_response(connection, caller, ModelSettings):
                return earlier
            applied = ModelSettings(**dict(runtime.models.choose(choice)), presets=list(PRESETS.values()))
            return keep_response(connection, caller, applied)
    except StorageError:
        # The choice is saved in a file, so it stands even if the database could not then keep the answer for its key.
        if applied is None:
            raise
        return applied


@operation("POST /settings/model/list", "rpg.campaigns.manage")
def list_endpoint_models(runtime: Runtime, caller: Caller, endpoint: EndpointQuery) -> Page[str]:
    """List the chat models at an endpoint."""
    require_owner(caller)
    names = runtime.models.list_models(endpoint.base_url, endpoint.api_key, endpoint.preset)
    return Page(items=names, total=len(names))
