"""Checking adventures, and starting them: in a new solo campaign, or for the party of an old one."""

from dataclasses import replace
from typing import Any, Self

from pydantic import Field, model_validator

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.adventure import validation
from lanthorn.campaign.adventure.format import Adventure
from lanthorn.campaign.events.adventure import StoryOpened
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.session_zero import SessionZero
from lanthorn.campaign.wording import truncate
from lanthorn.commands.adventuring.journey import adopt, begin_adventure
from lanthorn.commands.characters.heroes import enlist_hero
from lanthorn.commands.draft import Draft
from lanthorn.documents import read_document, read_with_warnings
from lanthorn.errors import IllegalError, NotFoundError
from lanthorn.operations.campaigns.campaigns import NewCampaign, add_campaign
from lanthorn.operations.characters.roster import Recruit, build_recruit
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import after_commit, commit, open_draft
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    Write,
    reads_campaign,
    writes,
    writes_campaign,
)
from lanthorn.rules.systems.built_in import FIFTH_EDITION
from lanthorn.schema import ResponseModel, StrictModel, Text, Title
from lanthorn.storage.campaigns import campaigns
from lanthorn.storage.core.tokens import has_had_demo, note_demo

_TITLE_FROM_A_PREMISE = 60


class SoloGame(StrictModel):
    """A solo campaign. With neither `adventure` nor `premise` it plays the bundled adventure."""

    adventure: dict[str, Any] | None = None
    """An adventure as JSON, such as the `document` that a check gives."""
    premise: Text | None = Field(default=None, min_length=1, max_length=limits.DESCRIPTION)
    """What the story is about, for a model in `freeform` to run."""
    title: Title | None = None
    hero: Recruit | None = None
    """The default is the adventure's own hero, or else the ready-made fighter."""
    session_zero: SessionZero = SessionZero()

    @model_validator(mode="after")
    def _one_story(self) -> Self:
        if self.adventure is not None and self.premise:
            raise ValueError("give an `adventure` or a `premise`, and not both")
        return self


class StartedCampaign(ResponseModel):
    """A campaign that is ready to play."""

    campaign_id: str
    session_id: str


class AdventureCheck(ResponseModel):
    """What is wrong with an adventure. One with no `faults` can be played, and comes back as JSON in `document`."""

    title: str
    description: str
    level: int
    places: int
    endings: int
    faults: list[str]
    warnings: list[str]
    document: dict[str, Any] | None


class AdventureInPlay(ResponseModel):
    """A campaign's own copy of its adventure, and the marks of all that has happened in it."""

    document: dict[str, Any]
    marks: list[str]


class _File(StrictModel):
    text: str


@operation("POST /adventures/check", "rpg.campaigns.manage")
def check_adventure(_runtime: Runtime, _caller: Caller, data: bytes) -> AdventureCheck:
    """Find the broken references and dead ends in a YAML or JSON file, sent as the body."""
    document, warnings = read_with_warnings(data)
    adventure = validation.parse_adventure(document)
    found = validation.check_adventure(adventure)
    return AdventureCheck(
        **adventure.model_dump(include={"title", "description", "level"}),
        places=len(adventure.places),
        endings=len(adventure.endings),
        faults=found.faults,
        warnings=warnings + found.warnings,
        document=None if found.faults else _as_json(adventure),
    )


@operation("POST /campaigns/demo", "rpg.campaigns.manage", status=201)
def create_demo(runtime: Runtime, caller: Caller) -> StartedCampaign:
    """Create a campaign with the bundled adventure's own hero and opening scene."""
    return add_solo_game(runtime, caller, SoloGame(), validation.bundled_adventure())


@operation("POST /campaigns/solo", "rpg.campaigns.manage", status=201)
def start_solo(runtime: Runtime, caller: Caller, request: SoloGame) -> StartedCampaign:
    """Create a solo campaign with any hero, from an adventure or a premise."""
    return add_solo_game(runtime, caller, request, _adventure_of(request))


