"""Applies an adventure outcome's effects: text, marks, quests, clues, treasure, damage and attitudes."""

from lanthorn import limits
from lanthorn.campaign.adventure.format import ATTITUDES, Adventure
from lanthorn.campaign.adventure.outcomes import HERO, Outcome, OutcomeDamage, QuestStep, Treasure
from lanthorn.campaign.events.adventure import EdgeChanged, ProgressMarked
from lanthorn.campaign.events.story import StoryEvent
from lanthorn.campaign.memory.memories import Fact
from lanthorn.campaign.wording import truncate
from lanthorn.commands.adventuring.clocks import tick, tick_on
from lanthorn.commands.adventuring.party import add_companion, dismiss_companion
from lanthorn.commands.characters.grants import Grant, apply_grant
from lanthorn.commands.characters.heroes import heroes_of
from lanthorn.commands.combat.resolve import make_move_at_once
from lanthorn.commands.draft import Draft
from lanthorn.commands.memory.memories import remember
from lanthorn.commands.world.game_time import pass_minutes
from lanthorn.commands.world.written_text import fields_a_person_wrote, keep_what_a_person_wrote
from lanthorn.rules.dice import roll
from lanthorn.rules.dnd5e.events import ChanceRolled
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.moves import Heal, Hurt, Rest

_TRACES_KEPT = 3
_MINUTES_OF_DELAY = 10
_WAKING_HOUR = 7
_QUEST_NEWS = {"open": "taken on", "done": "done", "failed": "failed"}


def apply_outcome(draft: Draft, outcome: Outcome, actor: str | None = None) -> str | None:
    """Narrate an outcome and apply its effects, except travel. Return the place it sends the party to."""
    read_out(draft, outcome.text)
    mark(draft, *outcome.marks)
    if outcome.quest:
        _update_quest(draft, outcome.quest)
    for fact in outcome.facts:
        text = truncate(fill_hero_name(draft, fact.text), limits.MEMORY_TEXT)
        remember(draft, fact.model_copy(update={"text": text}))
    # A trace and an edge quote what was typed, which in a private turn is not for the players.
    if outcome.trace and not draft.is_private:
        _leave_trace(draft, fill_hero_name(draft, outcome.trace))
    if outcome.edge:
        edge = outcome.edge.model_copy(update={"reason": "an earlier success"}) if draft.is_private else outcome.edge
        draft.stage(EdgeChanged(edge))
    if adventure := draft.state.game.adventure:
        _apply_to_adventure(draft, outcome, adventure)
    _apply_to_hero(draft, outcome, actor)
    sent = [apply_outcome(draft, aside, actor) for aside in outcome.then if aside.is_open(draft.state.game.marks)]
    return outcome.go or next(filter(None, reversed(sent)), None)


def mark(draft: Draft, *marks: str) -> None:
    """Record these marks of progress in the adventure."""
    if fresh := tuple(each for each in dict.fromkeys(marks) if each not in draft.state.game.marks):
        draft.stage(ProgressMarked(fresh))


def fill_hero_name(draft: Draft, text: str) -> str:
    """Put the hero's name in place of the placeholder in an adventure's text."""
    return text.replace(HERO, draft.hero.name if draft.hero else "the traveller")


def read_out(draft: Draft, text: str) -> None:
    """Tell the adventure's prose, if there is any."""
    if text:
        draft.say(fill_hero_name(draft, text))


def _apply_to_adventure(draft: Draft, outcome: Outcome, adventure: Adventure) -> None:
    for clue in outcome.clues:
        if clue not in draft.state.game.marks:
            mark(draft, clue)
            text = adventure.clues[clue]
            speaker = next((key for key, it in draft.state.people_here.items() if it.name.split()[0] in text), None)
            remember(draft, Fact(text=fill_hero_name(draft, text), kind="clue", npc_id=speaker))
    for person_id, steps in outcome.sways.items():
        _shift_attitude(draft, person_id, steps, adventure)
    if outcome.joins:
        add_companion(draft, outcome.joins, adventure.people[outcome.joins])
    if outcome.leaves:
        dismiss_companion(draft, outcome.leaves)
    for clock_id, ticks in outcome.ticks.items():
        tick(draft, clock_id, ticks)
    if outcome.delay:
        pass_minutes(draft, 0 if draft.table.encounter else _MINUTES_OF_DELAY)
        tick_on(draft, "delay")


