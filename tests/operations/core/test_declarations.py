import inspect
import re
from pathlib import Path

import pytest

import lanthorn
from lanthorn.operations.catalog import all_operations
from lanthorn.operations.core.idempotency import key_route

pytestmark = pytest.mark.unit

ROUTES = {it.route: it for it in all_operations() if it.route}
SOURCE = Path(lanthorn.__file__).parent


def test_a_search_for_a_routes_path_finds_its_operation():
    for route, operation in ROUTES.items():
        source = Path(inspect.unwrap(operation.run).__code__.co_filename).read_text(encoding="utf-8")
        assert f'"{route}"' in source or route.endswith("/generate"), route


def test_no_two_operations_share_a_route_an_id_or_a_tool_name():
    served = [it for it in all_operations() if it.route]
    tools = [it.mcp.name for it in all_operations() if it.mcp]
    assert len(served) == len(ROUTES) == len({it.run.__name__ for it in served})
    assert len(tools) == len(set(tools))


def test_no_route_takes_the_requests_of_another():
    patterns = {route: re.compile(re.sub(r"{\w+}", "[^/]+", route)) for route in ROUTES}
    assert [(a, b) for a in ROUTES for b in ROUTES if a != b and patterns[a].fullmatch(b)] == []


def test_every_path_parameter_is_a_parameter_of_its_operation():
    for route, operation in ROUTES.items():
        assert set(re.findall(r"{(\w+)}", route)) <= operation.parameters.keys(), route


def test_no_two_writes_share_their_idempotency_keys():
    writes = [key_route(it.run.__name__, route) for route, it in ROUTES.items() if not route.startswith("GET")]
    assert len(writes) == len(set(writes))


@pytest.mark.parametrize(
    ("route", "stored"),
    [
        ("POST /campaigns", "campaigns"),
        ("PATCH /campaigns/{campaign_id}", "PATCH campaigns/{campaign_id}"),
        ("PATCH /campaigns/{campaign_id}/lore/{lore_id}", "campaigns/{campaign_id}/lore/{lore_id}"),
        ("DELETE /monsters/{monster_id}", "monsters/{monster_id}/delete"),
        ("POST /campaigns/{campaign_id}/workbench/npc/generate", "campaigns/{campaign_id}/workbench/npc"),
    ],
)
def test_keys_are_stored_under_the_routes_that_earlier_releases_used(route, stored):
    assert key_route(ROUTES[route].run.__name__, route) == stored


def test_no_folder_has_more_than_25_modules():
    folders = {path.parent for path in SOURCE.rglob("*.py")}
    assert [it.name for it in folders if len(list(it.glob("[a-z]*.py"))) > 25] == []
