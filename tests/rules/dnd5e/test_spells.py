"""Every SRD spell: that it is well formed, agrees with its prose, and can be cast, played out and stored."""

import re
from dataclasses import replace

import pytest
from pydantic import BaseModel, TypeAdapter

from lanthorn.campaign.events.codec import EVENT_CLASSES
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.content.files import load_entries
from lanthorn.rules.dnd5e.content.spells import spell_of
from lanthorn.rules.dnd5e.event_text import describe_event
from lanthorn.rules.dnd5e.events import EngineEvent, PowerUsed, RulingRequested
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.referee import resolve_now
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.engine_state import YES, EngineState
from lanthorn.rules.dnd5e.vocabulary.effects import AttackStep, EffectStep, SaveStep
from lanthorn.rules.dnd5e.vocabulary.formulas import VARIABLES, evaluate
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep, HealStep, TempHpStep, TransformStep
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import ABILITY_NAMES
from tests.rules.dnd5e.engine_states import after, fight, folded, hero, monster, seated

pytestmark = pytest.mark.unit

AUTOMATED = sorted(load_entries("spells"))
TABLE = TypeAdapter(EngineState)
EVENTS = {kind: TypeAdapter(kind) for kind in EVENT_CLASSES.values() if issubclass(kind, EngineEvent)}
DICE = re.compile(r"\d+d\d+")
SAVE = re.compile(r"(strength|dexterity|constitution|intelligence|wisdom|charisma) saving throw")
# Its damage comes only if the stone is broken, which is the game master's to say.
DICE_LEFT_TO_RULINGS = {"meld-into-stone"}


