"""A scripted model for `freeform`. It keeps nothing between calls, so all that it knows comes from its prompt."""

import json

from tests.support.fakes.endpoint import Calls

FACT = "The ferryman's password is 'heron at dusk'."


def calling(tool, text="", **arguments):
    return Calls(text, [(tool, arguments)])


def calls_then_says(text, *calls):
    """A model that makes those calls in each turn, and narrates once it has their results."""
    return lambda body: text if body["messages"][-1]["role"] == "tool" else Calls(calls=calls)


def dungeon_master(body):
    messages = body["messages"]
    if "passages" in (asked := json.loads(messages[1]["content"])):
        best = asked["passages"][0]
        return {"answer": f"See {best['source']}.", "citation_ids": [best["id"]]}
    present, since = this_turn(messages)
    results = [json.loads(message["content"]) for message in since if message["role"] == "tool"]
    said = present["player_input"]

    if not since and (options := present.get("fight", {}).get("legal_options")):
        return calling("npc_moves", moves=[_proposal(options)])
    if "grappl" in said:
        return _ruling(results[0]["results"][0]) if results else calling("lookup_rule", query="grappled")
    if "secret" in said:
        fact = {"text": FACT, "kind": "clue", "subject": "the ferryman", "confidence": 0.95}
        return calling("remember", f'Hessa leans close. "{FACT}"', facts=[fact])
    if "password" in said:
        known = [memory["text"] for memory in present.get("memories", []) if "password" in memory["text"]]
        return f"It comes back to you. {known[0]}" if known else "You never heard of one."
    if present.get("fight") or results:
        return "Steel rings among the casks."
    return "\n\n".join(present.get("already_done", ["The tide creeps in."]))


def this_turn(messages):
    """The present, which follows the past turns and ends in the player's input, and the messages since."""
    at = max(at for at, it in enumerate(messages) if it["role"] == "user" and '"player_input"' in it["content"])
    return json.loads(messages[at]["content"]), messages[at + 1 :]


def _proposal(legal):
    return {"actor_id": legal["actor_id"], **legal["options"][0]}


def _ruling(rule):
    return f"By the rule for **{rule['title']}**, you would be going nowhere."
