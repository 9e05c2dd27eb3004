"""Translates a scenario's steps into the engine's moves and dice."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from lanthorn.errors import IllegalError, ScenarioError
from lanthorn.rules.dnd5e.characters.choices import INCREASE
from lanthorn.rules.dnd5e.characters.legality import level_faults
from lanthorn.rules.dnd5e.characters.level_up import with_level
from lanthorn.rules.dnd5e.core.feature_names import feature_key
from lanthorn.rules.dnd5e.legal_moves import is_legal
from lanthorn.rules.dnd5e.scenarios.format import ScenarioStep
from lanthorn.rules.dnd5e.scenarios.srd_names import item_id
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.sheets.usable_powers import SLOT, slot_id
from lanthorn.rules.dnd5e.state import moves
from lanthorn.rules.dnd5e.state.builds import CharacterBuild
from lanthorn.rules.dnd5e.state.engine_state import NO, YES, Creature, EngineState, MoveQuestion
from lanthorn.rules.dnd5e.vocabulary.steps import ActStep, StrikeStep
from lanthorn.rules.srd import SRD

T = TypeVar("T")


class StepDice:
    """Faces by die size. A list is used up in order, and a single number stands for every such die."""

    def __init__(self, given: Mapping[str, int | tuple[int, ...]]) -> None:
        self._always = {die: face for die, face in given.items() if isinstance(face, int)}
        self._listed = {die: list(faces) for die, faces in given.items() if not isinstance(faces, int)}

    def draw(self, faces: range) -> int:
        """The next face of that size."""
        die = f"d{len(faces)}"
        if die not in self._always and not self._listed.get(die):
            raise ScenarioError(f"the rules roll a {die} that `dice` does not supply.")
        face = self._always[die] if die in self._always else self._listed[die].pop(0)
        if face not in faces:
            raise ScenarioError(f"a {die} cannot show {face}.")
        return face

    @property
    def unused(self) -> dict[str, list[int]]:
        """The listed faces that were never rolled."""
        return {die: faces for die, faces in self._listed.items() if faces}


def moves_of(step: ScenarioStep, table: EngineState) -> list[moves.Move]:
    """The move that a step stands for, and any feature under `using` that is a move of its own."""
    keys, make = _STEPS[step.do]
    given = {ScenarioStep.model_fields[key].alias or key for key in step.model_fields_set}
    if stray := sorted(given - {"do", "dice", "reactions", "expect", *keys.split()}):
        raise ScenarioError(f"`{step.do}` takes no `{stray[0]}`.")
    if strangers := [name for name in step.reactions if name not in table.creatures]:
        raise ScenarioError(f"`reactions` names {strangers[0]!r}, who is not here.")
    match move := make(step, table):
        case moves.Strike(using=using) if using:
            return _with_granting_feature(table, move)
        case moves.Use(using=using) if using:  # As one goes into a frenzy with a rage.
            powers = table.find(move.actor).sheet.powers
            free = [key for key in using if key in powers and powers[key].power.cost == "free"]
            return [move, *(moves.Use(move.actor, key) for key in free)]
        case moves.Check() | moves.DeathSave():
            for name in step.using:
                feature_key(table.find(move.actor), name)
    return [move]


def _with_granting_feature(table: EngineState, strike: moves.Strike) -> list[moves.Move]:
    """A feature that gives several attacks, as a flurry does, is used before the first of them."""
    actor, turn = table.find(strike.actor), table.encounter.turn if table.encounter else None
    for key in filter(actor.sheet.powers.__contains__, strike.using):
        for step in actor.sheet.powers[key].power.steps:
            if isinstance(step, StrikeStep) and step.times > 1 and strike.attack in step.strike and turn:
                plain = replace(strike, using=tuple(each for each in strike.using if each != key))
                return [plain] if turn.bonus_action == key else [moves.Use(actor.id, key), plain]
    return [strike]


def answer_in(step: ScenarioStep, question: MoveQuestion) -> str:
    """Answer a question by taking only what `reactions` or `using` lists. `shield:2` also picks a slot or form."""
    listed = step.reactions.get(question.creature, ())
    taken = [listed] if isinstance(listed, str) else list(listed)
    taken += step.using if question.creature == step.actor else ()
    for offer, _, option in (each.partition(":") for each in taken):
        if offer == question.offer:
            return option or YES
    return NO


def _require(value: T | None, key: str) -> T:
    if value is None:
        raise ScenarioError(f"it needs `{key}`.")
    return value


def _actor(step: ScenarioStep) -> str:
    return _require(step.actor, "actor")


def _target(step: ScenarioStep) -> str:
    return _require(step.target, "target")


def _targets(step: ScenarioStep) -> tuple[str, ...]:
    return (*step.targets, *filter(None, [step.target]))


def _using(step: ScenarioStep) -> tuple[str, ...]:
    """Return a step's `using` features, except grips and those written with a choice, which `answer_in` takes."""
    return tuple(name for name in step.using if name not in _GRIPS and ":" not in name)


def _as_owned(name: str, actor: Creature) -> str:
    is_owned = name in actor.sheet.attacks or name in actor.sheet.powers
    return name if is_owned or not actor.is_character else item_id(name)


def _attack(step: ScenarioStep, table: EngineState) -> moves.Move:
    two_handed, off_hand, knock_out = (grip in step.using for grip in _GRIPS)
    weapon = _as_owned(_require(step.weapon, "with"), table.find(_actor(step)))
    return moves.Strike(_actor(step), weapon, _target(step), two_handed, off_hand, _using(step), step.slot, knock_out)