def parts_of(value, kind):
    """Every record of that kind in a spell, however deep."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, BaseModel):
        value = [getattr(value, field) for field in type(value).model_fields]
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        yield from parts_of(each, kind)


def dice_in(spell, up=0):
    values = dict.fromkeys(VARIABLES, 0) | {"tier": 1, "slot": spell.level + up, "up": up}
    formulas = [getattr(step, step.key) for step in parts_of(spell, (DamageStep, HealStep, TempHpStep))] + [
        spell.pool or 0
    ]
    return [dice for formula in formulas for dice in DICE.findall(str(evaluate(formula, values)))]


def test_every_entry_is_an_srd_spell_with_steps():
    assert len(SRD.spells) == 319
    assert all(spell_of(each).name == SRD.spells[each].name for each in SRD.spells)
    assert [each for each in AUTOMATED if not (spell_of(each).steps or spell_of(each).options)] == []
    assert len(AUTOMATED) >= 170


def test_every_spell_up_to_third_level_that_rolls_damage_or_healing_is_automated():
    low = (spell for spell in SRD.spells.values() if spell.level <= 3 and spell.id not in AUTOMATED)
    rolling = {spell.id for spell in low if re.search(r"\dd\d+[^.]*(damage|hit points)", spell.text)}
    assert rolling == DICE_LEFT_TO_RULINGS


@pytest.mark.parametrize("spell_id", AUTOMATED)
def test_dice_saves_and_areas_are_those_of_the_prose(spell_id):
    spell = spell_of(spell_id)
    prose = spell.text.lower()
    doubled_by_a_critical_hit = {"2d8"} if spell_id == "bestow-curse" else set()
    assert set(dice_in(spell)) - doubled_by_a_critical_hit <= set(DICE.findall(prose))
    assert all(step.type in (None, "form") or step.type in prose for step in parts_of(spell, DamageStep))
    assert all(f"{step.attack} spell attack" in prose or "bite" in prose for step in parts_of(spell, AttackStep))
    saves = {ability for step in parts_of(spell, SaveStep) for ability in step.save}
    saves |= {step.repeat_save for step in parts_of(spell, EffectStep) if step.repeat_save}
    printed = {*SAVE.findall(prose), *re.findall(r"saving throw of (\w+)", prose)}
    assert {ABILITY_NAMES[ability].lower() for ability in saves} <= printed
    if any(step.half for step in parts_of(spell, SaveStep)):
        assert "half" in prose
    elif not spell.partial:
        assert "half as much damage" not in prose
    if spell.area and isinstance(spell.area.size, int) and not spell.partial:
        assert re.search(rf"\b{spell.area.size}[- ]f", prose)


@pytest.mark.parametrize("spell_id", AUTOMATED)
def test_a_higher_slot_adds_the_dice_that_the_prose_says(spell_id):
    spell = spell_of(spell_id)
    higher = spell.text.partition("At Higher Levels")[2]
    pairs = zip(dice_in(spell), dice_in(spell, up=2), strict=True)
    gains = {(int(high.split("d")[0]) - int(low.split("d")[0]), low.split("d")[1]) for low, high in pairs}
    slots = 1 if "every two" in higher else 2
    printed = {(slots * int(dice.split("d")[0]), dice.split("d")[1]) for dice in DICE.findall(higher)}
    added = {gain for gain in gains if gain[0]}
    assert added <= printed
    assert bool(added) == bool(printed)


def stage(spell_id):
    spell = spell_of(spell_id)
    caster = hero("Ash", ("quarterstaff",), 20, "sorcerer", (spell_id,), cha=20, con=16)
    friend, fallen = hero("Bree", level=9).replace(hp=30), hero("Cole")
    foes = monster("berserker"), monster("brown-bear", "Bear")
    placed = zip((caster, foes[0], friend, foes[1], fallen), ((5, 5), (6, 5), (5, 6), (6, 3), (4, 5)), strict=True)
    table = seated(caster, friend, fallen, *foes) if spell.cost == "time" else fight(*placed, size=(16, 12))
    if spell.only and "dead" in spell.only.status:
        return after(table, moves.Hurt("cole", 99, "fire"))
    return after(table, moves.Hurt("cole", 10, "fire"))


def aimed(table, move):
    """The move at the first thing that it can be aimed at."""
    aims = [{"targets": (name,)} for name in ("berserker", "bear", "bree", "cole")] + [{}, {"at": (2, 2)}]
    return next((each for aim in aims if is_legal(table, each := replace(move, **aim))), None)


def a_turn(table, spell_id):
    actor = table.creatures[table.fight.turn.actor]
    foe = "ash" if actor.side == "foes" else "berserker"
    yield aimed(table, moves.Use(actor.id, spell_id)) if spell_id in actor.sheet.powers else None
    yield from (moves.Strike(actor.id, attack, foe) for attack in list(actor.sheet.attacks)[:1])
    yield moves.Use(actor.id, "escape")
    yield moves.EndTurn(actor.id)


def play_out(table, spell_id, form):
    dice, log = SeededDice(spell_id.encode()), []

    def play(move):
        nonlocal table
        outcome = resolve_now(table, move, dice, lambda *_: YES)
        log.extend(outcome.events)
        table = outcome.table

    if not spell_of(spell_id).at:
        play(aimed(table, moves.Cast("ash", spell_id, form=form)))
    just_cast = table
    for _ in range(12 if table.encounter else 0):
        for move in filter(None, a_turn(table, spell_id)):
            if is_legal(table, move):
                play(move)
    if table.encounter:
        play(moves.EndEncounter(None))
    play(moves.Wait(31 * 14_400))
    return just_cast, table, log


def castings():
    for spell_id in SRD.spells:
        forms = ["wolf"] if any(parts_of(spell_of(spell_id), TransformStep)) else spell_of(spell_id).options or [None]
        yield from ((spell_id, form) for form in forms)


@pytest.mark.parametrize(("spell_id", "form"), list(castings()))
def test_a_spell_is_cast_plays_out_and_survives_the_log(spell_id, form):
    spell, start = spell_of(spell_id), stage(spell_id)
    just_cast, end, log = play_out(start, spell_id, form)

    if not spell.at:
        assert any(isinstance(event, PowerUsed) and event.power == spell_id for event in log)
        assert sum(just_cast.creatures["ash"].spent.get(f"slot-{level}", 0) for level in range(10)) == bool(spell.level)
    if spell_id not in AUTOMATED:
        [ruling] = [event for event in log if isinstance(event, RulingRequested) and event.name == spell.name]
        assert ruling.text
        assert spell.text.endswith(ruling.text)
    if spell.duration:
        assert end.creatures["ash"].concentration is None
    stored = [EVENTS[type(event)].validate_json(EVENTS[type(event)].dump_json(event)) for event in log]
    assert stored == log
    assert folded(start, stored) == end
    assert TABLE.validate_json(TABLE.dump_json(just_cast)) == just_cast
    for event in log:
        assert describe_event(event, start) != ""
        start = event.apply(start)


def test_someone_who_falls_in_a_fight_can_be_revived_after_it():
    cleric = hero("Ash", (), 5, "cleric", ("revivify",))
    table = fight((cleric, (0, 0)), (hero("Bree"), (1, 0)), (monster("goblin"), (5, 0)))
    table = after(table, moves.Hurt("bree", 99, "fire"))
    for move in (moves.EndTurn("ash"), moves.EndTurn("goblin"), moves.EndEncounter(None)):
        table = after(table, move)

    assert after(table, moves.Cast("ash", "revivify", ("bree",))).creatures["bree"].hp == 1
