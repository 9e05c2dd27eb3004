"""Downtime operations: rests, gear, prepared spells, trade, and the GM's grants and overrides."""

from dataclasses import replace

from lanthorn.auth.caller import Caller
from lanthorn.commands.adventuring.journey import rest
from lanthorn.commands.characters import downtime
from lanthorn.commands.characters.downtime import Outfit, RestCall, Trade
from lanthorn.commands.characters.grants import Grant, apply_grant, may_grant, preview_grant, propose_grant
from lanthorn.commands.characters.heroes import heroes_of, rebuild_hero
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import has_human_gm, may_act_for, require_own
from lanthorn.commands.world.table_talk import request_rest, speaker_of, with_requested_hit_dice
from lanthorn.errors import ForbiddenError, InvalidError
from lanthorn.operations.characters import store
from lanthorn.operations.characters.store import PLAYING, Character, CharacterEdit, CharacterRead, Versioned
from lanthorn.operations.core.mcp_bounds import grant_bound
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, writes_campaign
from lanthorn.rules.dnd5e.characters.spell_choices import Preparation, preparation_of
from lanthorn.rules.dnd5e.state.builds import Overrides
from lanthorn.rules.dnd5e.vocabulary.records import HeldHomebrew
from lanthorn.schema import ResponseModel, Title
from lanthorn.storage.world.proposals import Proposal


class CharacterChange(Versioned):
    """What is left out stays as it is. All but `name` are the game master's, as is `homebrew` in a campaign."""

    name: Title | None = None
    player: Title | None = None
    """The one user who may play a campaign's hero. With null, any player may."""
    overrides: Overrides | None = None
    """All of them, in place of those that there were."""
    homebrew: HeldHomebrew | None = None
    """All of the character's own records, in place of those that there were. The export has those."""


class OutfitRequest(Outfit, Versioned):
    """Changes to what a character wears, holds and has prepared. Items and spells go by their ids."""


class TradeRequest(Trade, Versioned):
    """One bargain at list prices, made whole or not at all. Each item's id goes with a number of pieces."""


class GrantRequest(Grant, Versioned):
    """Each number is added to what the character has, so one below zero takes away."""


class Granted(ResponseModel):
    """With a `proposal`, the grant waits for review and the character has not changed."""

    character: Character
    proposal: Proposal | None


class Preparable(ResponseModel):
    """`preparation` is null for a character who prepares no spells."""

    preparation: Preparation | None


class RestTaken(ResponseModel):
    """What happened. A `question`, such as whether to use a feature, holds the rest up until a turn answers it."""

    is_requested: bool = False
    """Whether it has only been asked of the game master, so that nobody has rested yet."""
    lines: list[str]
    question: str | None
    characters: list[Character]
    last_event_sequence: int


@operation("PATCH /campaigns/{campaign_id}/characters/{character_id}", PLAYING)
def change_character(
    runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: CharacterChange
) -> Character:
    """Rename a character, give it a player, overrule its numbers, or change its own records."""
    if "player" in request.model_fields_set or request.overrides or (request.homebrew and campaign_id):
        caller.require("rpg.sessions.manage")
    if request.player and campaign_id is None:
        raise InvalidError("player: only a campaign's hero has one.")
    return _apply_change(runtime, caller, campaign_id, character_id, request)


@store.edits_character
def _apply_change(edit: CharacterEdit, request: CharacterChange) -> Character:
    build, dossier = edit.hero.build, edit.hero.dossier
    overrides, homebrew = request.overrides or build.overrides, request.homebrew or build.homebrew
    hero = rebuild_hero(edit.hero, replace(build, overrides=overrides, homebrew=homebrew))
    is_assigned = "player" in request.model_fields_set
    player = request.player if is_assigned else dossier.player
    changes = {
        f"was called {hero.name}": request.name,
        f"is played by {player or 'anyone'}": is_assigned,
        "has other overrides from the game master": request.overrides,
        "has their own rules rewritten": request.homebrew,
    }
    hero = replace(hero, name=request.name or hero.name, dossier=replace(dossier, player=player))
    return edit.save(downtime.describe_revision(hero, [text for text, is_made in changes.items() if is_made]))


