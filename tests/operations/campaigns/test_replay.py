"""Whatever happens, the cache, the checkpoints and the bare log tell one story."""

import subprocess
import sys
from contextlib import ExitStack, nullcontext
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lanthorn.errors import ConflictError, InvalidError
from lanthorn.operations.campaigns.campaigns import NewCampaign, create_campaign
from lanthorn.operations.campaigns.sessions import NewSession, start_session
from lanthorn.operations.core.access import owner
from lanthorn.operations.play.rewind import RewindRequest, rewind
from lanthorn.operations.world.events import SnapshotQuery, get_snapshot
from lanthorn.operations.world.story import (
    Approval,
    NewEvents,
    Rejection,
    apply_proposal,
    record_events,
    reject_proposal,
)
from lanthorn.storage.event_log import states
from tests.support.story import KINDS, event, removal

pytestmark = pytest.mark.integration

_values = st.sampled_from([0, -1.5, 1e300, 2**63, "é\u2028", None, [1, {"a": []}]])
_fields = st.fixed_dictionaries({}, optional={"a": _values, "b": _values, "secret": st.booleans()})
_kinds = st.sampled_from(["npc.upserted", "scene.updated"]) | st.sampled_from(list(KINDS))
_upserts = st.builds(lambda kind, name, fields: event(kind, name, **fields), _kinds, st.sampled_from("xy"), _fields)
_removals = st.builds(removal, _kinds, st.just("x"))
_events = st.sampled_from([_upserts] * 4 + [_removals]).flatmap(lambda chosen: chosen)
_batches = st.lists(_events, min_size=1, max_size=3)
_verbs = st.sampled_from(["append", "append", "propose", "propose", "apply", "edit", "reject", "rewind", "rewind"])
_steps = st.lists(st.tuples(_verbs, _batches, st.integers(0, 999), st.integers(0, 1)), min_size=8, max_size=25)


def place(sent):
    stem = sent["event_type"].rpartition(".")[0]
    section, id_field = next(filed for kind, filed in KINDS.items() if kind.rpartition(".")[0] == stem)
    return section, sent["event_payload"][id_field]


class Model:
    """The game as plain dictionaries: a whole copy for each sequence, and the sequences that led to it."""

    def __init__(self):
        self.history, self.lineage = [{section: {} for section, _ in KINDS.values()}], [{0}]

    @property
    def head(self):
        return len(self.history) - 1

    def after(self, batch):
        """The state after each event, or None if one removes what is not there."""
        worlds = [self.history[-1]]
        for sent in batch:
            world, (section, name) = deepcopy(worlds[-1]), place(sent)
            if not sent["event_type"].endswith("removed"):
                entry = {name: world[section].get(name, {}) | sent["event_payload"]}
                world[section] = entry if section == "scene" else world[section] | entry
            elif world[section].pop(name, None) is None:
                return None
            worlds.append(world)
        return worlds[1:]

    def add(self, world, parent):
        self.lineage.append(self.lineage[parent] | {len(self.history)})
        self.history.append(world)

    def append(self, batch):
        for world in self.after(batch):
            self.add(world, self.head)

    def conflicts(self, batch, base):
        def touched(world):
            return [world[part] if part == "scene" else world[part].get(name) for part, name in map(place, batch)]

        return base not in self.lineage[-1] or touched(self.history[base]) != touched(self.history[-1])

    def sections_at(self, sequence):
        return self.history[sequence] | {"scene": next(iter(self.history[sequence]["scene"].values()), {})}


