"""What a turn adds to its model's own time, over HTTP, with real Mem0 and the real embedder.

The model is a scripted endpoint that answers at once, so the whole of each request counts as Lanthorn's.
"""

import json
import statistics
import time
import uuid
from typing import Any

import httpx2

from benchmarks.support.harness import p95, report, scratch_environment, serving
from tests.support.fakes.endpoint import Calls, ScriptedEndpoint

TURNS = 300
INPUTS = (
    "I ask Hessa what she thinks of the weather, and of her brother.",
    "I try to climb the wet piling.",
    "What happens if someone grapples me?",
    "What do I know about her?",
)
NARRATION = "The wind drops, and the mud ticks as the tide feels its way back in. Hessa says nothing for a while. " * 12


def respond(body: dict[str, Any], mark: str = "") -> Calls:
    """Roll for a try, look up a rule, close a chapter, and otherwise narrate and remember something new."""
    if "tools" not in body:
        return Calls("Jory and Hessa talked of the weather for a long while.")
    typed = json.loads(body["messages"][-1]["content"]).get("player_input", "")
    if "try" in typed:
        return Calls(calls=[("ability_check", {"skill": "athletics", "dc": 12})])
    if "happens" in typed:
        return Calls(calls=[("lookup_rule", {"query": "being grappled"})])
    fact = {"text": f"Hessa has an eel trap marked {uuid.uuid4().hex[:6]}.{mark}", "subject": "Hessa"}
    return Calls(NARRATION, [("remember", {"facts": [fact]})])


def wait_for_the_indexes(client: httpx2.Client) -> None:
    """Until rules lookup is by meaning too, which is the last thing to load."""
    deadline = time.monotonic() + 300
    while client.get("/rules/search", params={"query": "prone"}).json()["method"] != "hybrid":
        if time.monotonic() > deadline:
            raise SystemExit("The embedder did not load. Run `lanthorn prepare`.")
        time.sleep(0.5)


def timed_turn(client: httpx2.Client, campaign: str, body: dict[str, str]) -> tuple[float, dict[str, Any]]:
    """The milliseconds that a turn took, and the turn."""
    started = time.perf_counter()
    answer = client.post(f"/campaigns/{campaign}/turns", json=body, headers={"Idempotency-Key": str(uuid.uuid4())})
    elapsed, turn = (time.perf_counter() - started) * 1000, answer.raise_for_status().json()
    if turn["error"] or turn["notices"]:
        raise SystemExit(f"A turn went wrong: {turn['error'] or turn['notices']}")
    return elapsed, turn


def freeform(client: httpx2.Client) -> list[tuple[float, dict[str, Any]]]:
    """Talk, checks, lookups and recall in one campaign."""
    campaign = client.post("/campaigns/demo").json()["campaign_id"]
    return [timed_turn(client, campaign, {"input": INPUTS[number % len(INPUTS)]}) for number in range(TURNS)]


def guided(client: httpx2.Client) -> list[tuple[float, dict[str, Any]]]:
    """The demo from its start through its fight, again and again, always taking the first action."""
    played: list[tuple[float, dict[str, Any]]] = []
    while len(played) < TURNS:
        campaign = client.post("/campaigns/demo").json()["campaign_id"]
        actions = client.get(f"/campaigns/{campaign}/scene").json()["actions"]
        while actions and not actions[0]["id"].startswith("go:lamp"):
            played.append(timed_turn(client, campaign, {"action": actions[0]["id"]}))
            actions = played[-1][1]["actions"]
    return played[:TURNS]


def main() -> None:
    """Measure and print."""
    with ScriptedEndpoint(respond) as endpoint:
        scripted = {
            "LANTHORN_MODEL": "scripted",
            "OPENAI_BASE_URL": endpoint.base_url,
            "LANTHORN_MODEL_BUDGET": "1000000000",
        }
        for name, play, settings in (("freeform", freeform, scripted), ("guided", guided, {})):
            with scratch_environment(**settings) as environment, serving(environment) as client:
                wait_for_the_indexes(client)
                times = [elapsed for elapsed, _ in play(client)]
            figure = f"{p95(times):.0f} ms at p95, {statistics.median(times):.0f} median"
            report(f"A {name} turn", figure, "target 100 ms at p95", met=p95(times) < 100)


if __name__ == "__main__":
    main()
