"""What a human game master needs besides moves: heroes on paper, a map to lay out and redraw, and loose dice."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt
from sqlalchemy import Connection

from lanthorn import limits
from lanthorn.campaign.events import DiceRolled
from lanthorn.campaign.table_talk import RestDeclined
from lanthorn.commands import paper_heroes
from lanthorn.commands.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.encounters import Ground, NewEncounter, lay_out, redraw
from lanthorn.commands.paper_heroes import NewPaperHero, PaperHeroChange
from lanthorn.commands.rolling import make_move_at_once
from lanthorn.documents import Shape, Text
from lanthorn.errors import IllegalError
from lanthorn.operations.access import reach_campaign
from lanthorn.operations.committing import open_draft
from lanthorn.operations.encounters import Played, play_on_a_draft
from lanthorn.operations.maps import require_image
from lanthorn.operations.monsters import bestiary_of
from lanthorn.operations.operation import needs
from lanthorn.operations.runtime import Runtime
from lanthorn.operations.table_views import Combatant
from lanthorn.rules.dice import GivenDice, roll
from lanthorn.rules.dnd5e.battlefield import Battlefield
from lanthorn.storage.audit import Record


class Layout(Record):
    """Where everyone would stand: the party first, and then the monsters in the order given."""

    battlefield: Battlefield
    creatures: list[Combatant]


class TableRoll(Shape):
    """Dice that no rule has called for."""

    expression: Text = Field(min_length=1, max_length=limits.QUERY)
    faces: tuple[Annotated[StrictInt, Field(ge=-1, le=limits.DIE_SIDES)], ...] | None = Field(None, max_length=200)
    """Physical dice, in the order rolled."""
    secret: StrictBool = False
    """Only the game master sees it. It needs `rpg.secrets.read`."""


@needs("rpg.sessions.manage")
def add_paper_hero(runtime: Runtime, caller: Caller, campaign_id: str, request: NewPaperHero) -> Played:
    """Seat a hero whose sheet is on paper. One who comes late joins the fight."""
    return play_on_a_draft(
        runtime, caller, campaign_id, "party", request, lambda _, draft, __: paper_heroes.seat(draft, request, caller)
    )


@needs("rpg.sessions.manage")
def change_paper_hero(
    runtime: Runtime, caller: Caller, campaign_id: str, hero_id: str, request: PaperHeroChange
) -> Played:
    """Give such a hero another name, or other numbers, as after a level."""

    def work(_: Connection, draft: Draft, __: object) -> None:
        paper_heroes.change(draft, hero_id, request, caller)

    return play_on_a_draft(runtime, caller, campaign_id, f"PUT party/{hero_id}", request, work)


@needs("rpg.sessions.manage")
def remove_paper_hero(runtime: Runtime, caller: Caller, campaign_id: str, hero_id: str) -> Played:
    """Take such a hero out of the party."""

    def work(_: Connection, draft: Draft, __: object) -> None:
        paper_heroes.unseat(draft, hero_id, caller)

    return play_on_a_draft(runtime, caller, campaign_id, f"DELETE party/{hero_id}", None, work)


@needs("rpg.sessions.manage")
def preview_encounter(runtime: Runtime, caller: Caller, campaign_id: str, request: NewEncounter) -> Layout:
    """Lay a fight out on a draft that is then dropped."""
    with runtime.database.read() as connection:
        draft = open_draft(runtime, connection, reach_campaign(connection, caller, campaign_id))
        start = lay_out(draft, request, bestiary_of(connection, draft.campaign.owner_id))
    make_move_at_once(draft, replace(start, roll_initiative=False))
    table = draft.table
    placed = [Combatant.of(table.creatures[creature_id], table) for creature_id, _ in start.positions]
    return Layout(battlefield=start.battlefield, creatures=placed)


@needs("rpg.sessions.manage")
def redraw_ground(runtime: Runtime, caller: Caller, campaign_id: str, request: Ground) -> Played:
    """Replace the map of the fight that is on."""

    def work(connection: Connection, draft: Draft, _: object) -> None:
        # An undo can bring back a fight whose picture has been deleted, and its map can still be redrawn.
        if request.image != draft.table.fight.battlefield.image:
            require_image(connection, campaign_id, request.image)
        redraw(draft, request)

    return play_on_a_draft(runtime, caller, campaign_id, "ground", request, work)


@needs("rpg.sessions.manage")
def decline_rest(runtime: Runtime, caller: Caller, campaign_id: str) -> Played:
    """Turn down the rests that players have asked for."""

    def work(_: Connection, draft: Draft, __: object) -> None:
        if not draft.state.game.rest_requests:
            raise IllegalError("Nobody has asked for a rest.")
        draft.stage(RestDeclined(), caller.source)

    return play_on_a_draft(runtime, caller, campaign_id, "DELETE rest-requests", None, work)


@needs(("rpg.play", "rpg.sessions.manage"))
def roll_at_the_table(runtime: Runtime, caller: Caller, campaign_id: str, request: TableRoll) -> Played:
    """Roll on the campaign's dice, or record physical ones."""
    if request.secret:
        caller.require("rpg.secrets.read")

    def work(_: Connection, draft: Draft, __: object) -> None:
        if request.faces is None:
            with draft.dice() as dice:
                rolled = roll(request.expression, dice)
        else:
            rolled = roll(request.expression, given := GivenDice(request.faces))
            given.check_spent()
        hero = draft.table.creatures.get(caller.hero_id or "")
        is_typed = request.faces is not None
        draft.stage(DiceRolled(rolled, hero.name if hero else None, is_typed, request.secret), caller.source)

    return play_on_a_draft(runtime, caller, campaign_id, "rolls", request, work)
