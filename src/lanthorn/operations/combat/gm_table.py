"""What a human game master needs besides moves: heroes on paper, a map to lay out and redraw, and loose dice."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.dice import DiceRolled
from lanthorn.campaign.events.table_talk import RestDeclined
from lanthorn.commands.characters import paper_heroes
from lanthorn.commands.characters.paper_heroes import NewPaperHero, PaperHeroChange
from lanthorn.commands.combat.encounters import BattleMap, NewEncounter, prepare_encounter, redraw
from lanthorn.commands.combat.resolve import make_move_at_once
from lanthorn.errors import IllegalError
from lanthorn.operations.combat.encounters import MoveResult, makes_moves
from lanthorn.operations.combat.maps import require_image
from lanthorn.operations.combat.monsters import bestiary_of
from lanthorn.operations.combat.views import Combatant
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import open_draft
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite
from lanthorn.operations.rolls import roll_dice
from lanthorn.rules.dice import roll
from lanthorn.rules.dnd5e.state.battlefield import Battlefield
from lanthorn.schema import ResponseModel, StrictModel, Text


class EncounterLayout(ResponseModel):
    """Where everyone would stand: the party first, and then the monsters in the order given."""

    battlefield: Battlefield
    creatures: list[Combatant]


class TableRoll(StrictModel):
    """Dice that no rule has called for."""

    expression: Text = Field(min_length=1, max_length=limits.QUERY)
    faces: tuple[Annotated[StrictInt, Field(ge=-1, le=limits.DIE_SIDES)], ...] | None = Field(None, max_length=200)
    """Physical dice, in the order rolled."""
    secret: StrictBool = False
    """Only the game master sees it. It needs `rpg.secrets.read`."""


@operation("POST /campaigns/{campaign_id}/party", "rpg.sessions.manage", status=201)
@makes_moves
def add_paper_hero(write: CampaignWrite, request: NewPaperHero) -> None:
    """Add a party member by name, armour class and hit points."""
    paper_heroes.join_paper_hero(write.draft, request, write.caller)


@operation("PUT /campaigns/{campaign_id}/party/{hero_id}", "rpg.sessions.manage")
@makes_moves
def change_paper_hero(write: CampaignWrite, hero_id: str, request: PaperHeroChange) -> None:
    """Change the name or the numbers of a party member who is on paper."""
    paper_heroes.revise_paper_hero(write.draft, hero_id, request, write.caller)


@operation("DELETE /campaigns/{campaign_id}/party/{hero_id}", "rpg.sessions.manage")
@makes_moves
def remove_paper_hero(write: CampaignWrite, hero_id: str) -> None:
    """Take a party member who is on paper out of the party."""
    paper_heroes.dismiss_paper_hero(write.draft, hero_id, write.caller)


@operation("POST /campaigns/{campaign_id}/encounters/preview", "rpg.sessions.manage")
def preview_encounter(runtime: Runtime, caller: Caller, campaign_id: str, request: NewEncounter) -> EncounterLayout:
    """See where everyone would stand, without starting the fight."""
    with runtime.database.read() as connection:
        draft = open_draft(runtime, connection, require_campaign(connection, caller, campaign_id))
        start = prepare_encounter(draft, request, bestiary_of(connection, draft.campaign.owner_id))
    make_move_at_once(draft, replace(start, roll_initiative=False))
    table = draft.table
    placed = [Combatant.of(table.creatures[creature_id], table) for creature_id, _ in start.positions]
    return EncounterLayout(battlefield=start.battlefield, creatures=placed)


@operation("PUT /campaigns/{campaign_id}/encounters/current/ground", "rpg.sessions.manage")
@makes_moves
def redraw_ground(write: CampaignWrite, request: BattleMap) -> None:
    """Replace the walls, terrain, light and picture of the fight that is on."""
    # An undo can bring back a fight whose picture has been deleted, and its map can still be redrawn.
    if request.image != write.draft.table.fight.battlefield.image:
        require_image(write, request.image)
    redraw(write.draft, request)


@operation("DELETE /campaigns/{campaign_id}/rest-requests", "rpg.sessions.manage")
@makes_moves
def decline_rest(write: CampaignWrite) -> None:
    """Turn down the rests that players have asked for. `POST /campaigns/{id}/rests` allows one."""
    if not write.state.game.rest_requests:
        raise IllegalError("Nobody has asked for a rest.")
    write.draft.stage(RestDeclined(), write.caller.source)


@operation("POST /campaigns/{campaign_id}/rolls", ("rpg.play", "rpg.sessions.manage"))
def roll_at_the_table(runtime: Runtime, caller: Caller, campaign_id: str, request: TableRoll) -> MoveResult:
    """Roll dice into the campaign's log, in the open or in secret, or record physical ones."""
    if request.secret:
        caller.require("rpg.secrets.read")
    return _log_roll(runtime, caller, campaign_id, request)


@makes_moves
def _log_roll(write: CampaignWrite, request: TableRoll) -> None:
    if request.faces is None:
        with write.draft.dice() as dice:
            rolled = roll(request.expression, dice)
    else:
        rolled = roll_dice(request.expression, request.faces)
    hero = write.draft.table.creatures.get(write.caller.hero_id or "")
    is_typed = request.faces is not None
    write.draft.stage(DiceRolled(rolled, hero.name if hero else None, is_typed, request.secret), write.caller.source)
