"""The DM's tools for starting a fight, playing its foes and ending it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from lanthorn.commands.combat.encounters import Monsters, new_monsters
from lanthorn.commands.combat.fight_end import FightOutcome, end_fight_early
from lanthorn.commands.combat.fight_loop import fight_move, is_turn_of
from lanthorn.commands.combat.improvised_fights import FightSetting, improvise_fight
from lanthorn.commands.combat.npc_moves import Name, NpcMove, play_proposals
from lanthorn.commands.draft import Draft
from lanthorn.commands.world.npcs import bring_into_play, creature_named, find_npc, give_stat_block
from lanthorn.dm.tools.bounds import require_beatable
from lanthorn.dm.tools.context import ToolContext
from lanthorn.dm.tools.declaration import AS_ID, Result, tool
from lanthorn.dm.tools.npcs import Challenge, build_for, require_fit_allies
from lanthorn.errors import IllegalError
from lanthorn.rules.dice import SeededDice
from lanthorn.rules.dnd5e.content.bestiary import stat_block
from lanthorn.rules.dnd5e.state.builds import MonsterBuild
from lanthorn.rules.dnd5e.state.engine_state import Creature
from lanthorn.rules.dnd5e.state.moves import EndTurn, Side
from lanthorn.rules.dnd5e.terrain.keywords import terrain_of
from lanthorn.schema import StrictModel, Text, validate_as
from lanthorn.workbench.generator import GeneratorContext
from lanthorn.workbench.generators.balance_encounter import BalanceBrief
from lanthorn.workbench.generators.balance_encounter import make as simulate

_FIGHTS_SIMULATED = 100


class Fighter(StrictModel):
    """An NPC, or some nameless creatures of one kind."""

    npc_id: Name | None = None
    monster: Annotated[Name | None, AS_ID] = None
    challenge: Challenge | None = None
    name: Text | None = Field(default=None, min_length=1, max_length=40)
    count: int = Field(default=1, ge=1, le=12)

    @model_validator(mode="after")
    def _is_somebody(self) -> Self:
        if not (self.npc_id or self.monster) and self.challenge is None:
            raise ValueError("give an `npc_id`, an SRD `monster` or a `challenge`")
        return self


def _as_fighter(given: Any) -> Any:
    return {"npc_id": given} if isinstance(given, str) else given


Fighters = Annotated[tuple[Annotated[Fighter, BeforeValidator(_as_fighter)], ...], Field(max_length=8)]


class OddsCall(StrictModel):
    """The arguments of `balance_encounter`."""

    foes: Fighters = Field(min_length=1)
    feet_apart: int = Field(default=20, ge=5, le=120)


class FightCall(OddsCall):
    """The arguments of `start_fight`."""

    allies: Annotated[Fighters, WithJsonSchema({"type": "array", "items": {"type": "string"}})] = ()
    surprised: Side | None = None
    terrain: Name | None = None
    """A word such as cave, forest, street, hall or deck."""
    light: Literal["bright", "dim", "dark"] = "bright"


class NpcMovesCall(StrictModel):
    """The arguments of `npc_moves`."""

    moves: tuple[NpcMove, ...] = Field(max_length=18)


class EndFightCall(StrictModel):
    """The arguments of `end_fight`."""

    outcome: FightOutcome


@tool(essential=True, advanced=("allies", "light", "feet_apart"))
def start_fight(context: ToolContext, call: FightCall) -> Result:
    """Roll initiative on a battlefield that fits the `terrain`, or add reinforcements to a fight.

    Each foe is an `npc_id`, an SRD `monster` or a `challenge` rating. `allies` are NPCs from outside the party.
    """
    draft, scene = context.draft, context.draft.state.scene
    foes = [creature for fighter in call.foes for creature in _enter(draft, fighter, "foes")]
    allies = [creature for fighter in call.allies for creature in _enter(draft, fighter, "party")]
    require_fit_allies(draft)
    terrain = terrain_of(call.terrain or "") or terrain_of(f"{scene.get('name')}. {scene.get('summary')}") or "open"
    setting = FightSetting(terrain=terrain, light=call.light, feet_apart=call.feet_apart, surprised=call.surprised)
    improvise_fight(draft, [creature for creature in (*foes, *allies) if creature.at is None], setting)
    return {}


def _enter(draft: Draft, fighter: Fighter, side: Side) -> list[Creature]:
    """One monster with the name of an NPC who has a stat block is that NPC, wounds and all."""
    has_numbers, saved = fighter.monster or fighter.challenge is not None, draft.state.game.npcs.creatures
    if fighter.npc_id:
        npc = creature_named(draft, fighter.npc_id)
        if has_numbers and npc.id not in (*saved, *draft.table.creatures):
            give_stat_block(draft, npc.id, npc.name, build_for(fighter.monster, fighter.challenge, npc.name))
        return [bring_into_play(draft, npc.id, side)]
    namesake = find_npc(draft.state, fighter.name) if fighter.name and fighter.count == 1 else None
    if namesake and namesake["npc_id"] in saved:
        return [bring_into_play(draft, namesake["npc_id"], side)]
    build = build_for(fighter.monster, fighter.challenge, fighter.name or ("Foe" if side == "foes" else "Ally"))
    kind = Monsters(monster=build.monster_id, name=fighter.name, count=fighter.count, side=side)
    return new_monsters(draft, kind, build.block)


@tool(only_reads=True, unlisted=("name", "feet_apart"))
def balance_encounter(context: ToolContext, call: OddsCall) -> Result:
    """Get the party's odds against some foes, once in a turn."""
    context.require_first_roll("the simulator", "simulation")
    draft = context.draft
    foes = [creature for fighter in call.foes for creature in _enter(_scratch(draft), fighter, "foes")]
    if veiled := [foe.name for foe in foes if foe.veil != "none"]:
        raise IllegalError(f"The game master keeps {veiled[0]}'s numbers, so there are no odds to be had.")
    builds = {f"foe-{number}": it.build for number, it in enumerate(foes) if isinstance(it.build, MonsterBuild)}
    blocks = {key: build.block or stat_block(build.monster_id) for key, build in builds.items()}
    monsters = [{"monster": key, "hp": max(1, foe.hp)} for key, foe in zip(builds, foes, strict=True)]
    fight = {"monsters": monsters, "feet_apart": call.feet_apart, "fights": _FIGHTS_SIMULATED}
    brief = validate_as(BalanceBrief, fight)
    odds = simulate(GeneratorContext(_scratch(draft), SeededDice(context.turn.id.encode()), blocks.get), brief)
    context.rolled.add(("the simulator", "simulation"))
    chances = {name: getattr(odds, name).value for name in ("win", "someone_drops", "someone_dies", "rounds")}
    return {"verdict": odds.verdict, "fights": odds.fights, **chances}


