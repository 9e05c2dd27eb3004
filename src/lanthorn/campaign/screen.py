"""The game master's screen: the table as the players know it.

Whatever a player or the AI DM is told of a fight is worked out from `as_players_know`. Two tables that differ only in
their hidden creatures, or in the numbers of their veiled ones, give the same table there.
"""

from collections.abc import Set
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from lanthorn.rules.dnd5e.actives import Active, Potency
from lanthorn.rules.dnd5e.builds import MonsterBuild
from lanthorn.rules.dnd5e.moves import EndTurn, Move, StartEncounter
from lanthorn.rules.dnd5e.sheets import Sheet
from lanthorn.rules.dnd5e.table import Creature, Encounter, Question, Table, Turn, WaitingMove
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
    question=Question(creature=_GAME_MASTER.id, offer="", name="", text="The game master has something to decide."),
    answers=(),
    faces=(),
)


def health_of(creature: Creature) -> Health:
    """How it looks. It is bloodied at half of its hit points."""
    if creature.hp == 0:
        return "down"
    most = creature.sheet.max_hp
    return "bloodied" if 2 * creature.hp <= most else "hurt" if creature.hp < most else "unhurt"


def has_secrets(table: Table) -> bool:
    """Whether anything on the table is kept from the players."""
    return bool(table.left_hidden) or any(creature.veil != "none" for creature in table.creatures.values())


def hidden_ids(table: Table) -> set[str]:
    """The creatures that the players do not know of, including those that have gone and left an effect behind."""
    return {*table.left_hidden, *(creature.id for creature in table.creatures.values() if creature.is_hidden)}


def as_players_know(table: Table) -> Table:
    """The table without its hidden creatures, and with a stand-in for each creature whose numbers are veiled."""
    if not has_secrets(table):
        return table
    hidden = hidden_ids(table)
    creatures = {key: _known_creature(it, table) for key, it in table.creatures.items() if key not in hidden}
    fight, waiting = table.encounter and _known_fight(table, hidden), known_question(table)
    if waiting is _WAITING_FOR_THE_GAME_MASTER or (fight and fight.turn.actor == _GAME_MASTER.id):
        creatures[_GAME_MASTER.id] = _GAME_MASTER
    return table.but(creatures=creatures, encounter=fight, waiting=waiting, left_hidden=())


def with_foes_veiled(table: Table) -> Table:
    """The table as if the game master kept every foe's numbers to themselves."""
    for foe in table.creatures.values():
        if foe.side == "foes" and foe.veil == "none":
            table = table.with_creature(foe.id, veil="numbers")
    return table


def decider(table: Table) -> Creature | None:
    """Whom play is waiting for: the creature that has been asked, or else the one whose turn it is."""
    if table.waiting:
        return table.creatures[table.waiting.question.creature]
    return table.creatures[table.encounter.turn.actor] if table.encounter else None


def known_effect(active: Active, bearer: str, table: Table) -> Active | None:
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


def known_question(table: Table) -> WaitingMove | None:
    """The waiting move as players know it. Its dice and earlier answers may be a veiled creature's, so they go."""
    if (waiting := table.waiting) is None:
        return None
    if table.creatures[waiting.question.creature].veil != "none":
        return _WAITING_FOR_THE_GAME_MASTER
    move = _known_move(waiting.move, table)
    is_open = move is not _WAITING_FOR_THE_GAME_MASTER.move
    if is_open and all(creature.veil != "numbers" for creature in table.creatures.values()):
        return replace(waiting, move=move)
    return WaitingMove(move=move, question=replace(waiting.question, margin=None), answers=(), faces=())


def is_known_mark(mark: str, table: Table) -> bool:
    """Whether players know of something that holds for the rest of the turn. A mark has the ids that it concerns."""
    named = [table.creatures[part] for part in mark.split(":") if part in table.creatures]
    owner = named[0] if named else table.creatures[table.fight.turn.actor]
    return owner.veil == "none" and not any(creature.is_hidden for creature in named)


def _known_move(move: Move, table: Table) -> Move:
    """A move is the game master's business if a veiled creature makes it, or if it is aimed at a hidden one."""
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


def _known_fight(table: Table, hidden: Set[str]) -> Encounter:
    fight = table.fight
    order = tuple(each for each in fight.order if each not in hidden)
    turn = Turn(actor=_GAME_MASTER.id, origin=(0, 0)) if fight.turn.actor in hidden else fight.turn
    return replace(
        fight,
        order=order,
        initiative={each: number for each, number in fight.initiative.items() if each not in hidden},
        reacted=tuple(each for each in fight.reacted if each not in hidden),
        turn=replace(turn, marks=tuple(mark for mark in fight.turn.marks if is_known_mark(mark, table))),
    )


def _known_creature(creature: Creature, table: Table) -> Creature:
    effects = tuple(filter(None, (known_effect(active, creature.id, table) for active in creature.effects)))
    if creature.veil == "none":
        return creature if effects == creature.effects else creature.but(effects=effects)
    stand_in = creature.but(
        build=_stand_in_for(creature.sheet),
        effects=tuple(replace(active, disguise=None) for active in effects),
        temp_hp=0,
        spent={},
        habits={},
        rolls_own_dice=False,
    )
    most, health = stand_in.sheet.max_hp, health_of(creature)
    return stand_in.but(hp=most - 1 if health == "hurt" else most * _HIT_POINTS[health] // _HIT_POINTS["unhurt"])


@lru_cache(maxsize=256)
def _stand_in_for(sheet: Sheet) -> MonsterBuild:
    """A stat block with only what anyone can tell by looking: size, type, reach, senses and what it wears."""
    traits = [borne.effect for borne in sheet.basis.borne]
    looks = Effect(
        implies=tuple(condition for trait in traits for condition in trait.implies),
        counts_as=tuple(outfit for trait in traits for outfit in trait.counts_as),
        allows=("shares-space",) if "shares-space" in sheet.allows else (),
    )
    reach = max((attack.reach for attack in sheet.attacks.values() if attack.reach is not None), default=None)
    attack = AttackRule(name="Attack", bonus=0, reach=reach, damage=(Damage("1", "bludgeoning"),))
    block = StatBlock(
        name="Creature",
        size=sheet.basis.size,
        type=sheet.basis.type,
        armor_class=10,
        hit_points=_HIT_POINTS["unhurt"],
        senses=dict(sheet.senses),
        attacks={} if reach is None else {"attack": attack},
        features={"looks": looks},
    )
    return MonsterBuild(monster_id="creature", block=block)
