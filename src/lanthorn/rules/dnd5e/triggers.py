"""Giving every trigger and reaction its say in a moment."""

from contextlib import suppress

from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.auras import is_counted, reaches
from lanthorn.rules.dnd5e.deeds import Cue
from lanthorn.rules.dnd5e.events import AttackRolled
from lanthorn.rules.dnd5e.moves import Use
from lanthorn.rules.dnd5e.payments import payment_for, slots_for
from lanthorn.rules.dnd5e.play import Play
from lanthorn.rules.dnd5e.powers import Plan, perform
from lanthorn.rules.dnd5e.sheets import Borne, Talent
from lanthorn.rules.dnd5e.sheets.talents import SLOT
from lanthorn.rules.dnd5e.situation import Situation
from lanthorn.rules.dnd5e.table import NO, YES, Creature, Question
from lanthorn.rules.dnd5e.targeting import Aim, aim_of, is_affected
from lanthorn.rules.dnd5e.vocabulary.effects import Impose, Power
from lanthorn.rules.dnd5e.vocabulary.formulas import number
from lanthorn.rules.dnd5e.vocabulary.records import Spell
from lanthorn.rules.dnd5e.vocabulary.steps import Adjust

_OCCASIONS = {
    "attacks": "{subject} is attacking {other}.",
    "is-attacked": "{other} is attacking {subject}.",
    "is-targeted": "{other} aims {deed} at {subject}.",
    "would-miss": "{subject} is about to miss {other}, with {incoming}.",
    "would-hit": "{subject} is about to hit {other}, with {incoming}.",
    "would-be-hit": "{other} is about to hit {subject}, with {incoming} against armour class {armor_class}.",
    "hits": "{subject} {critically}hits {other}{with_roll}.",
    "has-hit": "{subject} has hit {other}.",
    "is-hit": "{other} has hit {subject}.",
    "is-missed": "{other} has missed {subject}.",
    "would-fail": "{subject} is about to fail a roll.",
    "would-be-hurt": "{subject} is about to take {incoming} damage.",
    "is-hurt": "{subject} has taken {incoming} damage.",
    "casts": "{subject} is casting {deed}.",
    "enters": "{subject} comes close.",
}


def fire(play: Play, cue: Cue) -> None:
    """The creature to whom it happens comes first, and then those who watch."""
    if ended := cue.ended:
        borne = Borne(ended.id, ended.name, ended.effect, active=ended)
        for trigger in (each for each in ended.effect.triggers if cue.moment in each.at):
            _consider(play, cue.subject, Talent(ended.id, ended.name, trigger, borne), cue)
        return
    for watcher in sorted(play.table.creatures, key=lambda each: each != cue.subject):
        for talent in play[watcher].sheet.triggers.get(cue.moment, ()):
            active = talent.borne.active if talent.borne else None
            if active and cue.newest is not None and active.key > cue.newest:
                continue
            if not cue.stake.is_settled and (
                not active or any(each.key == active.key for each in play[watcher].effects)
            ):
                _consider(play, watcher, talent, cue)


def _consider(play: Play, watcher: str, talent: Talent, cue: Cue) -> None:
    bearer, running = play[watcher], (watcher, id(talent.power))
    if running in play.firing or not _is_watching(bearer, talent, play[cue.subject], cue):
        return
    is_its_own = (talent.power.whose or "self") == "self" or talent.power.area
    other = play.table.creatures.get((cue.other if is_its_own else cue.subject) or "")
    at = Situation(play.table, bearer, other, cue.tags, cue.deed.id if cue.deed else "")
    if not at.meets(talent.power, talent.borne):
        return
    plan = _first_plan(play, bearer, talent, other, cue)
    talent = plan.talent if plan else talent
    if plan and (talent.power.offered or talent.power.cost == "reaction"):
        answer = play.ask(_question(play, bearer, talent, cue))
        plan = None if answer == NO else _plan(play, bearer, talent, other, cue, None if answer == YES else answer)
    if plan:
        play.firing.add(running)
        perform(play, plan, cue)
        play.firing.discard(running)


def _is_watching(bearer: Creature, talent: Talent, subject: Creature, cue: Cue) -> bool:
    power, borne = talent.power, talent.borne
    is_a_zone = borne and borne.active and borne.active.place
    if not is_a_zone and (
        bearer.out == "fled" or (bearer.status == "dead" and cue.moment not in ("dies", "is-hit", "ends"))
    ):
        return False
    if cue.moment not in power.at and not (cue.deed and cue.deed.id in power.foils):
        return False
    if (power.whose or "self") == "self" or power.area:
        return bearer.id == subject.id
    was_there = cue.moment == "enters" and reaches(bearer, borne, power.within, subject, cue.came_from)
    is_there = is_counted(power.whose or "self", bearer, subject) and reaches(
        bearer, borne, power.within, subject, subject.at
    )
    return is_there and not was_there


