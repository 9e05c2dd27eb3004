"""Seconds a turn with the real built-in model. The first run downloads it."""

import statistics
import time

from benchmarks.support.harness import report, scratch_environment, serving
from benchmarks.turns import timed_turn, wait_for_the_indexes

TALK = ("What happened to the lamp?", "Do you keep bees?", "Do you like dragons?", "Have you seen my aunt?")
TO_THE_FIGHT = ("ask-causeway", "go:causeway", "use-plank", "go:oil-store")


def main() -> None:
    """Play the demo to the end of its fight three times, and print the times by the model's job."""
    seconds: dict[str, list[float]] = {}
    with scratch_environment(LANTHORN_MODEL="local") as environment, serving(environment) as client:
        started = time.perf_counter()
        while (status := client.get("/settings/model").json())["state"] != "ready":
            if status["error"]:
                raise SystemExit(status["error"])
            time.sleep(0.2)
        report("Built-in model: ready after the server's start", f"{time.perf_counter() - started:.1f} s", "")
        wait_for_the_indexes(client)
        for _ in range(3):
            campaign = client.post("/campaigns/demo").json()["campaign_id"]
            bodies = [*({"input": text} for text in TALK), *({"action": way} for way in TO_THE_FIGHT)]
            while bodies:
                elapsed, turn = timed_turn(client, campaign, bodies.pop(0))
                job = "+".join(call["purpose"] for call in turn["audit"]["model_calls"]) or "no model call"
                seconds.setdefault(job, []).append(elapsed / 1000)
                bodies += [{"action": way["id"]} for way in turn["actions"][:1] if way["kind"] in ("attack", "fight")]
    for job, times in seconds.items():
        figure = f"{statistics.median(times):.2f} s median"
        report(f"Built-in model: {job}", figure, f"{max(times):.1f} s at most, over {len(times)} turns")


if __name__ == "__main__":
    main()
