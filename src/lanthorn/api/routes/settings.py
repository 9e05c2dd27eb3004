"""The caller's own rights, and the installation's model."""

from typing import Annotated

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.llm.models import ModelChoice, ModelTest
from lanthorn.operations.core import access
from lanthorn.operations.core.page import Page
from lanthorn.operations.models import settings, trial
from lanthorn.storage.core.paging import Window

router = APIRouter(tags=["settings"])


@router.get("/me")
def get_identity(caller: TheCaller) -> access.Identity:
    """Read who the token is and what it may do."""
    return access.identify(caller)


@router.get("/scopes")
def list_scopes(_caller: TheCaller, window: Annotated[Window, Query()]) -> Page[access.Privilege]:
    """List every scope, what it allows, and the roles that have it."""
    return access.list_scopes(window)


@router.get("/settings/model", **guarded(settings.get_model))
def get_model(runtime: TheRuntime, caller: TheCaller) -> settings.ModelSettings:
    """Read the model's status. The key is never in it."""
    return settings.get_model(runtime, caller)


@router.put("/settings/model", **guarded(settings.choose_model))
def choose_model(runtime: TheRuntime, caller: TheCaller, body: ModelChoice) -> settings.ModelSettings:
    """Switch model or mode. The built-in model is fetched in the background."""
    return settings.choose_model(runtime, caller, body)


@router.post("/settings/model/test", **guarded(trial.try_model))
def try_model(
    runtime: TheRuntime, caller: TheCaller, body: ModelChoice | None = None, quick: bool = False
) -> ModelTest:
    """Try a choice, or the present one, without saving it. Unless `quick`, score it as a DM and recommend a mode."""
    return trial.try_model(runtime, caller, body, quick=quick)


@router.post("/settings/model/list", **guarded(settings.list_endpoint_models))
def list_endpoint_models(runtime: TheRuntime, caller: TheCaller, body: settings.EndpointQuery) -> Page[str]:
    """List the chat models at an endpoint."""
    return settings.list_endpoint_models(runtime, caller, body)