def _first_plan(play: Play, bearer: Creature, talent: Talent, other: Creature | None, cue: Cue) -> Plan | None:
    """A reaction spell is cast in the first way that can still be paid for."""
    for way in bearer.sheet.spells[talent.id] if isinstance(talent.power, Spell) else (talent,):
        with suppress(RefusedError):
            return _plan(play, bearer, way, other, cue, None)
    return None


def _plan(
    play: Play, bearer: Creature, talent: Talent, other: Creature | None, cue: Cue, choice: str | None
) -> Plan | None:
    """`choice` is the answer to its offer: the level of a slot, or one of its options."""
    power = talent.power
    slot, form = (int(choice), None) if choice and talent.spend == SLOT else (None, choice)
    on = "" if (power.whose or "self") == "self" else f"{cue.subject}:{cue.moment}"
    payment = payment_for(play.table, bearer, talent, slot, on=on)
    values = bearer.sheet.values_with(payment.potency)
    if power.area:
        aim = aim_of(play.table, bearer, talent, Use(bearer.id, talent.id, at=other.at if other else None), values)
    elif power.aim == "self":
        aim = Aim((bearer.id,))
    elif (
        other
        and is_affected(bearer, power.model_copy(update={"whose": None}), other, values)
        and _is_in_range(bearer, talent, other)
    ):
        aim = Aim((other.id,))
    else:
        return None
    return Plan(bearer.id, talent, payment, aim, form or next(iter(power.options), None))


def _is_in_range(bearer: Creature, talent: Talent, other: Creature) -> bool:
    is_passed_by = not other.sheet.ignores.isdisjoint((talent.id, f"{talent.id}:{bearer.id}", *talent.power.tags))
    return not is_passed_by and (
        talent.power.range is None or reaches(bearer, None, talent.power.range, other, other.at)
    )


def swing_of(creature: Creature, power: Power) -> int:
    """By how much a power moves a roll, or the number that the roll must meet."""
    added = [step.adjust for step in power.every_step if isinstance(step, Adjust)]
    lasting = (each for step in power.every_step if isinstance(step, Impose) for each in step.whole.modifiers)
    added += [modifier.add for modifier in lasting if "armor_class" in modifier.to]
    return sum(abs(number(each, creature.sheet.values)) for each in added)


def _would_it_help(bearer: Creature, talent: Talent, cue: Cue) -> str:
    """Whether a reaction that raises the armour class, as Shield does, would turn the hit."""
    if not (raised := swing_of(bearer, talent.power)) or cue.margin is None or cue.armor_class is None:
        return ""
    if cue.margin < raised:
        return f" {talent.name} would make it {cue.armor_class + raised}, and the attack would miss."
    hit = (
        "a critical hit lands whatever the armour class"
        if cue.incoming < cue.armor_class + raised
        else "the attack would still hit"
    )
    return f" {talent.name} would make it {cue.armor_class + raised}, but {hit}."


def _question(play: Play, bearer: Creature, talent: Talent, cue: Cue) -> Question:
    other = play.table.creatures.get(cue.other or "")
    # No card is shown until the move ends, so the question says how the attack went.
    attack = next((event for event in reversed(play.events) if isinstance(event, AttackRolled)), None)
    occasion = _OCCASIONS.get(cue.moment, "").format(
        subject=play[cue.subject].name,
        other=other.name if other else "something",
        deed=cue.deed.name if cue.deed else "something",
        incoming=cue.incoming,
        armor_class=cue.armor_class,
        critically="critically " if "critical" in cue.tags else "",
        with_roll=f", with {attack.test.total}" if attack else "",
    )
    if cue.moment == "would-be-hit":
        occasion += _would_it_help(bearer, talent, cue)
    options = map(str, slots_for(bearer, talent)) if talent.spend == SLOT else talent.power.options
    return Question(
        creature=bearer.id,
        offer=talent.id,
        name=talent.name,
        text=f"{occasion} Does {bearer.name} use {talent.name}?".strip(),
        options=tuple(options),
        habit=talent.power.habit,
        margin=cue.margin,
    )
