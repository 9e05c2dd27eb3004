"""Slash commands that run a game in any system with no model: checks, the oracle, scenes, clocks and sheets."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from lanthorn.campaign.events.story import StoryEvent
from lanthorn.commands.checks import CheckRequest, OracleQuestion, ask_oracle, resolve_check
from lanthorn.commands.rights import require_own
from lanthorn.commands.systems import simple_sheets
from lanthorn.commands.world.scenes import set_scene, tick_clock
from lanthorn.dm.stopwatch import Stopwatch
from lanthorn.dm.turn import Turn
from lanthorn.errors import ForbiddenError, IllegalError, InvalidError
from lanthorn.rules.srd.prose import upper_first
from lanthorn.rules.systems.definitions import Definition
from lanthorn.rules.systems.formulas import key_of
from lanthorn.rules.systems.mechanics import LIKELIHOODS
from lanthorn.rules.systems.simple_sheets import has_trait
from lanthorn.schema import Title, validate_as

_CHECK_PARTS = {
    "invokes": re.compile(r"\binvok(?:e|ing)\s+(.+)", re.IGNORECASE),
    "target": re.compile(r"\b(?:vs\.?|against|dc|target|under)\s*(?:dc\s*)?([-+]?\d{1,4})\b", re.IGNORECASE),
    "advantage": re.compile(r"\b(?:with )?(adv|dis)(?:advantage|antage)?\b", re.IGNORECASE),
    "modifier": re.compile(r"([-+]\s?\d{1,4}|(?<!\S)\d{1,4})(?!\S)"),
}
_LIKELIHOOD = re.compile(rf"({'|'.join(LIKELIHOODS).replace('_', '[ _-]')})\s*[:,]\s*", re.IGNORECASE)
_CLOCK = re.compile(r"(.+?)(?:\s+([-+]?)(\d{1,3}))?(?:\s*(?:/|\bof\b)\s*([1-9]\d?))?", re.DOTALL)
_AMOUNT = re.compile(r"(?<!\S)\d{1,4}(?!\S)")


def check(turn: Turn, typed: str) -> None:
    """Run /check, such as `Ada: Sneaky +1 vs 3 with advantage invoke Old Debts`. Other words are its label."""
    who, rest = _split_actor(turn, typed)
    trait, rest = _leading_trait(turn.draft.system, rest.strip())
    asked: dict[str, Any] = {}
    for part, pattern in _CHECK_PARTS.items():
        if found := pattern.search(rest):
            asked[part], rest = _read_part(part, found[1]), rest[: found.start()] + rest[found.end() :]
    label = " ".join(f"{trait} {rest}".split())
    if label and who and has_trait(turn.draft.system, label):
        is_a_skill = any(key_of(label) == key_of(skill.name) for skill in turn.draft.system.skills)
        asked |= {"actor_id": who, "skill" if is_a_skill else "ability": label}
    request = validate_as(CheckRequest, {"check_label": upper_first(label) or "Check", **asked})
    run = partial(resolve_check, turn.draft, request, "user")
    _run_and_audit(turn, "check", request.model_dump(exclude_defaults=True), run)


def oracle(turn: Turn, typed: str) -> None:
    """Run /oracle, such as `unlikely: Is the gate guarded?`."""
    odds = _LIKELIHOOD.match(typed)
    question = typed[odds.end() if odds else 0 :].rstrip("? ") + "?"
    asked = validate_as(OracleQuestion, {"question": question, "likelihood": key_of(odds[1]) if odds else "even"})
    _run_and_audit(turn, "oracle", asked.model_dump(), partial(ask_oracle, turn.draft, asked, "user"))


def _scene(turn: Turn, typed: str) -> None:
    _require_running_the_game(turn)
    told, *aspects = (part.strip() for part in typed.split(";"))
    name, _, summary = told.partition(":")
    set_scene(turn.draft, validate_as(Title, name), summary.strip(), list(filter(None, aspects)), "user")


def _clock(turn: Turn, typed: str) -> None:
    _require_running_the_game(turn)
    name, sign, number, segments = found.groups() if (found := _CLOCK.fullmatch(typed)) else (typed, "", "", "")
    ticks = int(sign + number) if sign else None if number or segments else 1
    filled = int(number) if number and not sign else None
    tick_clock(turn.draft, validate_as(Title, name), ticks or 0, filled, int(segments) if segments else None, "user")


def _sheet(turn: Turn, typed: str) -> None:
    draft, (name, _, numbers) = turn.draft, (part.strip() for part in typed.partition(":"))
    _require_simple_sheets(turn)
    actors = [it for it in simple_sheets.actors_in(draft.system, draft.state.entries("actors")) if not it.is_secret]
    known = next((actor for actor in actors if name.casefold() in (actor.id, actor.name.casefold())), None)
    if numbers or (name and not known):
        _require_running_the_game(turn)
        new_id = f"{key_of(name)[:40] or 'actor'}-{draft.next_sequence}"
        entry = draft.state.entry("actors", known.id) if known else None
        entry = entry or {"actor_id": new_id, "name": validate_as(Title, name)}
        payload = simple_sheets.edit_sheet_entry(draft.system, entry, numbers)
        known = simple_sheets.SheetActor.of(draft.system, payload)
        draft.stage(StoryEvent("actor.upserted", payload), "user")
    shown = [f"**{actor.name}.** {actor.sheet}" for actor in ([known] if known else actors)]
    example = "".join(f" {it.name} {it.default_value}" for it in draft.system.attributes[:1])
    draft.say("\n\n".join(shown) or f"Nobody has a sheet yet. Make one with `/sheet Ada:{example}`.")


def _change(turn: Turn, typed: str, *, sign: int) -> None:
    _require_simple_sheets(turn)
    if sign > 0:
        _require_running_the_game(turn)
    who, rest = _split_actor(turn, typed)
    if who is None:
        raise IllegalError("Nobody has a sheet yet. Make one with /sheet.")
    amount = int(found[0]) if (found := _AMOUNT.search(rest)) else 1
    actor, resource = simple_sheets.find_actor(turn.draft, who), _AMOUNT.sub("", rest, 1).strip()
    simple_sheets.change_resource(turn.draft, actor, resource, sign * amount, "user")


def _recover(turn: Turn, typed: str) -> None:
    _require_running_the_game(turn)
    _require_simple_sheets(turn)
    simple_sheets.call_for_recovery(turn.draft, typed)
    if not turn.draft.lines:
        turn.draft.say("Nobody has anything to recover.")


def _split_actor(turn: Turn, typed: str) -> tuple[str | None, str]:
    """Split off the actor: a name before a colon, or else whoever acts in this turn."""
    name, colon, rest = typed.partition(":")
    if colon and not turn.draft.is_fifth_edition:
        if (actor := simple_sheets.find_actor(turn.draft, name.strip())).is_secret:
            raise InvalidError(f"Nobody is called {name.strip()!r}.")
        if turn.draft.caller:
            require_own(turn.draft.caller, turn.draft, actor.id)
        return actor.id, rest
    return turn.actor or turn.sheet_id, typed


def _leading_trait(system: Definition, text: str) -> tuple[str, str]:
    """Set apart a name such as `Tier 2` or `Take Advantage`, whose words would be read as parts of the check."""
    names = (it.name for part in (system.skills, system.attributes) for it in part)
    leading = (name for name in names if re.match(rf"{re.escape(name)}(?!\S)", text, re.IGNORECASE))
    length = max(map(len, leading), default=0)
    return text[:length], text[length:]


def _read_part(part: str, text: str) -> object:
    if part == "invokes":
        return [aspect.strip() for aspect in text.split(";") if aspect.strip()]
    if part == "advantage":
        return "advantage" if text.casefold() == "adv" else "disadvantage"
    return int(text.replace(" ", ""))


def _run_and_audit(turn: Turn, tool: str, arguments: dict[str, Any], run: Callable[[], object]) -> None:
    watch, told = Stopwatch(), len(turn.draft.lines)
    run()
    turn.audit_tool(tool, "player", arguments, turn.happened_since(told), watch)


def _require_running_the_game(turn: Turn) -> None:
    if not turn.runs_the_game:
        raise ForbiddenError("That is the game master's to do.", code="missing_scope")


def _require_simple_sheets(turn: Turn) -> None:
    if turn.draft.is_fifth_edition:
        raise IllegalError("A fifth-edition hero has a full sheet, which the engine keeps.")


SYSTEM_COMMANDS: dict[str, Callable[[Turn, str], None]] = {
    "check": check,
    "oracle": oracle,
    "scene": _scene,
    "clock": _clock,
    "sheet": _sheet,
    "spend": partial(_change, sign=-1),
    "gain": partial(_change, sign=1),
    "recover": _recover,
}
