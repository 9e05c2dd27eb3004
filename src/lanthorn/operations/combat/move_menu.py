"""All that one creature could do, laid out as a menu from which a caller builds a move."""

from collections.abc import Iterator
from typing import Literal, Self

from lanthorn.commands.combat.moves import list_habits
from lanthorn.errors import RefusedError
from lanthorn.rules.dnd5e.core.costs import price_power, require_guard, slots_for
from lanthorn.rules.dnd5e.legal_moves import is_legal, legal_actions, refusal_of
from lanthorn.rules.dnd5e.sheets import Attack, UsablePower, total
from lanthorn.rules.dnd5e.sheets.digest import usual_bonuses
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.moves import Cast, Multiattack, Stand, Strike, TurnMove, Use
from lanthorn.rules.dnd5e.vocabulary.formulas import evaluate_int
from lanthorn.rules.dnd5e.vocabulary.records import SpellRule
from lanthorn.rules.dnd5e.vocabulary.steps import DamageStep, TransformStep
from lanthorn.rules.dnd5e.vocabulary.terms import Cost, Habit
from lanthorn.rules.srd import SRD
from lanthorn.rules.terms import DAMAGE_TYPES
from lanthorn.schema import ResponseModel


class AttackChoice(ResponseModel):
    """An attack. `targets` has those that it can be made on from here, and `refusal` says why there are none."""

    id: str
    name: str
    to_hit: int
    damage: str
    reach: int | None
    range: tuple[int, int] | None
    is_versatile: bool
    targets: list[str]
    off_hand_targets: list[str]
    refusal: str | None


class PowerChoice(ResponseModel):
    """A standard action, a feature, an item or a spell. Send it as a move whose `do` is this `do`."""

    id: str
    do: Literal["use", "cast"]
    kind: Literal["action", "feature", "item", "spell"]
    name: str
    text: str
    cost: Cost
    level: int | None
    is_automated: bool
    concentration: bool
    ritual: bool
    aim: Literal["self", "creatures", "square"]
    takes_square: bool
    """Whether `at` means anything to it, as it may to one that is aimed at creatures."""
    range: int | None
    area: str | None
    most_targets: dict[int, int]
    """By the level of the slot, or under 0 if it takes none."""
    repeats_targets: bool
    targets: list[str]
    forms: list[str]
    slots: list[int]
    takes_amount: bool
    left: int | None
    refusal: str | None


class OfferHabit(ResponseModel):
    """An offer that the creature can get, and how it is answered."""

    id: str
    name: str
    habit: Habit


class Choices(ResponseModel):
    """What a creature could do. `add_ons` can go in a spell's `using`."""

    actor: str
    attacks: list[AttackChoice]
    multiattack_targets: list[str]
    powers: list[PowerChoice]
    add_ons: dict[str, str]
    can_stand: bool
    offers: list[OfferHabit]
    rolls_own_dice: bool

    @classmethod
    def of(cls, table: EngineState, actor: Creature) -> Self:
        """Build the menu of what a creature could do now."""
        legal, sheet = legal_actions(table, actor), actor.sheet
        spells = (
            next((way for way in ways if not _refusal(table, actor, way)), ways[-1]) for ways in sheet.spells.values()
        )
        return cls(
            actor=actor.id,
            attacks=[_attack(table, actor, attack, legal) for attack in sheet.attacks.values()],
            multiattack_targets=[move.targets[0] for move in legal if isinstance(move, Multiattack)],
            powers=[_power(table, actor, it) for it in (*sheet.powers.values(), *spells) if not it.power.at],
            add_ons={it.id: it.name for it in sheet.borne if any(each.offered for each in it.effect.alters)},
            can_stand=Stand(actor.id) in legal,
            offers=[OfferHabit(id=key, name=name, habit=habit) for key, (name, habit) in list_habits(actor).items()],
            rolls_own_dice=actor.rolls_own_dice,
        )


