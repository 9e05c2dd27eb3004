"""`lanthorn recap` and `lanthorn memory`."""

from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_as_owner, print_json
from lanthorn.errors import NotFoundError

if TYPE_CHECKING:
    from lanthorn.auth.caller import Caller
    from lanthorn.operations.campaigns.sessions import Session
    from lanthorn.operations.core.runtime import Runtime
    from lanthorn.operations.memory.recaps import Recap


@click.command()
@click.argument("campaign", required=False)
@click.option("--session", "named", metavar="SESSION", help="Its id, title or number. The default is the last.")
@click.option("--model/--no-model", "use_model", default=True, help="Whether a capable model writes it up.")
@click.option("--secrets", is_flag=True, help="Show secret facts and notes too.")
@json_flag
def recap(campaign: str | None, named: str | None, use_model: bool, secrets: bool, as_json: bool) -> None:
    """Recap a session, as the players may read it.

    CAMPAIGN is an id or a title, and the default is the last played.
    """
    from lanthorn.operations.memory.recaps import RecapRequest, make_recap

    with open_as_owner() as (runtime, caller):
        session = _session(runtime, caller, campaign, named)
        made = make_recap(runtime, caller, session.id, RecapRequest(use_model=use_model))
    for notice in made.notices:
        echo(notice.message, err=True)
    made = made if secrets else made.for_players()
    if as_json:
        print_json(made.model_dump(mode="json"))
    else:
        _print(session.title, made)


@click.group()
def memory() -> None:
    """See to what campaigns remember."""


@memory.command()
@click.argument("campaign", required=False)
def rebuild(campaign: str | None) -> None:
    """Rebuild a campaign's memories and their Mem0 index from its log. The default is every campaign of yours."""
    from lanthorn import limits
    from lanthorn.cli.terminal import choose_campaign
    from lanthorn.operations.campaigns.campaigns import list_campaigns
    from lanthorn.operations.memory.memories import rebuild_memories
    from lanthorn.storage.campaigns.campaigns import ListQuery

    with open_as_owner() as (runtime, caller):
        if campaign:
            chosen = [choose_campaign(runtime, caller, campaign)]
        else:
            chosen = list_campaigns(runtime, caller, ListQuery(limit=limits.PAGE, include_archived=True)).items
        if not chosen:
            raise NotFoundError("There is no campaign yet.")
        runtime.open_memory()
        for each in chosen:
            rebuilt = rebuild_memories(runtime, caller, each.id)
            echo(f"{each.title}: {rebuilt.indexed:,} indexed, {rebuilt.repaired:,} repaired.")


def _session(runtime: "Runtime", caller: "Caller", campaign: str | None, named: str | None) -> "Session":
    from lanthorn import limits
    from lanthorn.cli.terminal import choose_campaign
    from lanthorn.operations.campaigns.campaigns import list_campaigns
    from lanthorn.operations.campaigns.sessions import list_sessions
    from lanthorn.storage.campaigns.campaigns import ListQuery

    if campaign is None and not list_campaigns(runtime, caller, ListQuery(limit=1)).items:
        raise NotFoundError("There is no campaign to recap yet. Start one with: lanthorn play")
    chosen = choose_campaign(runtime, caller, campaign)
    every = list_sessions(runtime, caller, chosen.id, ListQuery(limit=limits.PAGE, include_archived=True)).items
    numbered = list(enumerate(every, 1))
    for number, session in reversed(numbered):
        if named is None or named.casefold() in (session.id.casefold(), session.title.casefold(), str(number)):
            return session
    if not every:
        raise NotFoundError("This campaign has had no session yet.")
    listing = "".join(f"\n  {number}. {session.title}" for number, session in numbered)
    raise NotFoundError(f"There is no session {named!r}.{listing}")


def _print(title: str, made: "Recap") -> None:

    parts = [title, made.text or "Nothing has happened yet."]
    facts = [fact for fact in made.facts if fact.secret or made.written_by != "events"]
    asides: dict[str, list[tuple[str, object, bool]]] = {
        "Facts": [(fact.text, fact.turn_number and f"turn {fact.turn_number}", fact.secret) for fact in facts],
        "Notes": [(note.text, note.kind, note.secret) for note in made.notes],
    }
    for heading, rows in asides.items():
        if rows:
            parts.append("\n".join([heading, *(_line(*row) for row in rows)]))
    echo("\n\n".join(parts))


def _line(text: str, tag: object, is_secret: bool) -> str:
    tags = ", ".join(str(it) for it in (tag, is_secret and "secret") if it)
    return f"- {' '.join(text.split())}" + (f" ({tags})" if tags else "")
