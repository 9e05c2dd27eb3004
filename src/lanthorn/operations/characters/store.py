"""Loads and saves a character, whether it is a user's own or a campaign's hero."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.auth.scopes import Need
from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.state import State
from lanthorn.commands.characters.heroes import HeroChange, heroes_of, next_version, revise_hero
from lanthorn.commands.draft import Draft
from lanthorn.commands.rights import require_own
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.core.access import campaign_finder, require_campaign
from lanthorn.operations.core.commit import commit, require_version, write_draft, write_transaction
from lanthorn.operations.core.runtime import Runtime
from lanthorn.rules.dnd5e.characters.sheet_view import SheetView, view_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.rules.dnd5e.state.builds import Level
from lanthorn.schema import Count, ResponseModel, StrictModel
from lanthorn.storage import characters

T = TypeVar("T", bound=BaseModel)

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
    """A character and where it is stored. A campaign's hero has its `state`, and its `draft` during a write."""

    id: str
    hero: Hero
    campaign_id: str | None = None
    state: State | None = None
    draft: Draft | None = None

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

    def shown(self) -> Character:
        """Return the full character, with its sheet."""
        build, creature = self.hero.build, self.state.game.table.creatures[self.id] if self.state else None
        plan = {level: dict(picks) for level, picks in self.hero.dossier.plan.items()}
        return Character(**dict(self.summary()), sheet=view_of(build, creature), levels=build.levels, plan=plan)


def character_owner(caller: Caller) -> str:
    """Return the id of the user whose own characters the caller may access. A campaign's token is refused."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and reaches only that campaign's characters.")
    return caller.user_id


def hero_in_state(campaign_id: str, state: State, character_id: str, draft: Draft | None = None) -> StoredCharacter:
    """Return one of a campaign's heroes, or raise `NotFoundError`."""
    if hero := heroes_of(state).get(character_id):
        return StoredCharacter(character_id, hero, campaign_id, state, draft)
    raise NotFoundError("This campaign has no such character.")


def hero_in_draft(draft: Draft, character_id: str) -> StoredCharacter:
    """Return one of a campaign's heroes as a draft has left it."""
    return hero_in_state(draft.campaign.id, draft.state, character_id, draft)


def require_character(
    runtime: Runtime, connection: Connection, caller: Caller, campaign_id: str | None, character_id: str
) -> StoredCharacter:
    """Return a character that the caller may see, or raise `NotFoundError`."""
    if campaign_id is not None:
        state = runtime.states.current(connection, require_campaign(connection, caller, campaign_id))
        return hero_in_state(campaign_id, state, character_id)
    if hero := characters.find_character(connection, character_owner(caller), character_id):
        return StoredCharacter(character_id, hero)
    raise NotFoundError("There is no such character.")


def read_character(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str) -> StoredCharacter:
    """Return a character that the caller may see, reading it on a connection of its own."""
    with runtime.database.read() as connection:
        return require_character(runtime, connection, caller, campaign_id, character_id)


@dataclass(frozen=True, slots=True)
class CharacterEdit:
    """One request to change one character."""

    runtime: Runtime
    caller: Caller
    campaign_id: str | None
    character_id: str
    request: Versioned

    def run(self, work: Callable[[Connection, StoredCharacter], T]) -> T:
        """Run `work` on the character, once for each idempotency key, and commit what it stages."""
        caller = self.caller

        def checked(connection: Connection, kept: StoredCharacter) -> T:
            require_version(kept.hero.dossier.version, self.request.expected_version)
            return work(connection, kept)

        def outside(connection: Connection) -> T:
            return checked(connection, require_character(self.runtime, connection, caller, None, self.character_id))

        def inside(connection: Connection, draft: Draft) -> T:
            kept = hero_in_draft(draft, self.character_id)
            require_own(caller, draft, kept.id)
            result = checked(connection, kept)
            commit(connection, caller, draft)
            return result

        if self.campaign_id is None:
            return write_transaction(self.runtime, caller, outside)
        return write_draft(self.runtime, caller, campaign_finder(caller, self.campaign_id), inside)

    def apply(self, change: Callable[[StoredCharacter], HeroChange]) -> Character:
        """Apply a change to the character, and save a snapshot."""
        return self.run(lambda connection, kept: self.save(connection, kept, change(kept)))

    def save(self, connection: Connection, kept: StoredCharacter, revision: HeroChange) -> Character:
        """Save a revision: staged on the campaign's draft, or else as a snapshot of the user's own character."""
        if kept.draft:
            revise_hero(kept.draft, kept.id, revision, self.caller.source)
            return hero_in_draft(kept.draft, kept.id).shown()
        hero = next_version(revision, kept.hero.dossier.version)
        characters.add_snapshot(connection, kept.id, hero, revision.reason)
        return StoredCharacter(kept.id, hero).shown()