def _cast(step: ScenarioStep, table: EngineState) -> moves.Move:
    """Build a cast move. Its slot defaults to the spell's own level, where real play would try a higher one."""
    actor, spell = _actor(step), _require(step.spell, "spell")
    move = moves.Cast(actor, spell, _targets(step), step.at, step.form, step.slot, step.ritual, step.using)
    sheet = table.find(move.actor).sheet
    ways, level = sheet.spells.get(move.spell, ()), SRD.spells[move.spell].level if move.spell in SRD.spells else 0
    has_such_slots = slot_id(level) in sheet.pools and all(way.spend == SLOT for way in ways)
    return replace(move, slot=level) if has_such_slots and not (step.slot or step.ritual) else move


def _use(step: ScenarioStep, table: EngineState) -> moves.Move:
    feature = _as_owned(_require(step.feature, "feature"), table.find(_actor(step)))
    return moves.Use(_actor(step), feature, _targets(step), step.at, step.form, step.amount, step.slot, _using(step))


def _standard_action(step: ScenarioStep, table: EngineState) -> moves.Move:
    """Build a standard action, as a bonus action if the action is spent and it can be. `using` names the way."""
    actor = table.find(_actor(step))
    for key in (feature_key(actor, name) for name in step.using):
        power = actor.sheet.powers[key].power if key in actor.sheet.powers else None
        if not power or not any(isinstance(each, ActStep) and each.act == step.do for each in power.every_step):
            raise IllegalError(f"{key} gives {actor.name} no way to {step.do}.")
        return moves.Use(actor.id, key, form=step.do if step.do in power.options else None)
    plain = moves.Use(actor.id, step.do, _targets(step), form=step.form)
    ways = (key for key, it in actor.sheet.powers.items() if step.do in it.power.options and not it.spend)
    quick = (moves.Use(actor.id, key, form=step.do) for key in ways)
    return next((move for move in (plain, *quick) if is_legal(table, move)), plain)


def _rest(step: ScenarioStep, _: EngineState) -> moves.Move:
    actor = _actor(step)
    return moves.Rest((actor,), "long" if step.do == "long_rest" else "short", {actor: step.hit_dice or 0})


def _level_up(step: ScenarioStep, table: EngineState) -> moves.Move:
    creature = table.find(_actor(step))
    if not isinstance(build := creature.build, CharacterBuild) or build.level + 1 not in LEVELS:
        raise IllegalError(f"{creature.name} has no level to gain.")
    if any(points < 0 or points > 2 for points in step.increase.values()):
        raise IllegalError("An increase adds 1 or 2 to a score.")
    picks = {INCREASE: tuple(str(ability) for ability, points in step.increase.items() for _ in range(points))}
    levelled = with_level(build, picks)
    # A choice that the step leaves out is simply not made.
    if faults := [it for it in level_faults(levelled, levelled.level) if not it.owed or picks.get(it.key)]:
        raise IllegalError(" ".join(map(str, faults)))
    return moves.Rebuild(creature.id, levelled)


def _check(step: ScenarioStep, _: EngineState) -> moves.Move:
    return moves.Check(
        actor=_actor(step),
        kind="save" if step.do == "save" else "check",
        ability=step.ability,
        skill=step.skill,
        dc=step.dc,
        advantage=("the game master",) * step.advantage,
        disadvantage=("the game master",) * step.disadvantage,
    )


def _multiattack(step: ScenarioStep, _: EngineState) -> moves.Move:
    return moves.Multiattack(_actor(step), _targets(step) or (_target(step),), step.using)


def _damage(step: ScenarioStep, _: EngineState) -> moves.Move:
    return moves.Hurt(_target(step), _require(step.amount, "amount"), _require(step.type, "type"), step.magical)


def _heal(step: ScenarioStep, _: EngineState) -> moves.Move:
    return moves.Heal(_target(step), _require(step.amount, "amount"), temporary=step.do == "temp_hp")


def _condition(step: ScenarioStep, _: EngineState) -> moves.Move:
    if step.add and step.remove:
        raise ScenarioError("it takes `add` or `remove`, not both.")
    condition = _require(step.add or step.remove, "add` or `remove")
    return moves.SetCondition(_target(step), condition, present=step.add is not None)


_GRIPS = ("two-handed", "off-hand", "knock-out")
_OF_A_TEST = "actor dc skill ability advantage disadvantage using"

_STEPS: dict[str, tuple[str, Callable[[ScenarioStep, EngineState], moves.Move]]] = {
    "attack": ("actor with target using slot", _attack),
    "multiattack": ("actor target targets using", _multiattack),
    "cast": ("actor spell slot target targets at form ritual using", _cast),
    "use": ("actor feature target targets at amount form slot using", _use),
    "move": ("actor to", lambda step, _: moves.Walk(_actor(step), _require(step.to, "to"))),
    **dict.fromkeys(("dash", "disengage", "dodge", "escape"), ("actor using", _standard_action)),
    **dict.fromkeys(("grapple", "shove"), ("actor target form", _standard_action)),
    "stand": ("actor", lambda step, _: moves.Stand(_actor(step))),
    "end_turn": ("actor", lambda step, _: moves.EndTurn(_actor(step))),
    "short_rest": ("actor hit_dice", _rest),
    "long_rest": ("actor", _rest),
    "level_up": ("actor increase", _level_up),
    "wait": ("rounds", lambda step, _: moves.Wait(_require(step.rounds, "rounds"))),
    "check": (_OF_A_TEST, _check),
    "save": (_OF_A_TEST, _check),
    "death_save": ("actor using", lambda step, _: moves.DeathSave(_actor(step))),
    "damage": ("target amount type magical", _damage),
    "heal": ("target amount", _heal),
    "temp_hp": ("target amount", _heal),
    "condition": ("target add remove", _condition),
}
