"""Hidden and veiled foes: the engine's state as the players may know it.

Whatever a player or the AI DM is told of a fight is worked out from `as_players_know`. Two states that differ only in
their hidden creatures, or in the numbers of their veiled ones, give the same result there.
"""

import re
from collections.abc import Set
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from lanthorn.rules.dnd5e.sheets import Sheet
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Potency
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import (
    CombatTurn,
    Creature,
    Encounter,
    EngineState,
    MoveQuestion,
    WaitingMove,
)
from lanthorn.rules.dnd5e.state.moves import EndTurn, Move, StartEncounter
from lanthorn.rules.dnd5e.vocabulary.effects import Effect
from lanthorn.rules.dnd5e.vocabulary.records import AttackRule, StatBlock
from lanthorn.rules.srd.prose import kebab
from lanthorn.rules.srd.records import Damage

Health = Literal["unhurt", "hurt", "bloodied", "down"]

UNSEEN = "something unseen"
"""What players are told in place of the name of a hidden creature's trait, spell or aura."""

_HIT_POINTS: dict[Health, int] = {"unhurt": 4, "hurt": 3, "bloodied": 2, "down": 0}
_GAME_MASTER = Creature(
    id="the-game-master",
    name="The game master",
    side="foes",
    build=MonsterBuild(monster_id="commoner"),
    hp=1,
    out="fled",
    veil="presence",
)
"""Takes the place of any hidden creature whose turn it is, and of any veiled one that has been asked a question."""
_WAITING_FOR_THE_GAME_MASTER = WaitingMove(
    move=EndTurn(_GAME_MASTER.id),
    question=MoveQuestion(creature=_GAME_MASTER.id, offer="", name="", text="The game master has something to decide."),
    answers=(),
    faces=(),
)


def health_of(creature: Creature) -> Health:
    """Return how hurt a creature looks. It is bloodied at half of its hit points."""
    if creature.hp == 0:
        return "down"
    most = creature.sheet.max_hp
    return "bloodied" if 2 * creature.hp <= most else "hurt" if creature.hp < most else "unhurt"


def has_secrets(table: EngineState) -> bool:
    """Whether any creature in the engine's state is hidden or veiled."""
    return bool(table.left_hidden) or any(creature.veil != "none" for creature in table.creatures.values())


def hidden_ids(table: EngineState) -> set[str]:
    """The creatures that the players do not know of, including those that have gone and left an effect behind."""
    return {*table.left_hidden, *(creature.id for creature in table.creatures.values() if creature.is_hidden)}


def as_players_know(table: EngineState) -> EngineState:
    """Return the state without hidden creatures, and with a stand-in for each whose numbers are veiled."""
    if not has_secrets(table):
        return table
    hidden = hidden_ids(table)
    creatures = {key: _known_creature(it, table) for key, it in table.creatures.items() if key not in hidden}
    fight, waiting = table.encounter and _known_fight(table, hidden), known_question(table)
    if waiting is _WAITING_FOR_THE_GAME_MASTER or (fight and fight.turn.actor == _GAME_MASTER.id):
        creatures[_GAME_MASTER.id] = _GAME_MASTER
    return table.replace(creatures=creatures, encounter=fight, waiting=waiting, left_hidden=())


def veil_foes(table: EngineState) -> EngineState:
    """Return the state as if the GM had veiled every foe's numbers."""
    for foe in table.creatures.values():
        if foe.side == "foes" and foe.veil == "none":
            table = table.with_creature(foe.id, veil="numbers")
    return table


def decider(table: EngineState) -> Creature | None:
    """Whom play is waiting for: the creature that has been asked, or else the one whose turn it is."""
    if table.waiting:
        return table.creatures[table.waiting.question.creature]
    return table.creatures[table.encounter.turn.actor] if table.encounter else None


def known_effect(active: ActiveEffect, bearer: str, table: EngineState) -> ActiveEffect | None:
    """A lasting effect as players know it, or None if they would not notice it.

    From a veiled creature it comes without its DCs and dice. From a hidden one it also has no name and no source.
    """
    hidden = hidden_ids(table)
    if active.expires and active.expires.of in hidden:
        active = replace(active, expires=replace(active.expires, of=bearer))
    source = table.creatures.get(active.source or "")
    if active.source not in hidden and (source is None or source.veil == "none"):
        return active
    escape = active.effect.escape and active.effect.escape.model_copy(update={"dc": None})
    effect = active.effect.model_copy(update={"triggers": (), "escape": escape, "text": "", "partial": ""})
    active = replace(active, effect=effect, potency=active.potency and Potency(amount=active.potency.amount))
    if active.source not in hidden:
        return active
    effect = effect.model_copy(update={"name": "", "ignores": ()})
    if effect.quiet and effect.model_dump(exclude_defaults=True).keys() == {"quiet"}:
        return None
    name = " and ".join(effect.implies) or UNSEEN
    return replace(active, id=kebab(name), name=name, effect=effect, source=None, sustained=False, form=None)


def known_question(table: EngineState) -> WaitingMove | None:
    """Return the waiting move as players know it, without dice and answers, which may be a veiled foe's."""
    if (waiting := table.waiting) is None:
        return None
    if table.creatures[waiting.question.creature].veil != "none":
        return _WAITING_FOR_THE_GAME_MASTER
    move = _known_move(waiting.move, table)
    is_open = move is not _WAITING_FOR_THE_GAME_MASTER.move
    if is_open and all(creature.veil != "numbers" for creature in table.creatures.values()):
        return replace(waiting, move=move)
    return WaitingMove(move=move, question=replace(waiting.question, margin=None), answers=(), faces=())