class Table:
    """Takes each step on a runtime and on the model, which says whether it should be refused."""

    def __init__(self, runtime):
        self.caller, self.model, self.waiting = owner(runtime), Model(), []
        request = NewCampaign(title="Salt", default_adapter_key="dnd5e_srd")
        self.campaign_id = create_campaign(runtime, self.caller, request).id
        self.session_id = start_session(runtime, self.caller, self.campaign_id, NewSession(title="One")).id

    def step(self, runtime, key, verb, batch, number):
        caller, model = replace(self.caller, idempotency_key=key), self.model
        if verb == "rewind":
            target = number % len(model.history)
            rewind(runtime, caller, self.campaign_id, RewindRequest(to_sequence=target))
            model.add(model.history[target], target)
        elif verb in ("append", "propose"):
            source = "model" if verb == "propose" else "user"
            request = NewEvents(expected_last_event_sequence=model.head, events=batch, source_type=source)
            with nullcontext() if model.after(batch) else pytest.raises(InvalidError):
                if proposal := record_events(runtime, caller, self.session_id, request).proposal:
                    self.waiting.append((proposal.id, batch, model.head))
                else:
                    model.append(batch)
        elif self.waiting:
            self.review(runtime, caller, verb, batch if verb == "edit" else None, number)

    def review(self, runtime, caller, verb, edit, number):
        proposal_id, batch, base = waiting = self.waiting[number % len(self.waiting)]
        if verb == "reject":
            reject_proposal(runtime, caller, self.session_id, proposal_id, Rejection())
            self.waiting.remove(waiting)
            return
        model, request = self.model, Approval(expected_last_event_sequence=self.model.head, events=edit)
        fault = ConflictError if model.conflicts(batch, base) else None if model.after(edit or batch) else InvalidError
        with pytest.raises(fault) if fault else nullcontext():
            apply_proposal(runtime, caller, self.session_id, proposal_id, request)
            model.append(edit or batch)
            self.waiting.remove(waiting)

    def snapshot(self, runtime, **query):
        return get_snapshot(runtime, self.caller, self.session_id, SnapshotQuery(**query))


def test_replay_equals_the_snapshot_after_any_mix_of_appends_proposals_and_rewinds(open_runtime, monkeypatch):
    monkeypatch.setattr(states, "_CHECKPOINT_EVERY", 3)
    *writers, fresh = (open_runtime() for _ in range(3))

    @settings(max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(_steps)
    def holds(steps):
        table = Table(writers[0])
        for key, (verb, batch, number, writer) in enumerate(steps):
            table.step(writers[writer], str(key), verb, batch, number)
        assert {table.snapshot(writer).last_event_sequence for writer in writers} == {table.model.head}
        for sequence in range(table.model.head + 1):
            fresh.states = states.StateCache()  # All that a new process lacks.
            rebuilt = table.snapshot(fresh, sequence=sequence, rebuild=True)
            assert [table.snapshot(runtime, sequence=sequence) for runtime in (*writers, fresh)] == [rebuilt] * 3
            assert {section: rebuilt.state[section] for section, _ in KINDS.values()} == table.model.sections_at(
                sequence
            )

    holds()


@pytest.mark.both_databases
def test_racing_writers_in_two_processes_lose_nothing(story, runtime):
    each, names = 40, ("left", "right")
    with ExitStack() as stack:
        command = [sys.executable, Path(__file__).with_name("racing_writer.py"), runtime.settings.home, story.id]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        writers = [stack.enter_context(subprocess.Popen([*command, name, str(each)], **pipes)) for name in names]
        for writer in writers:
            stack.callback(writer.kill)
        for _ in range(each):
            # Both have read before either may write, so at least one of them must lose the round.
            assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 2
            for writer in writers:
                print(file=writer.stdin, flush=True)
        reports = [writer.communicate(timeout=60)[0].split() for writer in writers]

    assert sum(int(lost) for lost, _ in reports) >= each
    assert [logged["sequence"] for logged in story.get("events", limit=1000)["items"]] == list(range(1, 4 * each + 1))
    assert set(story.state["notes"]) == {f"{name}-{number}" for name in names for number in range(each)}
    assert story.state["clocks"]["race"]["filled"] == 2 * each
    assert story.get("snapshot") == story.get("snapshot", rebuild=True)
    assert story.get("snapshot")["state_hash"] in {seen for _, seen in reports}
