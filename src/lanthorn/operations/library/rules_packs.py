"""Rules packs: the books and collections that a campaign or a session has attached."""

from typing import Self

from pydantic import Field, StrictBool, model_validator

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.errors import ForbiddenError, NotFoundError
from lanthorn.operations.book_services.attached_books import Skipped, attached_to
from lanthorn.operations.book_services.refs import Ref, dump_refs, hidden_sources, load_refs, secret_ids, sees_secrets
from lanthorn.operations.campaigns.campaigns import revise_campaign
from lanthorn.operations.core.commit import require_unarchived, require_version
from lanthorn.operations.core.operation import mcp_tool, operation
from lanthorn.operations.core.transactions import (
    CampaignRead,
    CampaignWrite,
    SessionRead,
    SessionWrite,
    manages_campaign,
    manages_session,
    reads_campaign,
    reads_session,
)
from lanthorn.schema import Count, ResponseModel, StrictModel
from lanthorn.storage.campaigns import campaigns
from lanthorn.storage.library import rules_packs

_REPLACES = (
    "Send the whole list of `refs`, each a `source_type` and a `source_id` from list_library, with the `version` that "
    "you read as `expected_version`."
)


class NewRulesPacks(StrictModel):
    """The whole list, in place of the one before. `expected_version` is the campaign's or the session's own."""

    expected_version: Count
    refs: tuple[Ref, ...] = Field(max_length=limits.RULES_PACK_REFS)

    @model_validator(mode="after")
    def _each_source_once(self) -> Self:
        keys = [ref.key for ref in self.refs]
        for at, key in enumerate(keys):
            if key in keys[:at]:
                raise ValueError(f"refs.{at} is a duplicate of refs.{keys.index(key)}: both name {key[1]}")
        return self


class NewSessionPacks(NewRulesPacks):
    """A session's whole list. A source that the open session detaches or makes secret is so for later sessions too."""

    this_session_only: StrictBool = False
    """Leave the list that new sessions start with as it is."""


class RulesPacks(ResponseModel):
    """A list, with its campaign's or session's version, and what a lookup would skip now."""

    refs: list[Ref]
    version: int
    skipped: list[Skipped]


@mcp_tool(
    "reads",
    "List the books and collections that a campaign's new sessions start with.",
    name="get_campaign_rules_packs",
)
@operation("GET /campaigns/{campaign_id}/rules-packs", "rpg.campaigns.read", "media.read")
@reads_campaign
def get_campaign_packs(read: CampaignRead) -> RulesPacks:
    """Read the list that the campaign's new sessions start with."""
    return _to_response(read, None, read.campaign.version)


@mcp_tool(
    "reads",
    "List the books and collections that a session's lookups search, and why any is `skipped`.",
    name="get_session_rules_packs",
)
@operation("GET /sessions/{session_id}/rules-packs", "rpg.sessions.read", "media.read")
@reads_session
def get_session_packs(read: SessionRead) -> RulesPacks:
    """Read the list that a session's lookups search."""
    return _to_response(read, read.session_id, read.read_session().version)


@mcp_tool(
    "changes",
    f"Replace what a campaign's new sessions start with. The open session keeps its own list. {_REPLACES}",
    name="set_campaign_rules_packs",
)
@operation("PUT /campaigns/{campaign_id}/rules-packs", "rpg.campaigns.manage", "media.read")
@manages_campaign
def set_campaign_packs(write: CampaignWrite, request: NewRulesPacks) -> RulesPacks:
    """Replace that list. A session that has begun keeps its own."""
    campaign = revise_campaign(write, request.expected_version, {})
    _replace(write, None, request.refs)
    return _to_response(write, None, campaign.version)


@mcp_tool(
    "changes",
    "Replace the books and collections that a session searches. One that the open session drops stays detached "
    f"in later sessions, unless `this_session_only`. {_REPLACES}",
    name="set_session_rules_packs",
)
@operation("PUT /sessions/{session_id}/rules-packs", "rpg.sessions.manage", "media.read")
@manages_session
def set_session_packs(write: SessionWrite, request: NewSessionPacks) -> RulesPacks:
    """Replace that list. What the open session detaches or makes secret stays so in later sessions."""
    session = write.read_session()
    require_version(session.version, request.expected_version)
    before = load_refs(write.connection, session.id).refs
    _replace(write, session.id, request.refs)
    is_lasting = session.id == write.campaign.open_session_id and not request.this_session_only
    if is_lasting and not write.caller.lacks("rpg.campaigns.manage"):
        _carry_to_campaign(write, before, load_refs(write.connection, session.id).refs)
    campaigns.update_session(write.connection, session.id, version=session.version + 1)
    return _to_response(write, session.id, session.version + 1)


def _replace(write: CampaignWrite, session_id: str | None, refs: tuple[Ref, ...]) -> None:
    """Replace a list of refs. A caller who cannot see secret ones cannot drop them or make them public."""
    connection, caller, campaign = write.connection, write.caller, write.campaign
    require_unarchived(campaign)
    unseen: list[Ref] = []
    hidden: set[str] = set()
    if not sees_secrets(caller):
        _refuse_secrets(caller, refs)
        stored = load_refs(connection, session_id or campaign.id).refs
        secret_here = secret_ids(connection, stored)
        unseen = [ref for ref in stored if ref.source_id in secret_here]
        visible = {ref.source_id for ref in stored} - secret_here
        hidden = secret_here | (hidden_sources(connection, caller, campaign.owner_id) - visible)
    readable = rules_packs.source_names(connection, campaign.owner_id, [ref.source_id for ref in refs])
    for at, ref in enumerate(refs):
        if ref.key not in readable or ref.source_id in hidden:
            raise NotFoundError(
                f"refs.{at}: the campaign's owner has no {ref.source_type} {ref.source_id!r}.", code="source_not_found"
            )
    # A list that is sent back as it was read must not stop following its sources' names.
    given = [it.model_copy(update={"display_name": None}) if it.display_name == readable[it.key] else it for it in refs]
    rules_packs.save_refs(connection, campaign.id, session_id, dump_refs([*given, *unseen]))


def _carry_to_campaign(write: CampaignWrite, before: list[Ref], after: list[Ref]) -> None:
    """Detach from the campaign what its session has detached, and make secret what its session has made secret."""
    stored = load_refs(write.connection, write.campaign.id).refs
    unseen = set() if sees_secrets(write.caller) else secret_ids(write.connection, stored)
    detached = {ref.source_id for ref in before} - {ref.source_id for ref in after} - unseen
    made_secret = {ref.source_id for ref in after if ref.secret} - {ref.source_id for ref in before if ref.secret}
    staying = (ref for ref in stored if ref.source_id not in detached)
    revised = [ref.model_copy(update={"secret": True}) if ref.source_id in made_secret else ref for ref in staying]
    if revised != stored:
        rules_packs.save_refs(write.connection, write.campaign.id, None, dump_refs(revised))
        revise_campaign(write, write.campaign.version, {})


def _refuse_secrets(caller: Caller, refs: tuple[Ref, ...]) -> None:
    if any(ref.secret for ref in refs):
        caller.require("rpg.secrets.read")
        raise ForbiddenError("Only the human game master can attach a secret rules pack.", code="needs_review")


def _to_response(read: CampaignRead, session_id: str | None, version: int) -> RulesPacks:
    attached = attached_to(read.connection, read.campaign, session_id, secrets=sees_secrets(read.caller))
    return RulesPacks(refs=attached.refs, version=version, skipped=attached.skipped)
