"""Where a character is kept, and the one way in which any of them is read and changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

from lanthorn.campaign.heroes import Hero
from lanthorn.campaign.state import State
from lanthorn.commands.caller import Caller
from lanthorn.commands.draft import Draft
from lanthorn.commands.heroes import Revision, heroes_of, next_version, revise
from lanthorn.commands.rights import require_own
from lanthorn.commands.scopes import Need
from lanthorn.documents import Count, Shape
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.access import campaign_of, reach_campaign
from lanthorn.operations.committing import commit, require_version, write_draft
from lanthorn.operations.once import Once
from lanthorn.operations.runtime import Runtime
from lanthorn.rules.dnd5e.builds import Level
from lanthorn.rules.dnd5e.characters.view import SheetView, view_of
from lanthorn.rules.dnd5e.sheets import sheet_of
from lanthorn.storage import characters
from lanthorn.storage.audit import Record

T = TypeVar("T", bound=BaseModel)

PLAYING: Need = ("rpg.play", "rpg.sessions.manage")


class Versioned(Shape):
    """A change to a character."""

    expected_version: Count | None = None
    """With this, a character that has changed since is left alone."""


class CharacterSummary(Record):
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
class Kept:
    """A character where it was found. A campaign's has that campaign's `state`, and its `draft` during a write."""

    id: str
    hero: Hero
    campaign_id: str | None = None
    state: State | None = None
    draft: Draft | None = None

    def summary(self) -> CharacterSummary:
        """As a list shows it."""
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
        """In full."""
        build, creature = self.hero.build, self.state.game.table.creatures[self.id] if self.state else None
        plan = {level: dict(picks) for level, picks in self.hero.dossier.plan.items()}
        return Character(**dict(self.summary()), sheet=view_of(build, creature), levels=build.levels, plan=plan)


def own_shelf(caller: Caller) -> str:
    """The id of the user whose characters a caller reaches outside any campaign."""
    if caller.campaign_id:
        raise ForbiddenError("This token is for one campaign, and reaches only that campaign's characters.")
    return caller.user_id


def in_play(campaign_id: str, state: State, character_id: str, draft: Draft | None = None) -> Kept:
    """One of a campaign's heroes."""
    if hero := heroes_of(state).get(character_id):
        return Kept(character_id, hero, campaign_id, state, draft)
    raise NotFoundError("This campaign has no such character.")


def in_draft(draft: Draft, character_id: str) -> Kept:
    """The same, as a draft has left it."""
    return in_play(draft.campaign.id, draft.state, character_id, draft)


def reach(runtime: Runtime, connection: Connection, caller: Caller, campaign_id: str | None, character_id: str) -> Kept:
    """A character, if it is the caller's to see."""
    if campaign_id is not None:
        state = runtime.states.current(connection, reach_campaign(connection, caller, campaign_id))
        return in_play(campaign_id, state, character_id)
    if hero := characters.find_character(connection, own_shelf(caller), character_id):
        return Kept(character_id, hero)
    raise NotFoundError("There is no such character.")


def read(runtime: Runtime, caller: Caller, campaign_id: str | None, character_id: str) -> Kept:
    """The same, on a connection of its own."""
    with runtime.database.read() as connection:
        return reach(runtime, connection, caller, campaign_id, character_id)


def write_outside(runtime: Runtime, once: Once[T], work: Callable[[Connection], T]) -> T:
    """Do some work that touches no campaign's log in one transaction, unless the key has been answered."""
    with runtime.database.write() as connection:
        return once.earlier(connection) or once.keep(connection, work(connection))


@dataclass(frozen=True, slots=True)
class Edit:
    """One request to change one character."""

    runtime: Runtime
    caller: Caller
    campaign_id: str | None
    character_id: str
    route: str
    request: Versioned

    def answered(self, answer: type[T], work: Callable[[Connection, Kept], T]) -> T:
        """Do some work on the character, once for each key, and commit whatever it has staged."""
        caller, route = self.caller, f"campaigns/{self.campaign_id}/characters/{self.character_id}/{self.route}"
        once = Once(caller, route, self.request, answer)

        def checked(connection: Connection, kept: Kept) -> T:
            require_version(kept.hero.dossier.version, self.request.expected_version)
            return work(connection, kept)

        def outside(connection: Connection) -> T:
            return checked(connection, reach(self.runtime, connection, caller, None, self.character_id))

        def inside(connection: Connection, draft: Draft) -> T:
            kept = in_draft(draft, self.character_id)
            require_own(caller, draft, kept.id)
            result = checked(connection, kept)
            commit(connection, caller, draft)
            return result

        if self.campaign_id is None:
            return write_outside(self.runtime, once, outside)
        return write_draft(self.runtime, once, campaign_of(caller, self.campaign_id), inside)

    def made(self, change: Callable[[Kept], Revision]) -> Character:
        """Make a change, which leaves a snapshot."""
        return self.answered(Character, lambda connection, kept: self.saved(connection, kept, change(kept)))

    def saved(self, connection: Connection, kept: Kept, revision: Revision) -> Character:
        """Keep a revision wherever the character is kept."""
        if kept.draft:
            revise(kept.draft, kept.id, revision, self.caller.source)
            return in_draft(kept.draft, kept.id).shown()
        hero = next_version(revision, kept.hero.dossier.version)
        characters.add_snapshot(connection, kept.id, hero, revision.reason)
        return Kept(kept.id, hero).shown()