def _apply_to_hero(draft: Draft, outcome: Outcome, actor: str | None) -> None:
    hero = draft.table.creatures.get(actor or "") or draft.hero
    if hero is None or hero.status == "dead":
        return
    if outcome.gives:
        _give(draft, hero.id, outcome.gives)
    if outcome.hurts:
        _hurt(draft, hero.id, outcome.hurts)
    if outcome.sleeps:
        make_move_at_once(draft, Rest(tuple(it.id for it in draft.state.party if it.status == "up"), "long"))
        if draft.state.time.hour < _WAKING_HOUR:
            pass_minutes(draft, draft.state.time.minutes_until(_WAKING_HOUR))
    if outcome.heals:
        make_move_at_once(draft, Heal(hero.id, _roll_amount(draft, hero.id, "Healing", outcome.heals)))


def _give(draft: Draft, finder: str, treasure: Treasure) -> None:
    for hero_id, hero in heroes_of(draft.state).items():
        has_room = max(hero.build.level, hero.dossier.milestone) < LEVELS[-1]
        found = {"copper": treasure.copper, "items": treasure.items} if hero_id == finder else {}
        grant = Grant.model_validate({"xp": treasure.xp, "milestone": treasure.milestone and has_room, **found})
        if grant != Grant() and draft.table.creatures[hero_id].status != "dead":
            apply_grant(draft, hero_id, grant, "system")


def _hurt(draft: Draft, hero_id: str, harm: OutcomeDamage) -> None:
    amount, hero = _roll_amount(draft, hero_id, "Harm", harm.dice), draft.table.creatures[hero_id]
    if amount := min(amount, hero.hp + hero.temp_hp - 1):
        make_move_at_once(draft, Hurt(hero_id, max(0, amount), harm.type))


def _roll_amount(draft: Draft, hero_id: str, label: str, notation: str) -> int:
    with draft.dice() as dice:
        rolled = roll(notation, dice)
    draft.stage(ChanceRolled(hero_id, label, rolled))
    return max(0, rolled.total)


def _update_quest(draft: Draft, quest: QuestStep) -> None:
    summary = fill_hero_name(draft, quest.summary)
    shown = {"quest_id": quest.id, "name": quest.name, "summary": summary, "status": quest.status}
    if "name" in fields_a_person_wrote(draft, StoryEvent("quest.upserted", shown)):
        del shown["name"]  # The summary tells of a new step, but the name would only be said again.
    draft.stage(StoryEvent("quest.upserted", shown))
    told = f"Quest {_QUEST_NEWS[quest.status]}: {quest.name}. {summary}"
    remember(draft, Fact(text=told, kind="quest", subject=quest.name, aspect="status"))


def _shift_attitude(draft: Draft, person_id: str, steps: int, adventure: Adventure) -> None:
    person, before = adventure.people[person_id], draft.state.attitude_of(person_id)
    after = ATTITUDES[max(0, min(len(ATTITUDES) - 1, ATTITUDES.index(before) + steps))]
    if after != before:
        shown = person.model_dump(include={"name", "pronoun", "summary"})
        swayed = StoryEvent("npc.upserted", {"npc_id": person_id, **shown, "attitude": after})
        draft.stage(keep_what_a_person_wrote(draft, swayed))
        draft.report(f"{person.name} is now {after}.")
        told = fill_hero_name(draft, f"{person.name} is {after} toward {HERO}.")
        remember(draft, Fact(text=told, kind="npc", subject=person.name, aspect="attitude", npc_id=person_id))


def _leave_trace(draft: Draft, trace: str) -> None:
    if place_id := draft.state.location_id:
        traces = [*draft.state.traces, trace][-_TRACES_KEPT:]
        draft.stage(StoryEvent("location.upserted", {"location_id": place_id, "traces": traces}))