def _scratch(draft: Draft) -> Draft:
    return Draft(draft.database, draft.campaign, draft.state, draft.session_id)


@tool(atomic=False, unlisted=("intent", "narrative_note", "form", "resource_request", "ends_turn", "to"))
def npc_moves(context: ToolContext, call: NpcMovesCall) -> Result:
    """End the hero's turn, and play each foe and ally, in order. Tactics play any left out.

    `action_type` is attack, cast, feature, dash, dodge, grapple, shove, flee, surrender or wait. Give a melee attack
    `movement.toward`, and Multiattack no `attack`. After `start_fight`, it plays those ahead of the hero.
    """
    draft, hero = context.draft, context.hero_to_move
    if draft.table.encounter is None:
        return {"message": "No fight is on, so nobody moved."}
    if hero and is_turn_of(draft.table, hero) and not draft.table.creatures[hero].is_npc:
        turn = draft.table.fight.turn
        if context.was_refused or context.turn.pressed or not (context.hero_has_acted or turn.actions):
            return {"message": "The hero's turn is not over, so nobody else moved."}
        fight_move(draft, EndTurn(hero))
    result = play_proposals(draft, call.moves, context.turn.play_npc_turn)
    if context.is_before_the_heros_first_turn and "legal_options" not in result:
        context.turn.play_npc_turns()
    return result


@tool(with_narration=True, essential=True)
def end_fight(context: ToolContext, call: EndFightCall) -> Result:
    """End the fight early: the foes break (`won`), the party gets away, a parley holds, or the party is taken."""
    draft = context.draft
    if call.outcome == "won":
        require_beatable(draft, "Use `truce`.")
    if ("the DM", "end_fight") in context.rolled:
        raise IllegalError("Only one fight can be ended in a turn.")
    end_fight_early(draft, call.outcome)
    context.rolled.add(("the DM", "end_fight"))
    return {}


TOOLS = (start_fight, npc_moves, end_fight, balance_encounter)
