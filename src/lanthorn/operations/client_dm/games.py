"""Making an AI client the DM of a new or an old campaign, and taking the campaign back from it."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.adventure.validation import bundled_adventure
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.commands.offers.downtime import is_unopened
from lanthorn.dm.client.briefing import brief, how_to_run
from lanthorn.dm.tools.declaration import AS_ID, Result
from lanthorn.errors import ConflictError
from lanthorn.operations.campaigns.campaigns import list_campaigns
from lanthorn.operations.characters.roster import Recruit
from lanthorn.operations.client_dm.open_turns import DM_SCOPES, ClientGame, require_solo
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.idempotency import find_response, keep_response
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.play.adventures import SoloGame, add_solo_game
from lanthorn.operations.play.turns import leasing
from lanthorn.schema import ResponseModel, StrictModel, Text, Title, validate_as
from lanthorn.storage.campaigns.campaigns import ListQuery
from lanthorn.storage.core.ids import timestamp
from lanthorn.storage.play.client_dms import ClientDm, delete_client_dm, find_client_dm, latest_game_of
from lanthorn.storage.play.leases import Lease

_GAMES_LISTED = 20
_SECONDS_TO_FINISH_A_TURN = 120
_OPEN_THE_STORY = (
    "Call `start_turn` with no input, to plan the story and open it. Before the narration, tell the player in a line "
    "or two what their hero has and can do."
)
_READ_THE_OPENING = "Give the player the `opening`, and wait for what they do."
_REMIND = "Tell the player in a few lines where things stand, and wait for what they do."


class GameRef(StrictModel):
    """The game that a call is for."""

    campaign_id: Title


class GameQuery(StrictModel):
    """The arguments of `list_games`."""

    title: Text = Field(default="", max_length=limits.TITLE)
    """A part of the title."""


class NewGame(StrictModel):
    """The arguments of `start_game`."""

    premise: Text | None = Field(default=None, max_length=limits.DESCRIPTION)
    title: Title | None = None
    hero_name: Title | None = None
    class_id: Annotated[Title | None, AS_ID] = None
    race_id: Annotated[Title | None, AS_ID] = None
    level: int | None = None
    tone: Text = ""
    content_limits: tuple[Text, ...] = ()


class Takeover(ResponseModel):
    """Whether an AI client had been the DM."""

    had_client_dm: bool


@operation(None, *DM_SCOPES, "rpg.campaigns.read")
def list_games(runtime: Runtime, caller: Caller, request: GameQuery) -> Result:
    """List the games that can be resumed, the last played first."""
    every = list_campaigns(runtime, caller, ListQuery(limit=1000)).items
    campaigns = (it for it in every if it.solo and request.title.casefold() in it.title.casefold())
    games = [{"campaign_id": it.id, "title": it.title, "last_played": it.updated_at[:10]} for it in campaigns]
    more = {"older_games": "Give a `title` to find them."} if len(games) > _GAMES_LISTED else {}
    return {"games": games[:_GAMES_LISTED], **more}


@operation(None, *DM_SCOPES, "rpg.campaigns.manage")
def start_game(runtime: Runtime, caller: Caller, request: NewGame) -> Result:
    """Start a game from a `premise`, or with none the bundled adventure, and get your briefing."""
    require_no_other_turn(runtime, caller, None)
    adventure = None if request.premise else bundled_adventure()
    hero = {"name": request.hero_name, **request.model_dump(include={"class_id", "race_id", "level"})}
    usual = {"class_id": "fighter", "level": adventure.level if adventure else 1}
    chosen = {key: value for key, value in hero.items() if value is not None}
    game = SoloGame(
        premise=request.premise or None,
        title=request.title,
        hero=validate_as(Recruit, usual | chosen) if chosen else None,
        session_zero=validate_as(SessionZero, request.model_dump(include={"tone", "content_limits"})),
    )
    started = add_solo_game(runtime, caller, game, adventure, for_a_client=True)
    return resume_game(runtime, caller, GameRef(campaign_id=started.campaign_id))


@operation(None, *DM_SCOPES)
def resume_game(runtime: Runtime, caller: Caller, request: GameRef) -> Result:
    """Become the DM of a game, and get your briefing."""
    campaign_id = request.campaign_id
    with runtime.database.read() as connection:
        require_solo(require_campaign(connection, caller, campaign_id))
    require_no_other_turn(runtime, caller, campaign_id)
    with leasing(runtime, caller, campaign_id) as lease:
        _close_any_turn(runtime, caller, lease)
        game = ClientGame(runtime, caller, lease, ClientDm(campaign_id=campaign_id, token_id=caller.token_id or ""))
        turn = game.begin(intent="ask")
        campaign = brief(turn, game.client)
        game.save()
    step = _OPEN_THE_STORY if is_unopened(turn.draft.state) else _READ_THE_OPENING if "opening" in campaign else _REMIND
    return {"how_to_run": how_to_run(turn), "campaign_id": campaign_id, **campaign, "next": step}


@operation("DELETE /campaigns/{campaign_id}/client-dm", "rpg.play", "rpg.sessions.manage")
def take_over_from_client(runtime: Runtime, caller: Caller, campaign_id: str) -> Takeover:
    """Have Lanthorn's own DM run a campaign again, in place of an AI client. What the client has rolled stands."""
    with runtime.database.read() as connection:
        require_campaign(connection, caller, campaign_id)
    if earlier := find_response(runtime, caller, Takeover):
        return earlier
    with leasing(runtime, caller, campaign_id) as lease:
        had_one = _close_any_turn(runtime, replace(caller, keyed_request=None), lease)
        with runtime.database.write() as connection:
            delete_client_dm(connection, campaign_id)
            return keep_response(connection, caller, Takeover(had_client_dm=had_one), campaign_id)


def require_no_other_turn(runtime: Runtime, caller: Caller, campaign_id: str | None) -> None:
    """Refuse to turn to a game while the token is playing a turn of another, whose next calls would land in it."""
    with runtime.database.read() as connection:
        latest = latest_game_of(connection, caller.token_id or "")
    is_playing = latest and latest.open_turn and latest.updated_at > timestamp(seconds_ago=_SECONDS_TO_FINISH_A_TURN)
    if latest and is_playing and latest.campaign_id != campaign_id:
        raise ConflictError(
            "This token is in the middle of a turn of another game. If that is yours, `narrate` it first. If it is "
            "another chat's, try again in two minutes.",
            code="campaign_busy",
        )


def _close_any_turn(runtime: Runtime, caller: Caller, lease: Lease) -> bool:
    """End any turn that a campaign's client left open, and say whether it has a client."""
    with runtime.database.read() as connection:
        client = find_client_dm(connection, lease.campaign_id)
    if client:
        ClientGame(runtime, caller, lease, client).close_open_turn()
    return client is not None
