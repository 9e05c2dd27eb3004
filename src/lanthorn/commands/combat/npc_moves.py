"""An NPC's turn as a structured proposal, which the engine accepts whole or refuses whole."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from lanthorn.campaign.visibility import can_see_numbers
from lanthorn.commands.combat.encounters import Place
from lanthorn.commands.combat.fight_loop import can_go_on, fight_move, is_turn_of, npc_to_move
from lanthorn.commands.draft import Draft
from lanthorn.errors import InvalidError
from lanthorn.rules.dnd5e.core.action_economy import feet_left
from lanthorn.rules.dnd5e.legal_moves import is_legal, legal_actions
from lanthorn.rules.dnd5e.state.active_effects import Square
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.grid import FEET, distance
from lanthorn.rules.dnd5e.state.moves import Cast, EndTurn, Multiattack, Stand, Strike, TurnMove, Use, Walk
from lanthorn.rules.dnd5e.tactics import step_toward
from lanthorn.schema import STORABLE, StrictModel

Name = Annotated[str, Field(max_length=80), STORABLE]
Remark = Annotated[str, Field(max_length=300), STORABLE]

ActionType = Literal[
    "attack", "cast", "feature", "dash", "disengage", "dodge", "grapple", "shove", "escape", "hide", "help", "ready",
    "flee", "surrender", "wait", "legal_options",
]  # fmt: skip

_BEFORE_MOVING = ("dash", "disengage", "escape")
_WORTH_LISTING = ("dash", "disengage", "dodge", "escape", "hide", "flee", "surrender")
_OPTIONS_LISTED = 40


class Movement(StrictModel):
    """Where to go: to a square, or as far as possible toward a creature."""

    to: Place | None = None
    toward: Name | None = None


class ResourceRequest(StrictModel):
    """What to spend: a spell slot of that level, or that amount of a pool."""

    slot: Annotated[StrictInt, Field(ge=1, le=9)] | None = None
    amount: Annotated[StrictInt, Field(ge=1, le=1000)] | None = None


class NpcMove(StrictModel):
    """One NPC's turn. It stands up first, and moves before it acts, but after a Dash, a Disengage or an escape.

    `target_ids` says whom each attack, dart or ray is on. `attack` is an attack's id or `multiattack`, which goes on
    with the last target named. Without one, the NPC makes its Multiattack, or else its first attack.

    `legal_options` plays nothing, and asks what the NPC could do.
    """

    actor_id: Name
    intent: Remark = ""
    action_type: ActionType
    target_ids: tuple[Name, ...] = Field(default=(), max_length=12)
    movement: Movement | None = None
    attack: Name | None = None
    spell: Name | None = None
    feature: Name | None = None
    form: Name | None = None
    at: Place | None = None
    resource_request: ResourceRequest = ResourceRequest()
    ends_turn: StrictBool = True
    """With false, the next move is the same NPC's, such as its bonus action."""
    narrative_note: Remark = ""


def play_proposals(
    draft: Draft,
    proposals: Sequence[NpcMove],
    by_tactics: Callable[[Creature], None],
    on_proposal: Callable[[Creature], None] = lambda _: None,
) -> dict[str, Any]:
    """Play consecutive NPC turns in order: as proposed, or by tactics for one that nothing is proposed for."""
    waiting = [(draft.known_table.find(move.actor_id), move) for move in proposals]
    for name in (name for move in proposals for name in (*move.target_ids, move.movement and move.movement.toward)):
        if name:
            draft.known_table.find(name)
    if heroes := [actor.name for actor, _ in waiting if not actor.is_npc]:
        raise InvalidError(f"{heroes[0]} is the player's to move.")
    for _ in range(len(waiting) + len(draft.table.creatures)):
        if not waiting or (npc := npc_to_move(draft.table)) is None:
            break
        found = next((pair for pair in waiting if pair[0].id == npc.id), None)
        if found and not can_see_numbers(draft.viewer, npc):  # Its options and refusals would tell its stat block.
            waiting.remove(found)
            found = None
        if found and found[1].action_type == "legal_options":
            return {"legal_options": legal_options(draft.known_table, npc.id)}
        if found:
            waiting.remove(found)
            play_proposal(draft, found[1])
            on_proposal(npc)
        else:
            by_tactics(npc)
    return {"not_their_turn": [actor.id for actor, _ in waiting]} if waiting else {}