def seed_first_demo(runtime: Runtime, caller: Caller) -> None:
    """Give a new user something to play, once."""
    with runtime.database.read() as connection:
        is_new = not has_had_demo(connection, caller.user_id)
    if is_new:
        # The fixed key makes it one demo even when two processes start together.
        create_demo(runtime, replace(caller, idempotency_key="first start"))


@operation("PUT /campaigns/{campaign_id}/adventure", "rpg.campaigns.manage", "rpg.secrets.read")
def adopt_adventure(runtime: Runtime, caller: Caller, campaign_id: str, data: bytes) -> AdventureInPlay:
    """Give a campaign the adventure in the body, or with an empty body the bundled one."""
    # Checking a book takes a while, so strangers are refused first.
    with runtime.database.read() as connection:
        require_campaign(connection, caller, campaign_id)
    adventure = validation.require_playable(read_document(data)) if data else validation.bundled_adventure()
    return _adopt(runtime, caller.with_body(_File(text=data.hex())), campaign_id, adventure)


@writes_campaign
def _adopt(write: CampaignWrite, adventure: Adventure) -> AdventureInPlay:
    if not write.draft.is_fifth_edition:
        raise IllegalError(f"Adventures are for 5e, and this campaign plays {write.draft.system.name}.")
    adopt(write.draft, adventure)
    return AdventureInPlay(document=_as_json(adventure), marks=[])


@operation("GET /campaigns/{campaign_id}/adventure", "rpg.sessions.read", "rpg.secrets.read")
@reads_campaign
def get_adventure(read: CampaignRead) -> AdventureInPlay:
    """Read a campaign's whole adventure, secrets included."""
    game = read.state.game
    if game.adventure is None:
        raise NotFoundError("This campaign has no adventure.", code="no_adventure")
    return AdventureInPlay(document=_as_json(game.adventure), marks=list(game.marks))


@writes
def add_solo_game(
    write: Write, request: SoloGame, adventure: Adventure | None, *, for_a_client: bool = False
) -> StartedCampaign:
    """Create the campaign, its first session and its hero, and open the story as far as that needs no DM."""
    runtime, connection, premise = write.runtime, write.connection, request.premise or ""
    title = adventure.title if adventure else truncate(" ".join(premise.split()), _TITLE_FROM_A_PREMISE) or "Untitled"
    about = adventure.description if adventure else premise
    new = NewCampaign(title=request.title or title, description=about, default_adapter_key=FIFTH_EDITION, solo=True)
    row = add_campaign(write, new, request.session_zero)
    note_demo(connection, write.caller.user_id)
    session = campaigns.next_session(connection, row)
    campaigns.open_session(connection, row, session)
    draft = open_draft(runtime, connection, replace(row, open_session_id=session.id))
    if adventure and adventure.hero and not request.hero:
        enlist_hero(draft, Hero(adventure.hero.name, adventure.hero.build), hero_id=adventure.hero.id)
        draft.say(adventure.hero.introduction)
    else:
        recruit = request.hero or Recruit(class_id="fighter", level=adventure.level if adventure else 1)
        enlist_hero(draft, build_recruit(write, recruit))
    _open_the_story(draft, adventure, premise, dm_opens=for_a_client or runtime.models.status().mode == "freeform")
    commit(connection, write.caller, draft)
    write.afterwards.append(lambda: after_commit(runtime, draft))
    return StartedCampaign(campaign_id=row.id, session_id=session.id)


def _adventure_of(request: SoloGame) -> Adventure | None:
    if request.adventure is not None:
        return validation.require_playable(request.adventure)
    return None if request.premise else validation.bundled_adventure()


def _open_the_story(draft: Draft, adventure: Adventure | None, premise: str, *, dm_opens: bool) -> None:
    if adventure:
        begin_adventure(draft, adventure)
    elif dm_opens:
        draft.say(premise)
    else:
        draft.say(f"{premise}\n\nSay where you are and what you do first, and the DM takes it from there.")
    draft.stage(StoryOpened("\n\n".join(line.text for line in draft.lines if line.voice == "book" and line.text)))


def _as_json(adventure: Adventure) -> dict[str, Any]:
    return adventure.model_dump(mode="json", exclude_defaults=True)
