"""Two campaigns with the same seed and the same public history, of which only one has secrets."""

from random import Random

from tests.support.driver import Game, asks, fact, says
from tests.support.story import Story, event, npc, ok

HIDDEN_KINDS = ("ghast", "wolf", "assassin", "goblin", "azer")
# Each is within the heroes' reach or in their way, and none is beside them or within a stench of them.
HIDING_PLACES = ([7, 0], [7, 6], [9, 0], [9, 6], [3, 8], [0, 8])
PRIVATE_WORDS = ("/note The mayor did it.", "/oracle Is the mayor here?", "/roll 1d6", "Is there a ghast in the crypt?")
_DICE_STRIDE = 100


class PairedCampaign:
    """One campaign of the pair. Ada plays Mirel, Bo has no full sheet, and two goblins and a stranger are visible."""

    def __init__(self, client_for, runtime, *, seed, solo, has_secrets):
        self.gm, self.has_secrets, self.random = client_for(), has_secrets, Random(seed)
        self.story = Story.new(self.gm, solo=solo)
        self.game = Game(self.gm, runtime, self.story.campaign_id)
        self.game.seed(f"twins {seed}".encode())
        self.mirel = ok(self.game.post("characters", class_id="wizard", level=5, seed=1, name="Mirel"))["id"]
        ok(self.game.post("party", name="Bo", armor_class=15, hit_points=40))
        self.player = client_for("player", user="Ada", campaign_id=self.game.id)
        self.screen = client_for("viewer", user="The screen", campaign_id=self.game.id)
        self.hidden = []
        self._prepare()

    def _prepare(self):
        """Each secret comes before its public neighbour, whose id or place in a list it might change."""
        game, story = self.game, self.story
        story.record(event("scene.updated", "crypt", name="The crypt"))
        if self.has_secrets:
            story.record(npc("mayor", name="The mayor", secret=True), event("clock.updated", "doom", secret=True))
            story.record(event("note.added", "culprit", text="The mayor did it.", secret=True))
            ok(game.post("lore", title="The mayor's crime", body="He did it in the crypt.", secret=True))
            ok(game.post("loot", name="The mayor's ring", hidden=True))
            ok(game.post("rolls", expression="1d20 # The mayor listens", secret=True))
            self.use_no_model()
            for typed in () if game.row.solo else PRIVATE_WORDS:
                game.say(typed)
            story.propose(npc("heir", name="The heir"))
            ok(story.review(story.propose(npc("ghost", name="A ghost")), "reject", review_notes="Too soon."))
        notes = "He is the mayor's man." if self.has_secrets else None
        self.proposal = ok(story.review(story.propose(npc("odo", name="Odo")), "apply", review_notes=notes))["reviewed"]
        ok(game.post("lore", title="The crypt", body=f"It is old.{'%% The mayor lies here. %%' * self.has_secrets}"))
        self.loot = ok(game.post("loot", name="A comb"))
        self.catch_up_the_dice()
        self._remember()

    def _remember(self):
        """The DM keeps notes of the same length in both, since a turn shows how many tokens it took."""
        game, plan = self.game, "The mayor did it." if self.has_secrets else "Nobody did a jot."
        game.use_model(asks(("update_notes", {"notes": {"truth": plan}})), says("Dust.", fact("Odo limps.")))
        game.say("I look about.")
        if self.has_secrets:
            ok(game.post("lore", title="The crypt's key", body="Odo hides the key to the crypt."))
            lore = next(it for it in game.get("lore")["items"] if "key" in it["title"])
            ok(self.gm.patch(f"{game.url}/lore/{lore['id']}", json={"secret": True}))

    def start_the_fight(self):
        """The stranger is a bandit in one campaign and a veteran in the other, and the goblins differ in hit points."""
        stranger, hp = ("veteran", 500) if self.has_secrets else ("bandit", 400)
        seen = [
            {"monster": "goblin", "count": 2, "hp": hp, "initiative": 10},
            {"monster": stranger, "name": "Stranger", "at": [[12, 3]], "initiative": 9},
        ]
        places = self.random.sample(HIDING_PLACES, 5)
        kinds = [*self.random.sample(HIDDEN_KINDS[:3], 3), *self.random.sample(HIDDEN_KINDS[3:], 1), "mage"]
        hidden = [
            {"monster": it, "at": [at], "hidden": True, "initiative": 5} for it, at in zip(kinds, places, strict=True)
        ]
        hidden.append({"monster": "goblin", "hidden": True, "side": "party", "initiative": 4})
        party = {"party_at": {self.mirel: [3, 3], "bo": [3, 4]}, "party_initiative": {self.mirel: 20, "bo": 15}}
        monsters = [*hidden, *seen] if self.has_secrets else seen
        started = ok(self.game.post("encounters", monsters=monsters, by_hand=True, **party))
        self.hidden = [it["id"] for it in started["creatures"] if it["is_hidden"]]
        for mage in (it for it in self.hidden if it.startswith("mage")):  # Or the players would wait for its answer.
            ok(
                self.gm.put(
                    f"{self.game.url}/preferences", json={"actor_id": mage, "habits": {"counterspell": "never"}}
                )
            )

    def use_no_model(self):
        self.game.use_model(mode="guided")
        self.game.runtime.models.current = lambda: None

    def move(self, by=None, **move):
        return (by or self.gm).post(f"{self.game.url}/moves", json={"move": move})

    def play_the_foes(self):
        """End each turn until Mirel's. The hidden ones roll, cast and are ruled on, all behind the screen."""
        while (actor := self.game.get("encounters/current")["fight"]["turn"]) != self.mirel:
            if actor.startswith("mage"):
                ok(self.move(do="cast", actor=actor, spell="mage-armor"))
            if actor in self.hidden:
                ok(self.move(do="check", actor=actor, skill="stealth"))
                ok(self.move(do="damage", target=actor, amount=1))
            ok(self.move(do="end_turn", actor=actor))
        self.catch_up_the_dice()

    def catch_up_the_dice(self):
        """Roll in secret until both campaigns are at the same die. Which die comes next tells a player nothing."""
        missing = _DICE_STRIDE - self.game.state.game.dice_drawn % _DICE_STRIDE
        ok(self.game.post("rolls", expression=f"{missing}d6", secret=True))