def is_known_mark(mark: str, table: EngineState) -> bool:
    """Whether players may know of a turn mark: a flag that lasts the turn and holds the ids that it concerns."""
    named = [table.creatures[part] for part in mark.split(":") if part in table.creatures]
    owner = named[0] if named else table.creatures[table.fight.turn.actor]
    return owner.veil == "none" and not any(creature.is_hidden for creature in named)


def _known_move(move: Move, table: EngineState) -> Move:
    """Return a move as players know it. One made by a veiled creature, or aimed at a hidden one, is masked."""
    hidden = hidden_ids(table)
    if isinstance(move, StartEncounter):
        return replace(
            move,
            positions=tuple(placed for placed in move.positions if placed[0] not in hidden),
            surprised=tuple(each for each in move.surprised if each not in hidden),
            initiative={each: number for each, number in move.initiative.items() if each not in hidden},
        )
    seen = [creature for creature in table.creatures.values() if not creature.is_hidden]
    veils = {name.casefold(): creature.veil for creature in seen for name in (creature.name, creature.id)}
    mover, aimed_at = getattr(move, "actor", None), (getattr(move, "target", None), *getattr(move, "targets", ()))
    is_open = mover is None or veils.get(mover.casefold()) == "none"
    is_known = is_open and all(name.casefold() in veils for name in aimed_at if name)
    return move if is_known else _WAITING_FOR_THE_GAME_MASTER.move


def _known_fight(table: EngineState, hidden: Set[str]) -> Encounter:
    fight = table.fight
    order = tuple(each for each in fight.order if each not in hidden)
    turn = CombatTurn(actor=_GAME_MASTER.id, origin=(0, 0)) if fight.turn.actor in hidden else fight.turn
    return replace(
        fight,
        order=order,
        initiative={each: number for each, number in fight.initiative.items() if each not in hidden},
        reacted=tuple(each for each in fight.reacted if each not in hidden),
        turn=replace(turn, marks=tuple(mark for mark in fight.turn.marks if is_known_mark(mark, table))),
    )


def _known_creature(creature: Creature, table: EngineState) -> Creature:
    effects = tuple(filter(None, (known_effect(active, creature.id, table) for active in creature.effects)))
    if creature.veil == "none":
        return creature if effects == creature.effects else creature.replace(effects=effects)
    stand_in = creature.replace(
        build=_stand_in_for(creature.sheet),
        effects=tuple(replace(active, disguise=None) for active in effects),
        temp_hp=0,
        spent={},
        habits={},
        rolls_own_dice=False,
    )
    most, health = stand_in.sheet.max_hp, health_of(creature)
    return stand_in.replace(hp=most - 1 if health == "hurt" else most * _HIT_POINTS[health] // _HIT_POINTS["unhurt"])


@lru_cache(maxsize=256)
def _stand_in_for(sheet: Sheet) -> MonsterBuild:
    """A stat block with only what anyone can tell by looking: size, type, reach, senses and what it wears."""
    traits = [borne.effect for borne in sheet.base.borne]
    looks = Effect(
        implies=tuple(condition for trait in traits for condition in trait.implies),
        counts_as=tuple(outfit for trait in traits for outfit in trait.counts_as),
        allows=("shares-space",) if "shares-space" in sheet.allows else (),
    )
    reach = max((attack.reach for attack in sheet.attacks.values() if attack.reach is not None), default=None)
    attack = AttackRule(name="Attack", bonus=0, reach=reach, damage=(Damage("1", "bludgeoning"),))
    block = StatBlock(
        name="Creature",
        size=sheet.base.size,
        type=sheet.base.type,
        armor_class=10,
        hit_points=_HIT_POINTS["unhurt"],
        senses=dict(sheet.senses),
        attacks={} if reach is None else {"attack": attack},
        features={"looks": looks},
    )
    return MonsterBuild(monster_id="creature", block=block)


def find_source(cause: str | None, table: EngineState) -> str | None:
    """Whose trait, attack or spell has that name, for a roll that does not say who called for it."""
    for creature in sorted(table.creatures.values(), key=lambda creature: creature.is_hidden) if cause else ():
        if source := next((it.source for it in creature.effects if it.name == cause and it.source), None):
            return source
        if cause in (*(it.name for it in creature.sheet.borne), *(it.name for it in creature.sheet.attacks.values())):
            return creature.id
    return None


def is_veiled(creature_id: str | None, table: EngineState) -> bool:
    """Say whether the GM keeps a creature, or its numbers, from the players."""
    creature = table.creatures.get(creature_id or "")
    return creature.veil != "none" if creature else creature_id in table.left_hidden


def find_mentioned(text: str, table: EngineState) -> list[Creature]:
    """The creatures that a text names. The longest name that fits is the one meant, and a seen creature's first."""
    by_name = {it.name: it for it in sorted(table.creatures.values(), key=lambda it: not it.is_hidden)}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    return [by_name[name] for name in re.findall(rf"(?<!\w)(?:{names})(?!\w)", text)] if by_name else []
