"""Trying a model: its connection, and then its skill as a DM."""

from functools import partial

from lanthorn.auth.caller import Caller
from lanthorn.llm.choice import ModelChoice
from lanthorn.llm.status import ModelTest
from lanthorn.operations.core.access import require_owner
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.models.dm_eval import evaluate_dm
from lanthorn.storage.play.spending import spend


@operation("POST /settings/model/test", "rpg.campaigns.manage")
def try_model(runtime: Runtime, caller: Caller, choice: ModelChoice | None, *, quick: bool = False) -> ModelTest:
    """Try a choice, or the present one, without saving it. Unless `quick`, score it as a DM and recommend a mode."""
    require_owner(caller)
    tried = runtime.models.test(choice, None if quick else partial(evaluate_dm, runtime.settings.cache))
    if tried.audition:
        with runtime.database.write() as connection:
            spend(connection, caller.user_id, tried.audition.tokens)
    return tried
