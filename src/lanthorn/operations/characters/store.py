"""Loads and saves a character, whether it is a user's own or a campaign's hero."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, TypeVar

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.state import State
from lanthorn.commands.characters.heroes import HeroChange, heroes_of, next_version, revise_hero
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import require_own
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.campaigns.campaigns import Deletion
from lanthorn.operations.core import transactions
from lanthorn.operations.core.access import require_campaign
from lanthorn.operations.core.commit import require_version
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignWrite, M, P, R, Transaction, Write, wraps_body
from lanthorn.rules.dnd5e.characters.sheet_view import SheetView, view_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import Level
from lanthorn.schema import Count, ResponseModel, StrictModel
from lanthorn.storage import characters

V = TypeVar("V", bound="Versioned | Deletion")

TakesCharacter = Callable[Concatenate[Runtime, Caller, str | None, str, P], R]
"""A function of the runtime, the caller, a campaign's id or None, a character's id, and its own arguments."""

PLAYING: Need = ("rpg.play", "rpg.sessions.manage")


class Versioned(StrictModel):
    """A change to a character."""

    expected_version: Count | None = None
    """With this, a character that has changed since is left alone."""


class CharacterSummary(ResponseModel):
    """A character in a list. `player` is the one user who may play a campaign's hero, if there is one."""

    id: str
    campaign_id: str | None
    version: int
    name: str
    description: str
    class_id: str
    race_id: str
    level: int
    player: str | None
    has_earned_a_level: bool


class Character(CharacterSummary):
    """A character with its sheet, what it chose at each level, and its plan by level."""

    sheet: SheetView
    levels: tuple[Level, ...]
    plan: dict[int, dict[str, tuple[str, ...]]]


@dataclass(frozen=True, slots=True)
class StoredCharacter:
    """A character and where it is stored. A campaign's hero has the campaign's `state`."""

    id: str
    hero: Hero
    campaign_id: str | None = None
    state: State | None = None

    def summary(self) -> CharacterSummary:
        """Return the character's summary, for a list."""
        hero, build = self.hero, self.hero.build
        return CharacterSummary(
            id=self.id,
            campaign_id=self.campaign_id,
            version=hero.dossier.version,
            name=hero.name,
            description=sheet_of(build).description,
            class_id=build.class_id,
            race_id=build.race_id,
            level=build.level,
            player=hero.dossier.player,
            has_earned_a_level=hero.has_earned_a_level,
        )

    def with_sheet(self) -> Character:
        """Return the full character, with its sheet."""
        build, creature = self.hero.build, self.state.game.table.creatures[self.id] if self.state else None
        plan = {level: dict(picks) for level, picks in self.hero.dossier.plan.items()}
        return Character(**dict(self.summary()), sheet=view_of(build, creature), levels=build.levels, plan=plan)


def character_owner(caller: Caller) -> str:
    """Return the id of the user whose own characters the caller may access. A campaign's token is refused."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and reaches only that campaign's characters.")
    return caller.user_id


def hero_in_state(campaign_id: str, state: State, character_id: str) -> StoredCharacter:
    """Return one of a campaign's heroes, or raise `NotFoundError`."""
    if hero := heroes_of(state).get(character_id):
        return StoredCharacter(character_id, hero, campaign_id, state)
    raise NotFoundError("This campaign has no such character.")


def hero_in_draft(draft: Draft, character_id: str) -> StoredCharacter:
    """Return one of a campaign's heroes as a draft has left it."""
    return hero_in_state(draft.campaign.id, draft.state, character_id)


def require_character(read: Transaction, campaign_id: str | None, character_id: str) -> StoredCharacter:
    """Return a character that the caller may see, or raise `NotFoundError`."""
    if campaign_id is not None:
        campaign = require_campaign(read.connection, read.caller, campaign_id)
        return hero_in_state(campaign_id, read.runtime.states.current(read.connection, campaign), character_id)
    if hero := characters.find_character(read.connection, character_owner(read.caller), character_id):
        return StoredCharacter(character_id, hero)
    raise NotFoundError("There is no such character.")


@dataclass
class CharacterRead(Transaction):
    """A transaction on a character that the caller may see."""

    character: StoredCharacter

    @property
    def hero(self) -> Hero:
        """The character's name, build and dossier, as the transaction found them."""
        return self.character.hero


@dataclass
class CharacterEdit(CharacterRead):
    """A transaction that changes a character. There is a `draft` if the character is a campaign's hero."""

    draft: Draft | None

    def save(self, revision: HeroChange) -> Character:
        """Save a revision: staged on the campaign's draft, or else as a snapshot of the user's own character."""
        if self.draft:
            revise_hero(self.draft, self.character.id, revision, self.caller.source)
            return hero_in_draft(self.draft, self.character.id).with_sheet()
        hero = next_version(revision, self.hero.dossier.version)
        characters.add_snapshot(self.connection, self.character.id, hero, revision.reason)
        return StoredCharacter(self.character.id, hero).with_sheet()


def reads_character(body: Callable[Concatenate[CharacterRead, P], R]) -> TakesCharacter[P, R]:
    """Run a function on a campaign's hero, or with no campaign on one of the caller's own characters."""

    @wraps_body(body)
    def run(read: Transaction, campaign_id: str | None, character_id: str, *args: P.args, **kwargs: P.kwargs) -> R:
        character = require_character(read, campaign_id, character_id)
        return body(CharacterRead(read.runtime, read.caller, read.connection, character), *args, **kwargs)

    return transactions.reads(run)


def edits_character(body: Callable[[CharacterEdit, V], M]) -> TakesCharacter[[V], M]:
    """Run a function that changes a character of either kind, if the character has the request's `expected_version`."""

    def edit(write: Write, character: StoredCharacter, draft: Draft | None, request: V) -> M:
        require_version(character.hero.dossier.version, request.expected_version)
        return body(CharacterEdit(write.runtime, write.caller, write.connection, character, draft), request)

    @transactions.writes
    def edit_own(write: Write, character_id: str, request: V) -> M:
        return edit(write, require_character(write, None, character_id), None, request)

    @transactions.writes_campaign
    def edit_hero(write: CampaignWrite, character_id: str, request: V) -> M:
        character = hero_in_draft(write.draft, character_id)
        require_own(write.caller, write.draft, character_id)
        response = edit(write, character, write.draft, request)
        write.commit()  # A grant that waits for review has a proposal to commit, though it has no events.
        return response

    @wraps_body(body)
    def run(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str, request: V) -> M:
        if campaign_id is None:
            return edit_own(runtime, caller, character_id, request)
        return edit_hero(runtime, caller, campaign_id, character_id, request)

    return run
