"""One case for each parser. Input must be refused with a sentence, or else be fit to use.

Each function returns whether its input was accepted, and raises if a promise was broken.
"""

import json
import random
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path

from lanthorn.campaign.adventure.validation import check_adventure, parse_adventure
from lanthorn.commands.checks import CheckOptions, roll_trial_check
from lanthorn.documents import read_bundled_yaml, read_document
from lanthorn.errors import DiceError, RefusedError
from lanthorn.rules.dice import GivenDice, SeededDice, parse, roll
from lanthorn.rules.dnd5e.scenarios.expectations import check_expectations
from lanthorn.rules.dnd5e.scenarios.runner import play_scenario, read_scenarios
from lanthorn.rules.systems import formulas
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.validation import check_definition
from lanthorn.schema import validate_as
from lanthorn.storage.event_log.events import event_hash
from tests.fuzzing.mutations import changed_file, changed_text, changed_value
from tests.operations.campaigns.played_campaign import parts_of, sealed
from tests.operations.campaigns.write_release import RELEASES
from tests.support.story import ok

ROOT = Path(__file__).parents[2]
ROLLS = ("1d20+5 adv", "4d6kh3", "8d10!>8cs>6f1", "{2d8,1d12+1}kl1*2", "4dF-1 # luck", "ceil(3d6ro<2/2)[fire]", "d%")
FORMULAS = (
    "1d20 + modifier",
    "(score - 10) / 2",
    "(pool + 1)d6kh2",
    "pool d10",
    "max(1, CON mod) * 2",
    "2d[boost] + 1",
)
VALUES = {"modifier": -2, "score": 15, "pool": 3, "con_mod": 0}
READS = ("scene", "turns", "events", "memories", "characters", "proposals", "ledger", "journal?secrets=true", "export")
READS += ("previously", "system", "rules-packs", "rule-overrides", "workbench/results", "session-zero")


@cache
def _documents(pattern):
    return [read_bundled_yaml(file.read_text(encoding="utf-8")) for file in sorted(ROOT.glob(pattern))]


def dice(chance, _client):
    text = changed_text(chance, chance.choice(ROLLS))
    try:
        rolled = roll(parse(text), SeededDice(b"fuzz"))
    except DiceError as error:
        assert error.position is None or 0 <= error.position <= len(text)  # noqa: PT017 - being accepted is fine too
        return False
    again = roll(rolled.expression, GivenDice([die.face for die in rolled.dice]))
    assert (again.total, again.expression) == (rolled.total, rolled.expression)
    assert rolled.breakdown().endswith(f"= {rolled.total}")
    return True


def formula(chance, _client):
    """By itself, or in a game system's file."""
    with suppress(RefusedError):
        if chance.random() < 0.7:
            roll(
                formulas.parse_formula(changed_text(chance, chance.choice(FORMULAS)), VALUES, {"boost"}),
                SeededDice(b"fuzz"),
            )
        else:
            document = {
                key: it for key, it in chance.choice(_documents("docs/systems/*.yaml")).items() if key != "format"
            }
            check_definition(system := validate_as(Definition, read_document(changed_file(chance, document))))
            roll_trial_check(system, CheckOptions(), SeededDice(b"fuzz"))
        return True
    return False


def scenario(chance, _client):
    entry = chance.choice(chance.choice(_documents("tests/rules/dnd5e/scenarios/**/*.yaml")))
    try:
        entries = read_scenarios(changed_file(chance, [entry]))
    except RefusedError:
        return False
    results = list(map(play_scenario, entries))
    json.dumps(
        [(asdict(result), check_expectations(each, result)) for each, result in zip(entries, results, strict=True)]
    )
    return not any(result.error for result in results)


def adventure(chance, client):
    """One that passes its check is played for a while."""
    try:
        book = parse_adventure(read_document(changed_file(chance, chance.choice(_documents("docs/adventures/*.yaml")))))
    except RefusedError:
        return False
    if check_adventure(book, walks=10).faults:
        return False
    made = client.post("/api/campaigns/solo", json={"adventure": book.model_dump(mode="json")})
    if made.is_success:
        _play(chance, client, made.json()["campaign_id"], presses=8)
    return made.is_success


def campaign_file(chance, client):
    """Its chain and seal are made anew, since any other change is refused before it is parsed."""
    parts = list(_parts())
    kind = chance.choice(sorted({(part["part"], part.get("type", "")) for part in parts[1:]}))
    at = chance.choice([at for at, part in enumerate(parts) if (part.get("part"), part.get("type", "")) == kind])
    if kind[1] and chance.random() < 0.8:
        parts[at] = parts[at] | {"payload": json.dumps(changed_value(chance, json.loads(parts[at]["payload"])))}
    else:
        parts[at] = changed_value(chance, parts[at])
    before = ok(client.get("/api/campaigns"))["total"]
    made = client.post("/api/campaigns/import", content=sealed(_rechained(parts)))
    if not made.is_success:
        assert (made.status_code, ok(client.get("/api/campaigns"))["total"]) == (422, before), made.text
        return False
    for path in READS:
        # A forged fight may break the rules, which the referee then says.
        assert client.get(f"/api/campaigns/{made.json()['campaign_id']}/{path}").status_code in (200, 409), path
    _play(chance, client, made.json()["campaign_id"], presses=1)
    return True


@cache
def _parts():
    return parts_of((max(RELEASES.iterdir()) / "saga.lanthorn").read_bytes())


def _rechained(parts):
    link = b""
    for part in parts:
        with suppress(KeyError, TypeError, UnicodeError):
            link = event_hash(
                link, *(part[it] for it in ("sequence", "type", "version", "source", "created_at", "payload"))
            )
            part = part | {"hash": link.hex()}
        yield part


def _play(chance, client, campaign_id, presses):
    url = f"/api/campaigns/{campaign_id}"
    for _ in range(presses):
        if actions := client.get(f"{url}/scene").json().get("actions"):
            assert (
                turn := client.post(f"{url}/turns", json={"action": chance.choice(actions)["id"]})
            ).status_code < 500, turn.text
    client.delete(url).raise_for_status()


TARGETS = {target.__name__: target for target in (dice, formula, scenario, adventure, campaign_file)}


def run_case(name, number, client):
    """A case is fixed by its target and its number."""
    return TARGETS[name](random.Random(f"{name} {number}"), client)
