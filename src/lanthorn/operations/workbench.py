"""Running generators, and their scratch history. A result changes nothing until the game master acts on it."""

from functools import partial
from typing import Any

from pydantic import BaseModel, create_model

from lanthorn.auth.caller import Caller
from lanthorn.commands.world.story import stage_story
from lanthorn.dm.tasks.flavour_text import ask_for_flavour
from lanthorn.errors import ForbiddenError, IllegalError, ModelError, NotFoundError, OverLimitError, TurnError
from lanthorn.operations.campaigns.campaigns import Deleted
from lanthorn.operations.combat.monsters import bestiary_of
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import open_draft
from lanthorn.operations.core.idempotency import earlier_response, keep_response
from lanthorn.operations.core.model_budget import lend_capable_model
from lanthorn.operations.core.operation import Operation, mcp_tool, operation
from lanthorn.operations.core.page import Page
from lanthorn.operations.core.published_names import with_published_names
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    gm_change,
    manages_campaign,
    reads_campaign,
)
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.vocabulary.records import StatBlock
from lanthorn.schema import ResponseModel, StrictModel, validate_as
from lanthorn.storage import workbench
from lanthorn.storage.core.ids import new_id, timestamp
from lanthorn.storage.play.audit import add_audit
from lanthorn.storage.play.spending import spend
from lanthorn.storage.workbench import ResultQuery, ResultRow
from lanthorn.workbench.generator import GeneratorContext, GeneratorInput, ModelAssistedInput
from lanthorn.workbench.registry import RECENT_RESULTS, load_generators, run_generator


class WorkbenchTool(ResponseModel):
    """A generator, and the JSON Schemas of what it takes and gives."""

    name: str
    description: str
    can_be_canon: bool
    input_schema: dict[str, Any]
    output_schema: dict[str, Any]


class SavedResult(ResultRow):
    """A result from the history. It is `stale` if what it was worked out from has changed since."""

    stale: bool


class ResultChange(StrictModel):
    """A result's whole output, as the game master has edited it."""

    output: dict[str, Any]


class Canon(ResponseModel):
    """The ids of the story's entries that a result has become."""

    entry_ids: list[str]


@operation("GET /workbench/tools", "rpg.workbench")
def list_workbench_tools(_runtime: Runtime, _caller: Caller) -> Page[WorkbenchTool]:
    """List the generators, with their schemas."""
    tools = [
        WorkbenchTool(
            name=name,
            description=it.description,
            can_be_canon=it.canon is not None,
            input_schema=with_published_names(it.brief.model_json_schema()),
            output_schema=with_published_names(it.output.model_json_schema()),
        )
        for name, it in load_generators().items()
    ]
    return Page(items=tools, total=len(tools))


_STAGING = ("party_at", "party_initiative", "ground", "reinforces", "by_hand", "own_dice")
"""How a real fight is set out, which a model that only asks for the odds need not read about."""


def generator_operation(tool: str) -> Operation[[str, Any], Any]:
    """Return the operation that runs one generator, with its own types, which the interfaces read."""
    generator = load_generators()[tool]
    answer = create_model(f"{generator.output.__name__}Result", __base__=ResultRow, output=(generator.output, ...))

    def generate(runtime: Runtime, caller: Caller, campaign_id: str, request: GeneratorInput) -> BaseModel:
        return answer.model_validate(_generate(runtime, caller, campaign_id, tool, request).model_dump())

    generate.__annotations__ |= {"request": generator.brief, "return": answer}
    generate.__name__, generate.__doc__ = f"generate_{tool}", generator.description
    declare = operation(f"POST /campaigns/{{campaign_id}}/workbench/{tool}/generate", "rpg.workbench", status=201)
    return mcp_tool("adds", generator.description, unlisted=_STAGING)(declare(generate))


GENERATE = tuple(map(generator_operation, load_generators()))


@operation(None, "rpg.workbench")
@reads_campaign
def refuse_unknown_tool(_read: CampaignRead) -> None:
    """Say which tools there are."""
    raise NotFoundError(f"The workbench has no such tool. It has: {', '.join(load_generators())}.", code="unknown_tool")


@mcp_tool("reads", "List what the generators have made, the latest first.")
@operation("GET /campaigns/{campaign_id}/workbench/results", "rpg.workbench")
@reads_campaign
def list_results(read: CampaignRead, query: ResultQuery) -> Page[SavedResult]:
    """List the scratch history, the latest first."""
    rows, total = workbench.list_results(read.connection, read.campaign.id, query)
    return Page(items=[_with_staleness(read, row) for row in rows], total=total)