@operation("GET /campaigns/{campaign_id}/characters/{character_id}/preparation", "rpg.sessions.read")
@store.reads_character
def get_preparation(read: CharacterRead) -> Preparable:
    """List the spells that a character may prepare."""
    return Preparable(preparation=preparation_of(read.hero.build))


@mcp_tool(
    "changes",
    "Outside a fight, equip, put away, attune to or drop what a character carries, or set its prepared spells. Ids "
    'are SRD names in kebab-case, such as "chain-mail".',
    name="outfit_character",
)
@operation("POST /campaigns/{campaign_id}/characters/{character_id}/outfit", PLAYING)
@store.edits_character
def outfit(edit: CharacterEdit, request: OutfitRequest) -> Character:
    """Equip, attune, drop and prepare spells."""
    if edit.draft:
        downtime.require_can_change(edit.draft, edit.character.id, request)
    return edit.save(downtime.apply_outfit(edit.hero, request))


@mcp_tool(
    "changes",
    'Buy at list prices, sell at half, or `pay` copper, as in {"buy": {"arrow": 20}}. A gold piece is 100 copper. '
    "Spending what the character does not have is refused.",
)
@operation("POST /campaigns/{campaign_id}/characters/{character_id}/trade", PLAYING)
@store.edits_character
def trade(edit: CharacterEdit, request: TradeRequest) -> Character:
    """Buy, sell and pay."""
    if edit.draft:
        downtime.require_can_change(edit.draft, edit.character.id, request)
    return edit.save(downtime.apply_trade(edit.hero, request))


@mcp_tool(
    "changes",
    "Give or take XP, a milestone, copper, items or levels of exhaustion. If the answer has a `proposal`, it "
    "waits for review and nothing has changed yet, so do not send it again.",
)
@operation("POST /campaigns/{campaign_id}/characters/{character_id}/grants", "rpg.sessions.manage")
@store.edits_character
def grant(edit: CharacterEdit, request: GrantRequest) -> Granted:
    """Give or take experience, a milestone, coins, items and exhaustion."""
    given = Grant(**request.model_dump(exclude={"expected_version"}))
    if edit.draft:
        proposal = _grant_or_propose(edit.draft, edit.caller, edit.character.id, given)
        return Granted(character=store.hero_in_draft(edit.draft, edit.character.id).with_sheet(), proposal=proposal)
    if given.exhaustion:
        raise InvalidError("exhaustion: a character outside any campaign is always rested.")
    if edit.caller.source != "user":
        raise ForbiddenError("Outside a campaign nobody could review this grant.", code="needs_review")
    return Granted(character=edit.save(preview_grant(edit.hero, given)), proposal=None)


def _grant_or_propose(draft: Draft, caller: Caller, hero_id: str, given: Grant) -> Proposal | None:
    """Stage a grant, or hold it for review if its source may not commit or it is past the DM's bounds."""
    if not may_grant(draft, caller.source) or grant_bound(draft, caller, hero_id, given):
        return propose_grant(draft, hero_id, given, caller.source, caller.user_name)
    apply_grant(draft, hero_id, given, caller.source)
    return None


@mcp_tool(
    "changes",
    "Take a short or long rest outside a fight. The engine rolls the `hit_dice` that are spent, heals and recharges. "
    "Narrate from its `lines`.",
)
@operation("POST /campaigns/{campaign_id}/rests", PLAYING)
@writes_campaign
def take_rest(write: CampaignWrite, request: RestCall) -> RestTaken:
    """Take a short or a long rest."""
    caller, draft = write.caller, write.draft
    for name in request.hit_dice:
        require_own(caller, draft, draft.known_table.find(name).id)
    if (ids := downtime.resting_ids(draft, request)) and not any(may_act_for(caller, draft, it) for it in ids):
        require_own(caller, draft, ids[0])
    if is_requested := has_human_gm(caller, draft.campaign):
        request_rest(draft, speaker_of(caller, draft), request)
    else:
        rest(draft, with_requested_hit_dice(draft, request))
    waiting = draft.known_table.waiting
    return RestTaken(
        is_requested=is_requested,
        lines=[line.text for line in draft.lines],
        question=waiting.question.text if waiting else None,
        characters=[store.hero_in_draft(draft, it).with_sheet() for it in heroes_of(draft.state) if it in ids],
        last_event_sequence=write.commit()[-1].sequence,
    )
