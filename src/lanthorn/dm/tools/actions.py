"""The DM's tools for doing what the player said that their hero does."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from lanthorn.commands.combat.encounters import Place
from lanthorn.commands.combat.fight_loop import fight_move
from lanthorn.commands.combat.npc_moves import Name
from lanthorn.commands.offers import Offer, find_offer
from lanthorn.commands.offers.downtime import LEVEL_UP
from lanthorn.commands.world.npcs import bring_into_play
from lanthorn.dm.tools.context import NOT_SAID, ToolContext
from lanthorn.dm.tools.declaration import AS_ID, Result, tool
from lanthorn.errors import IllegalError
from lanthorn.rules.dnd5e.events import AttackRolled, DamageTaken
from lanthorn.rules.dnd5e.state.moves import TurnMove
from lanthorn.schema import StrictModel, validate_as
from lanthorn.text import content_stems

_MOST_JOURNEYS = 4
_MOVE: TypeAdapter[TurnMove] = TypeAdapter(Annotated[TurnMove, Field(discriminator="do")])
_Id = Annotated[Name | None, AS_ID]


class ActionCall(StrictModel):
    """The arguments of `take_action`."""

    action: Name


class HeroMove(StrictModel):
    """Any of the engine's moves for a hero, as one flat shape, which takes far fewer tokens than their union."""

    do: Literal["cast", "use", "attack", "move", "stand", "end_turn"]
    spell: _Id = None
    feature: _Id = None
    attack: _Id = None
    targets: tuple[Name, ...] = Field(default=(), max_length=20)
    slot: int | None = Field(default=None, ge=1, le=9)
    ritual: bool = False
    at: Place | None = None
    to: Place | None = None
    form: _Id = None
    amount: int | None = Field(default=None, ge=1, le=1000)
    using: tuple[Name, ...] = Field(default=(), max_length=10)
    knock_out: bool = False
    off_hand: bool = False
    two_handed: bool = False
    edge: Literal["advantage", "disadvantage"] | None = None
    actor: Name | None = None
    target: Name | None = None


class MoveCall(StrictModel):
    """The arguments of `hero_move`."""

    move: HeroMove


@tool(essential=True)
def take_action(context: ToolContext, call: ActionCall) -> Result:
    """Do one of `actions` for the hero, by its id, with any roll."""
    draft, scene_id = context.draft, context.draft.state.scene.get("scene_id")
    context.require_the_players_word()
    offer = find_offer(draft.state, context.turn.actor, call.action)
    if offer.id == LEVEL_UP:
        raise IllegalError("A level's choices are the player's. Tell them that they can take it from their sheet.")
    if context.journeys and not _follows_a_journey(context, offer):
        raise IllegalError(NOT_SAID)
    context.hero_has_acted |= context.hero_to_move is not None
    offer.perform(draft)
    context.journeys += draft.state.scene.get("scene_id") != scene_id
    return {}


def _follows_a_journey(context: ToolContext, offer: Offer) -> bool:
    """On arriving, the party may go on, or do something that the player's own words name."""
    if offer.kind == "travel":
        return context.journeys < _MOST_JOURNEYS
    return not set(content_stems(context.turn.input)).isdisjoint(content_stems(f"{offer.label} {offer.words}"))


@tool(
    essential=True,
    unlisted=("actor", "target", "two_handed", "off_hand"),
    advanced=("form", "amount", "using", "edge", "knock_out", "to", "attack"),
)
def hero_move(context: ToolContext, call: MoveCall) -> Result:
    """Have the hero cast any spell, use a feature or item, attack, or move `to` a square, in a fight or out of one.

    Every casting goes through this. `at` aims an area.
    """
    draft, move = context.draft, call.move
    context.require_the_players_word()
    fight = draft.table.encounter
    hero = draft.table.creatures.get(fight.turn.actor if fight else context.turn.actor or "")
    if not hero or hero.is_npc or draft.known_table.find(move.actor or hero.id).id != hero.id:
        raise IllegalError("`hero_move` is for the hero whose turn it is.")
    targets = [bring_into_play(draft, name).id for name in move.targets or filter(None, [move.target])]
    fields = move.model_dump(exclude={"target", "targets"}, exclude_defaults=True) | {"actor": hero.id}
    if targets:
        fields |= {"target": targets[0]} if move.do == "attack" else {"targets": targets}
    staged = len(draft.staged)
    fight_move(draft, validate_as(_MOVE, fields))
    if not fight and any(isinstance(it.event, AttackRolled | DamageTaken) for it in draft.staged[staged:]):
        if (hero.id, "blow") in context.rolled:
            raise IllegalError("Outside a fight the hero gets one blow. Use `start_fight` for more.")
        context.rolled.add((hero.id, "blow"))
    context.hero_has_acted |= fight is not None
    return {}


TOOLS = (take_action, hero_move)
