"""Any seeded mix of turns, prep, undo, edit and redo loses nothing that the caller was not asked about."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

import pytest

from lanthorn.commands.characters.heroes import heroes_of
from tests.operations.play.test_undo import faults, state_hash
from tests.support.story import Story, npc, ok

pytestmark = pytest.mark.integration

STEPS = 60


@dataclass
class Prep:
    """Something that a person did between turns, and how to tell that it is still so."""

    what: str
    sequence: int
    holds: Callable[[], bool]


@dataclass
class Expected:
    turns: list = field(default_factory=list)
    prep: list = field(default_factory=list)


class Evening:
    def __init__(self, game, seed):
        self.game, self.story, self.random = game, Story(game.client, game.id), random.Random(seed)
        self.hero, self.numbers = game.state.leader.id, count(1)
        self.now, self.undone = Expected(), []
        """Each entry of `undone` is what was expected before an undo or an edit, and where the log then ended."""

    def step(self):
        steps = {self.play: 9, self.prepare: 8, self.undo: 3, self.edit: 2, self.redo: 3, self.undo_and_redo: 1}
        self.random.choices(list(steps), list(steps.values()))[0]()
        assert [turn["id"] for turn in self.game.get("turns", include_audit=False)["items"]] == self.now.turns
        assert all(0 <= it.hp <= it.sheet.max_hp for it in self.game.state.game.table.creatures.values())
        assert [it.what for it in self.now.prep if not it.holds()] == []

    def play(self):
        offered = [it for it in self.game.offered if it not in ("level-up", "expedition")]
        action = {"action": self.random.choice(offered)} if offered and self.random.random() < 0.8 else None
        said = self.random.choice(["/roll 1d20", f"/note Note {next(self.numbers)}"])
        self.now.turns.append(ok(self.game.post_turn(**action or {"input": said}))["id"])

    def prepare(self):
        kinds = (
            self.lore,
            self.secret,
            self.newcomer,
            self.loot,
            self.keepsake,
            self.level,
            self.correction,
            self.roll,
            self.ruling,
            self.move,
        )
        kind, name, first = self.random.choice(kinds), f"Made{next(self.numbers)}x", self.game.row.last_sequence + 1
        response, holds = kind(name)
        assert response.is_success or response.status_code in (409, 422), response.text
        if response.is_success:
            self.now.prep.append(Prep(f"{kind.__name__} {name}", first, holds))

    def lore(self, name):
        return self.game.post("lore", title=name), lambda: any(
            page.title == name for page in self.game.state.game.lore.values()
        )

    def secret(self, name):
        known = [it["npc_id"] for it in self.game.state.entries("npcs") if not it.get("secret")]
        npc_id = self.random.choice([*known[1:], name])

        def holds():
            entry = self.game.state.entry("npcs", npc_id) or {}
            return entry.get("secret") and entry.get(name)

        return self.story.post(npc(npc_id, secret=True, **{name: True})), holds

    def newcomer(self, name):
        return self.game.post("party", name=name, armor_class=12, hit_points=30), lambda: any(
            hero.name == name for hero in self.game.state.party
        )

    def loot(self, name):
        return self.game.post("loot", name=name), lambda: any(
            getattr(line, "name", None) == name for line in self.game.state.game.ledger.values()
        )

    def keepsake(self, name):
        def holds():
            return any(
                held.item.name == name for held in self.game.state.game.table.creatures[self.hero].sheet.base.gear
            )

        return self.game.post(f"characters/{self.hero}/grants", story_items=[{"name": name}]), holds

    def level(self, _):
        level = heroes_of(self.game.state)[self.hero].build.level + 1
        body = {"suggest": True, "milestone": True, "roll_hit_points": True}
        return self.game.post(f"characters/{self.hero}/level-up/apply", **body), (
            lambda: heroes_of(self.game.state)[self.hero].build.level >= level
        )

    def correction(self, name):
        memories = self.game.get("memories")["items"]
        fresh = [it for it in memories if "Made" not in it["text"]]
        if not fresh:
            return self.lore(name)
        memory_id = self.random.choice(fresh)["id"]
        return self.game.client.patch(f"{self.game.url}/memories/{memory_id}", json={"text": name}), (
            lambda: self.game.memories(id=[memory_id], status="any") == [name]
        )

    def roll(self, _):
        return self.logged("rolls", expression="1d6")

    def ruling(self, _):
        target = self.random.choice(list(self.game.state.game.table.creatures))
        rulings = (
            {"do": "damage", "amount": 2},
            {"do": "heal", "amount": 3},
            {"do": "correct", "hp": 5, "reason": "A slip."},
            {"do": "condition", "condition": "poisoned", "present": True},
            {"do": "place", "at": [self.random.randrange(6), self.random.randrange(6)]},
        )
        return self.logged("moves", move={"target": target, **self.random.choice(rulings)})

    def move(self, _):
        """Play outside any turn, as at a human game master's table."""
        if self.game.state.game.table.encounter:
            return self.logged("actions", action=self.random.choice(self.game.offered))
        return self.logged(self.random.choice(("rests", "encounters")))

    def logged(self, path, **body):
        body = {"rests": {"length": "short"}, "encounters": {"monsters": [{"monster": "rat", "count": 2}]}}.get(
            path, body
        )
        first = self.game.row.last_sequence + 1
        return self.game.post(path, **body), lambda: self.game.state.position_of(first) is not None

    def agree(self, path, **body):
        """Send a request. If it would lose something, see that it has changed nothing, and agree half of the time."""
        head, state = self.game.row.last_sequence, self.game.state
        response = self.game.post(path, **body)
        if response.is_success:
            return response.json(), set()
        assert (response.json()["code"], self.game.row.last_sequence) == ("later_changes", head), response.text
        if self.random.random() < 0.5:
            return None, set()
        asked = {state.origin_of(change["sequence"]) for change in response.json()["later_changes"]}
        return ok(self.game.post(path, **body, discard=True)), asked

    def take_back(self, verb, **body):
        if not self.now.turns:
            return None
        place = self.random.randrange(max(0, len(self.now.turns) - 6), len(self.now.turns))
        head = self.game.row.last_sequence
        answer, asked = self.agree(f"turns/{self.now.turns[place]}/{verb}", **body)
        if answer:
            self.undone.append((self.now, head))
            self.now = Expected(self.now.turns[:place], [it for it in self.now.prep if it.sequence not in asked])
        return answer

    def undo(self):
        return self.take_back("undo")

    def edit(self):
        if turn := self.take_back("edit", input="/roll 1d8"):
            self.now.turns.append(turn["id"])

    def redo(self):
        if self.undone and (agreed := self.agree("redo"))[0]:
            before, head = self.undone.pop()
            since = [it for it in self.now.prep if it.sequence > head and it.sequence not in agreed[1]]
            self.now = Expected(list(before.turns), [*before.prep, *since])

    def undo_and_redo(self):
        before = state_hash(self.game), sorted(self.game.memories(status="any"))
        if self.undo():
            ok(self.game.post("redo"))
            self.now = self.undone.pop()[0]
        assert (state_hash(self.game), sorted(self.game.memories(status="any"))) == before


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_unasked(demo, seed):
    evening = Evening(demo, seed)
    for _ in range(STEPS):
        evening.step()
    rebuilt = evening.story.get("snapshot", rebuild=True)["state_hash"]
    assert (rebuilt, faults(demo)) == (state_hash(demo), [])