@operation("GET /campaigns/{campaign_id}/workbench/results/{result_id}", "rpg.workbench")
@reads_campaign
def get_result(read: CampaignRead, result_id: str) -> SavedResult:
    """Read one result."""
    return _with_staleness(read, _require_result(read, result_id))


@operation("PATCH /campaigns/{campaign_id}/workbench/results/{result_id}", "rpg.workbench")
@manages_campaign
def change_result(write: CampaignWrite, result_id: str, request: ResultChange) -> ResultRow:
    """Keep edits to a result."""
    row = _require_result(write, result_id)
    output = validate_as(load_generators()[row.tool].output, request.output).model_dump(mode="json")
    workbench.replace_result(write.connection, row := row.model_copy(update={"output": output}))
    return row


@operation("DELETE /campaigns/{campaign_id}/workbench/results/{result_id}", "rpg.workbench", status=204)
@manages_campaign
def delete_result(write: CampaignWrite, result_id: str) -> Deleted:
    """Take a result out of the history."""
    workbench.delete_result(write.connection, _require_result(write, result_id).id)
    return Deleted(id=result_id)


@mcp_tool("adds", "Put a generated NPC or shop into the story.")
@operation("POST /campaigns/{campaign_id}/workbench/results/{result_id}/canon", "rpg.workbench", "rpg.sessions.manage")
@gm_change
def make_canon(write: CampaignWrite, result_id: str) -> Canon:
    """Put a generated NPC or shop into the story."""
    row = _require_result(write, result_id)
    if (generator := load_generators()[row.tool]).canon is None:
        raise IllegalError(f"A result of {row.tool} is nothing that can be made canon.")
    events = generator.canon(generator.output.model_validate(row.output), f"{row.tool}-{row.id[-8:]}")
    for event in events:
        stage_story(write.draft, event, write.caller.source)
    return Canon(entry_ids=[event.entry_id for event in events])


def _generate(runtime: Runtime, caller: Caller, campaign_id: str, tool: str, brief: GeneratorInput) -> ResultRow:
    """Run a generator and store its result. No transaction is open while the model or the simulator works."""
    generator = load_generators()[tool]
    with runtime.database.read() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        if earlier := earlier_response(connection, caller, ResultRow):
            return earlier
        draft = open_draft(runtime, connection, campaign)
        recent, _ = workbench.list_results(connection, campaign_id, ResultQuery(tool=tool, limit=RECENT_RESULTS))
    used = {name for row in recent for name in generator.names(generator.output.model_validate(row.output))}

    def own_monster(monster_id: str) -> StatBlock | None:
        with runtime.database.read() as reading:
            return bestiary_of(reading, campaign.owner_id)(monster_id)

    bench, output = run_generator(generator, brief, GeneratorContext(draft, SeededDice(b""), own_monster, used))
    calls = None
    if generator.embellish and isinstance(brief, ModelAssistedInput) and brief.use_model:
        try:
            if calls := lend_capable_model(runtime, caller, bench.draft.campaign):
                output = generator.embellish(bench, brief, output, partial(ask_for_flavour, calls))
        except (ModelError, TurnError, OverLimitError, ForbiddenError) as error:
            bench.notices.append(f"{error} The tables' own result stands.")
    row = ResultRow(
        id=new_id("res"),
        tool=tool,
        input=brief.model_dump(mode="json", exclude_defaults=True),
        output=output.model_dump(mode="json"),
        notices=bench.notices,
        created_at=timestamp(),
    )
    made = calls.made if calls else []
    with runtime.database.write() as connection:
        campaign = require_campaign(connection, caller, campaign_id)
        spend(connection, campaign.owner_id, sum(call.budget_tokens for call in made))
        add_audit(connection, campaign_id, None, made)
        if earlier := earlier_response(connection, caller, ResultRow):
            return earlier
        workbench.add_result(connection, campaign_id, row)
        return keep_response(connection, caller, row, campaign_id)


def _with_staleness(read: CampaignRead, row: ResultRow) -> SavedResult:
    generator = load_generators().get(row.tool)
    if generator is None or generator.is_stale is None:
        return SavedResult(**dict(row), stale=False)
    bestiary, output = bestiary_of(read.connection, read.campaign.owner_id), generator.output.model_validate(row.output)
    return SavedResult(**dict(row), stale=generator.is_stale(read.state, bestiary, output))


def _require_result(read: CampaignRead, result_id: str) -> ResultRow:
    if row := workbench.find_result(read.connection, read.campaign.id, result_id):
        return row
    raise NotFoundError("There is no such result.")
