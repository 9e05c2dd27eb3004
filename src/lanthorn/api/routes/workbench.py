"""The workbench: a route for each generator, and the scratch history."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.operations import workbench
from lanthorn.operations.core.page import Page
from lanthorn.storage.workbench import ResultQuery, ResultRow
from lanthorn.workbench.registry import load_generators

router = APIRouter(tags=["workbench"])

_BENCH = "/campaigns/{campaign_id}/workbench"


def _add_generator(tool: str) -> None:
    operation = workbench.generator_operation(tool)

    def generate(runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: Any) -> Any:
        return operation(runtime, caller, campaign_id, body)

    types = operation.run.__annotations__
    generate.__annotations__ |= {"body": types["request"], "return": types["return"]}
    told = {"name": f"generate_{tool}", "description": load_generators()[tool].description}
    router.post(f"{_BENCH}/{tool}/generate", status_code=201, **told, **guarded(operation))(generate)  # type: ignore[arg-type]


for _tool in load_generators():
    _add_generator(_tool)


@router.post(f"{_BENCH}/{{_tool}}/generate", include_in_schema=False, **guarded(workbench.refuse_unknown_tool))
def generate_with_unknown_tool(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> None:
    """Say which tools there are."""
    workbench.refuse_unknown_tool(runtime, caller, campaign_id)


@router.get("/workbench/tools", **guarded(workbench.list_tools))
def list_workbench_tools(runtime: TheRuntime, caller: TheCaller) -> Page[workbench.WorkbenchTool]:
    """List the generators, with their schemas."""
    return workbench.list_tools(runtime, caller)


@router.get(f"{_BENCH}/results", **guarded(workbench.list_results))
def list_results(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[ResultQuery, Query()]
) -> Page[workbench.SavedResult]:
    """List the scratch history, the latest first."""
    return workbench.list_results(runtime, caller, campaign_id, query)


@router.get(f"{_BENCH}/results/{{result_id}}", **guarded(workbench.get_result))
def get_result(runtime: TheRuntime, caller: TheCaller, campaign_id: str, result_id: str) -> workbench.SavedResult:
    """Read one result."""
    return workbench.get_result(runtime, caller, campaign_id, result_id)


@router.patch(f"{_BENCH}/results/{{result_id}}", **guarded(workbench.change_result))
def change_result(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, result_id: str, body: workbench.ResultChange
) -> ResultRow:
    """Keep edits to a result."""
    return workbench.change_result(runtime, caller, campaign_id, result_id, body)


@router.delete(f"{_BENCH}/results/{{result_id}}", status_code=204, **guarded(workbench.delete_result))
def delete_result(runtime: TheRuntime, caller: TheCaller, campaign_id: str, result_id: str) -> None:
    """Take a result out of the history."""
    workbench.delete_result(runtime, caller, campaign_id, result_id)


@router.post(f"{_BENCH}/results/{{result_id}}/canon", **guarded(workbench.make_canon))
def make_canon(runtime: TheRuntime, caller: TheCaller, campaign_id: str, result_id: str) -> workbench.Canon:
    """Put a generated NPC or shop into the story."""
    return workbench.make_canon(runtime, caller, campaign_id, result_id)
