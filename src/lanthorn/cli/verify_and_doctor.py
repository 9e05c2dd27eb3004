"""`lanthorn verify` and `lanthorn doctor`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from lanthorn.cli.console import echo, json_flag, open_campaign, print_json

if TYPE_CHECKING:
    from lanthorn.operations.campaigns.verify import ListedRoll, Verification

_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}


@click.command()
@click.argument("campaign")
@click.option("--mend", is_flag=True, help="Make again what is derived from the log, if it is wrong.")
@json_flag
def verify(campaign: str, mend: bool, as_json: bool) -> None:
    """Replay a campaign, check its hash chain and snapshots, and derive every die again from the seed.

    CAMPAIGN is an id or a title. The exit status is 1 if anything is wrong.
    """
    from lanthorn.operations.campaigns.verify import mend_campaign, verify_campaign

    with open_campaign(campaign) as (runtime, caller, chosen):
        found = verify_campaign(runtime, caller, chosen.id)
        if mend and found.state_hash and any(fault.is_mendable for fault in found.faults):
            mend_campaign(runtime, caller, chosen.id)
            echo("Mended. Restart any Lanthorn that has this campaign open.", err=True)
            found = verify_campaign(runtime, caller, chosen.id)
    if as_json:
        print_json(found.model_dump())
    else:
        _show(chosen.title, found)
    raise SystemExit(0 if found.ok else 1)


@click.command()
@json_flag
def doctor(as_json: bool) -> None:
    """Check the installation, its database, model and indexes, and say how to mend each.

    It has the model play one throwaway turn, and downloads nothing. The exit status is 1 if there is a fault.
    """
    import lanthorn
    from lanthorn.operations.doctor import examine

    findings = []
    for finding in examine(Path(lanthorn.__file__).parent / "api" / "static"):
        findings.append(finding)
        if not as_json:
            state = click.style(f"{finding.state:<8}", fg=_COLOURS[finding.state])
            echo(f"{state} {finding.part:<14} {finding.detail}")
            if finding.mend:
                echo(f"{'':<23} To mend: {finding.mend}")
    is_well = all(finding.state != "fault" for finding in findings)
    if as_json:
        print_json({"ok": is_well, "findings": [finding.model_dump() for finding in findings]})
    raise SystemExit(0 if is_well else 1)


def _show(title: str, found: "Verification") -> None:

    lines = [
        f"{title} {'is sound' if found.ok else 'is NOT sound'}.",
        f"  Events replayed, hash chain intact  {found.events:,}",
        f"  Snapshots compared                  {found.snapshots:,}",
        f"  Dice derived again from the seed    {found.dice_derived:,}",
        f"  Rolls traced to their dice          {found.rolls:,}, {found.rolls_undone:,} of them undone",
        f"  Last hash                           {found.last_hash or 'none'}",
        f"  State hash                          {found.state_hash or 'none'}",
    ]
    for heading, rolls in {"Typed in": found.typed, "Rerolled": found.rerolled}.items():
        lines += ["", f"{heading}: {len(rolls) or 'none'}", *map(_line, rolls)]
    if found.faults:
        lines += ["", f"Faults: {len(found.faults)}", *(f"  {fault.text}" for fault in found.faults), ""]
        if found.state_hash and all(fault.is_mendable for fault in found.faults):
            lines.append("The log itself is sound. Run this again with --mend.")
        else:
            lines.append("Restore this campaign from a backup or an export.")
    echo("\n".join(lines))


def _line(roll: "ListedRoll") -> str:
    place = f"Event {roll.sequence}" + (f", turn {roll.turn}" if roll.turn else "")
    return f"  {place}{' (undone)' * roll.undone}: {' '.join(roll.text.split())}"