def _attack(table: EngineState, actor: Creature, attack: Attack, legal: list[TurnMove]) -> AttackChoice:
    strikes = [move for move in legal if isinstance(move, Strike) and move.attack == attack.id and not move.two_handed]
    to_hit, bonus = map(total, usual_bonuses(actor.sheet, attack))
    foes = table.foes_of(actor) if table.encounter and not strikes else []
    damage = (f"{it.dice}{f'{bonus:+}' if bonus and not i else ''} {it.type}" for i, it in enumerate(attack.damage))
    return AttackChoice(
        id=attack.id,
        name=attack.name,
        to_hit=to_hit,
        damage=" plus ".join(damage),
        reach=attack.reach,
        range=(attack.range.normal, attack.range.long) if attack.range else None,
        is_versatile=attack.two_handed_damage is not None,
        targets=[move.target for move in strikes if not move.off_hand],
        off_hand_targets=[move.target for move in strikes if move.off_hand],
        refusal=str(refusal_of(table, Strike(actor.id, attack.id, foes[0].id)) or "") or None if foes else None,
    )


def _power(table: EngineState, actor: Creature, usable: UsablePower) -> PowerChoice:
    power, spell = usable.power, usable.power if isinstance(usable.power, SpellRule) else None
    refusal, slots = _refusal(table, actor, usable), slots_for(actor, usable) if usable.spend == SLOT else []
    values = {
        slot: actor.sheet.values_with(actor.sheet.potency(usable.borne))
        | {"slot": slot, "up": max(0, slot - (spell.level if spell else slot))}
        for slot in slots or [0]
    }
    least, forms = next(iter(values.values())), list(_forms(table, actor, usable))
    is_at_a_square = power.point or (power.area and power.area.shape != "around")
    aim: Literal["self", "creatures", "square"] = (
        "square" if is_at_a_square else "self" if power.range is None or power.area else "creatures"
    )
    if aim == "self" and not (refusal or forms or power.area):
        # Escape, Release and their like are refused only when they are tried.
        refusal = str(refusal_of(table, _move(actor, usable, (), None)) or "") or None
    form, source = next(iter(forms), None), spell or usable.borne or SRD.actions.get(usable.id)
    candidates = table.creatures.values() if aim == "creatures" and not refusal else ()
    most = {slot: 1 if power.targets is None else evaluate_int(power.targets, known) for slot, known in values.items()}
    return PowerChoice(
        id=usable.id,
        do="cast" if spell else "use",
        kind="spell" if spell else "action" if not usable.borne else "item" if usable.borne.item else "feature",
        name=usable.name,
        text=source.text if source else "",
        cost=power.cost,
        level=spell.level if spell else None,
        is_automated=bool(power.steps or power.options),
        concentration=power.concentration,
        ritual=bool(spell and spell.ritual and actor.sheet.casting and actor.sheet.casting.rituals),
        aim=aim,
        takes_square=aim == "square" or (aim == "creatures" and bool(power.conjures or not power.needs_target)),
        range=None if power.range is None else evaluate_int(power.range, least),
        area=f"{evaluate_int(power.area.size, least)}-foot {power.area.shape}" if power.area else None,
        most_targets=most,
        repeats_targets=power.repeat,
        targets=[it.id for it in candidates if is_legal(table, _move(actor, usable, (it.id,), form))],
        forms=forms,
        slots=slots,
        takes_amount=power.takes_amount,
        left=actor.left(usable.spend) if usable.spend and usable.spend != SLOT else None,
        refusal=refusal,
    )


def _move(actor: Creature, usable: UsablePower, targets: tuple[str, ...], form: str | None) -> Use | Cast:
    if isinstance(usable.power, SpellRule):
        return Cast(actor.id, usable.id, targets, form=form)
    return Use(actor.id, usable.id, targets, form=form, amount=1 if usable.power.takes_amount else None)


def _forms(table: EngineState, actor: Creature, usable: UsablePower) -> Iterator[str]:
    yield from usable.power.options
    for step in () if usable.power.options else usable.power.every_step:
        if isinstance(step, DamageStep) and step.type == "form":
            yield from DAMAGE_TYPES
            return
        if isinstance(step, TransformStep):
            beasts = (each.id for each in SRD.monsters.values() if each.type in step.transform)
            own = usable.power.range is None
            yield from (it for it in beasts if not own or is_legal(table, _move(actor, usable, (), it)))
            return


def _refusal(table: EngineState, actor: Creature, usable: UsablePower) -> str | None:
    try:
        price_power(table, actor, usable, amount=1)
        if not usable.power.other:
            require_guard(table, actor, usable, None)
    except RefusedError as error:
        return str(error)
    return None