def play_proposal(draft: Draft, proposal: NpcMove) -> None:
    """Play a proposed turn. If any part is refused, none of it happens and no die is spent."""
    actor = draft.table.find(proposal.actor_id).id
    actions, moves_last = _moves_for(draft.table.creatures[actor], proposal), proposal.action_type in _BEFORE_MOVING
    with draft.all_or_nothing():
        if is_legal(draft.table, Stand(actor)):
            fight_move(draft, Stand(actor))
        for move in actions if moves_last else ():
            fight_move(draft, move)
        movement = proposal.movement if is_turn_of(draft.table, actor) else None
        if movement and (square := _destination(draft.table, actor, movement)):
            fight_move(draft, Walk(actor, square))
        for move in () if moves_last else actions:
            if can_go_on(draft.table, actor):
                fight_move(draft, move)
        if proposal.ends_turn and is_turn_of(draft.table, actor):
            fight_move(draft, EndTurn(actor))


def legal_options(table: EngineState, actor_id: str) -> dict[str, Any]:
    """What an NPC could do now, in the terms of a proposal."""
    actor = table.creatures[actor_id]
    legal = legal_actions(table, actor)
    closing = []
    for foe in table.foes_of(actor):
        if square := step_toward(table, actor, foe, FEET):
            melee = (attack for attack in actor.sheet.attacks.values() if attack.reach is not None)
            strikes: list[TurnMove] = [Multiattack(actor_id, (foe.id,))]
            strikes += (Strike(actor_id, attack.id, foe.id) for attack in melee)
            moved = table.with_creature(actor_id, at=square)
            there = (_option(actor, move) for move in strikes if is_legal(moved, move))
            closing += [option | {"movement": {"toward": foe.id}} for option in filter(None, there)]
    options = list(filter(None, (_option(actor, move) for move in legal)))
    standard = [option for option in options if len(option) == 1]
    detailed = _interleave_kinds([option for option in (*options, *closing) if len(option) > 1])
    return {
        "actor_id": actor_id,
        "feet_left": feet_left(table, actor),
        "feet_to": {foe.id: distance(actor, foe) for foe in table.foes_of(actor)},
        "options": [*detailed[:_OPTIONS_LISTED], *standard],
    }


def _interleave_kinds(options: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Put one option of each kind first, so that a shortened list loses targets before it loses a spell."""
    kinds = [(option.get("attack"), option.get("spell"), option.get("feature")) for option in options]
    return [option for _, option in sorted(enumerate(options), key=lambda pair: kinds[: pair[0]].count(kinds[pair[0]]))]


def _option(actor: Creature, move: TurnMove) -> dict[str, Any] | None:
    match move:
        case Strike(two_handed=False, off_hand=False):
            return {"action_type": "attack", "attack": move.attack, "target_ids": [move.target]}
        case Multiattack():
            return {"action_type": "attack", "attack": "multiattack", "target_ids": list(move.targets)}
        case Use() if not actor.sheet.powers[move.feature].borne:
            return {"action_type": move.feature} if move.feature in _WORTH_LISTING else None
        case Use():
            return {"action_type": "feature", "feature": move.feature, **_aim_of(move)}
        case Cast():
            return {"action_type": "cast", "spell": move.spell, **_aim_of(move)}
    return None


def _aim_of(move: Use | Cast) -> dict[str, Any]:
    aim = {"target_ids": list(move.targets), "at": move.at, "form": move.form}
    return {key: value for key, value in aim.items() if value}


def _destination(table: EngineState, actor: str, movement: Movement) -> Square | None:
    if movement.to and movement.toward:
        raise InvalidError("Movement takes `to` or `toward`, not both.")
    if movement.toward:
        return step_toward(table, table.creatures[actor], table.find(movement.toward), FEET)
    return None if movement.to == table.creatures[actor].at else movement.to


def _moves_for(npc: Creature, proposal: NpcMove) -> list[TurnMove]:
    actor, kind, targets, spend = npc.id, proposal.action_type, proposal.target_ids, proposal.resource_request
    if kind == "attack":
        usual = "multiattack" if npc.sheet.base.multiattack else next(iter(npc.sheet.attacks), None)
        attack = proposal.attack or usual
        if not attack or not targets:
            raise InvalidError("An attack needs `attack` and `target_ids`.")
        if attack == "multiattack":
            return [Multiattack(actor, targets)]
        return [Strike(actor, attack, target) for target in targets]
    if kind == "cast":
        if not proposal.spell:
            raise InvalidError("Casting needs `spell`.")
        return [Cast(actor, proposal.spell, targets, proposal.at, proposal.form, spend.slot)]
    if (feature := proposal.feature if kind == "feature" else kind) is None:
        raise InvalidError("Using a feature needs `feature`.")
    aimed = targets if kind in ("feature", "grapple", "shove", "help") else ()
    return [] if kind == "wait" else [Use(actor, feature, aimed, proposal.at, proposal.form, spend.amount, spend.slot)]
