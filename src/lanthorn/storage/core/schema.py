"""The tables. A change here needs a migration, and a test checks that the two agree."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _campaign_id(*, primary_key: bool = False) -> Column[str]:
    campaign = ForeignKey("campaigns.id", ondelete="CASCADE")
    return Column("campaign_id", campaign, nullable=False, primary_key=primary_key)


users = Table(
    "users",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False, unique=True),
    Column("has_had_demo", Boolean, nullable=False),
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("default_adapter_key", String, nullable=False),
    Column("solo", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("authority", JSON, nullable=False),
    Column("session_zero", JSON, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("open_session_id", String),
    Column("last_sequence", Integer, nullable=False),
    Column("last_hash", LargeBinary, nullable=False),
    Column("checkpoint_sequence", Integer, nullable=False),
    Column("lease_holder", String),
    Column("lease_expires", Float, nullable=False),
    Column("lease_wanted", Boolean, nullable=False),
    Column("created_at", String, nullable=False),
    Column("updated_at", String, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", String, primary_key=True),
    Column("digest", LargeBinary, nullable=False, unique=True),
    Column("user_id", ForeignKey("users.id"), nullable=False),
    Column("role", String, nullable=False),
    Column("scopes", JSON(none_as_null=True)),
    Column("campaign_id", ForeignKey("campaigns.id", ondelete="CASCADE")),
    Column("hero_id", String),
    Column("hero_serial", Integer),
    Column("kind", String, nullable=False, server_default="bearer"),
    Column("parent_id", ForeignKey("tokens.id", ondelete="CASCADE", name="tokens_parent_id_fkey")),
    Column("created_at", String, nullable=False),
    Column("expires_at", String),
)

sessions = Table(
    "sessions",
    metadata,
    Column("id", String, primary_key=True),
    _campaign_id(),
    Column("title", Text, nullable=False),
    Column("adapter_key", String, nullable=False),
    Column("version", Integer, nullable=False),
    Column("archived", Boolean, nullable=False),
    Column("final_sequence", Integer),
    Column("created_at", String, nullable=False),
    Column("ended_at", String),
    Index("sessions_by_campaign", "campaign_id"),
)

events = Table(
    "events",
    metadata,
    _campaign_id(primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("session_id", String),
    Column("turn_id", String),
    Column("type", String, nullable=False),
    Column("version", Integer, nullable=False),
    Column("source", String, nullable=False),
    Column("user_id", String, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("subject", Text),
    Column("payload", Text, nullable=False),
    Column("created_at", String, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

checkpoints = Table(
    "checkpoints",
    metadata,
    _campaign_id(primary_key=True),
    Column("sequence", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

memories = Table(
    "memories",
    metadata,
    _campaign_id(primary_key=True),
    Column("id", String, primary_key=True),
    Column("sequence", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("kind", String, nullable=False),
    Column("pinned", Boolean, nullable=False),
    Column("secret", Boolean, nullable=False),
    Column("session_id", String),
    Column("character_id", String),
    Column("npc_id", String),
    Column("location_id", String),
    Column("scene_id", String),
    Column("topic", Text),
    Column("words", Text, nullable=False),
    Column("memory", Text, nullable=False),
    Column("corrected", Boolean, nullable=False, server_default=false()),
    Index("memories_by_corrected", "campaign_id", "corrected"),
    Index("memories_by_sequence", "campaign_id", "sequence"),
    # It has all that a search by keyword reads, so that one never touches the wide rows.
    Index("memories_by_status", "campaign_id", "status", "sequence", "secret", "words", "id"),
    *(
        Index(f"memories_by_{column}", "campaign_id", column, "status", "sequence")
        for column in ("kind", "pinned", "npc_id", "location_id", "scene_id", "topic", "words")
    ),
)

recaps = Table(
    "recaps",
    metadata,
    Column("id", String, primary_key=True),
    _campaign_id(),
    Column("session_id", String, nullable=False),
    Column("number", Integer, nullable=False),
    Column("model_calls", Integer, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("cost_usd", Float),
    Column("priced_calls", Integer, nullable=False, server_default="0"),
    Column("recap", Text, nullable=False),
    Index("recaps_by_number", "campaign_id", "session_id", "number", unique=True),
)

turns = Table(
    "turns",
    metadata,
    Column("id", String, primary_key=True),
    _campaign_id(primary_key=True),
    Column("number", Integer, nullable=False),
    Column("status", String, nullable=False),
    Column("first_sequence", Integer, nullable=False),
    Column("last_sequence", Integer, nullable=False),
    Column("abandoned", Boolean, nullable=False),
    Column("is_private", Boolean, nullable=False, server_default=false()),
    Column("model_calls", Integer, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("cost_usd", Float),
    Column("priced_calls", Integer, nullable=False, server_default="0"),
    Column("turn", Text, nullable=False),
    Index("turns_by_number", "campaign_id", "number", unique=True),
)

client_dms = Table(
    "client_dms",
    metadata,
    _campaign_id(primary_key=True),
    Column("token_id", ForeignKey("tokens.id", ondelete="CASCADE"), nullable=False),
    Column("updated_at", String, nullable=False),
    Column("record", Text, nullable=False),
)

proposals = Table(
    "proposals",
    metadata,
    Column("id", String, primary_key=True),
    _campaign_id(primary_key=True),
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), nullable=False),
    Column("status", String, nullable=False),
    Column("created_at", String, nullable=False),
    Column("proposal", Text, nullable=False),
    Index("proposals_by_status", "campaign_id", "status"),
)

characters = Table(
    "characters",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("updated_at", String, nullable=False),
)

monsters = Table(
    "monsters",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    # As text, since a JSON column need not keep the order of a stat block's entries.
    Column("block", Text, nullable=False),
)

character_snapshots = Table(
    "character_snapshots",
    metadata,
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("reason", Text, nullable=False),
    Column("created_at", String, nullable=False),
    Column("hero", Text, nullable=False),
)

character_drafts = Table(
    "character_drafts",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("updated_at", String, nullable=False),
    Column("draft", Text, nullable=False),
)


def _audit_table(name: str, *more: Column[int]) -> Table:
    return Table(
        name,
        metadata,
        Column("id", Integer, primary_key=True),
        _campaign_id(),
        Column("turn_id", String),
        Column("created_at", String, nullable=False),
        *more,
        Column("record", Text, nullable=False),
        Index(f"{name}_by_turn", "campaign_id", "turn_id"),
    )


model_calls = _audit_table("model_calls", Column("tokens", Integer, nullable=False), Column("cost_usd", Float))
tool_calls = _audit_table("tool_calls")
memory_operations = _audit_table("memory_operations")

spending = Table(
    "spending",
    metadata,
    Column("user_id", ForeignKey("users.id"), primary_key=True),
    Column("day", String, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)

request_counts = Table(
    "request_counts",
    metadata,
    Column("token_id", String, primary_key=True),
    Column("requests", Integer, nullable=False),
    Column("window_ends", Float, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("key", LargeBinary, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("campaign_id", String),
    Column("answer", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

game_systems = Table(
    "game_systems",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("created_at", String, nullable=False),
    Column("updated_at", String, nullable=False),
    Column("definition", Text, nullable=False),
)

campaign_systems = Table(
    "campaign_systems",
    metadata,
    _campaign_id(primary_key=True),
    Column("adapter_key", String, primary_key=True),
    Column("definition", Text, nullable=False),
)

map_images = Table(
    "map_images",
    metadata,
    _campaign_id(primary_key=True),
    Column("id", String, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)

media_items = Table(
    "media_items",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("filename", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("content_hash", String, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", String, nullable=False, index=True),
    Column("error", Text),
    Column("kind", String),
    Column("stated_title", Text),
    Column("pages", Integer),
    Column("passage_count", Integer, nullable=False),
    Column("embedded", Boolean, nullable=False),
    Column("done", Integer, nullable=False),
    Column("total", Integer, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("claim_holder", String),
    Column("claim_expires", Float, nullable=False),
    Column("created_at", String, nullable=False),
)

media_passages = Table(
    "media_passages",
    metadata,
    Column("item_id", ForeignKey("media_items.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("passage", Text, nullable=False),
)

media_vectors = Table(
    "media_vectors",
    metadata,
    Column("item_id", ForeignKey("media_items.id", ondelete="CASCADE"), primary_key=True),
    Column("embedder", String, primary_key=True),
    Column("vectors", LargeBinary, nullable=False),
)

media_collections = Table(
    "media_collections",
    metadata,
    Column("id", String, primary_key=True),
    Column("owner_id", ForeignKey("users.id"), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("description", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", String, nullable=False),
)

media_members = Table(
    "media_members",
    metadata,
    Column("collection_id", ForeignKey("media_collections.id", ondelete="CASCADE"), primary_key=True),
    Column("item_id", ForeignKey("media_items.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("position", Integer, nullable=False),
)

rules_packs = Table(
    "rules_packs",
    metadata,
    # The id of the session, or of the campaign where the list is its own.
    Column("holder_id", String, primary_key=True),
    _campaign_id(),
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE")),
    Column("refs", Text, nullable=False),
)

workbench_results = Table(
    "workbench_results",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    _campaign_id(),
    Column("tool", String, nullable=False),
    Column("result", Text, nullable=False),
    Index("results_by_campaign", "campaign_id", "number"),
)
