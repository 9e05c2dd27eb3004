"""An expedition's plot: an errand, a way in past hazards and guards, a habit to discover, and the site's master."""

from typing import Any

from lanthorn.campaign.adventure.format import Adventure
from lanthorn.campaign.adventure.outcomes import HERO
from lanthorn.campaign.expeditions.fights import build_fight, fight_budget, pick_minions, pick_strongest
from lanthorn.campaign.expeditions.npcs import ExpeditionParty, choose_cast
from lanthorn.campaign.expeditions.random_tables import Room, SiteHazard, at_level, load_tables, pick_in_rotation
from lanthorn.campaign.wording import lower_article, truncate
from lanthorn.rules.dice import SeededDice, shuffled
from lanthorn.rules.srd import SRD
from lanthorn.rules.srd.prose import upper_first

Page = dict[str, Any]

_ROOMS = ("porch", "guarded", "byway", "hall", "cell")
_DEPTHS = {"inn": 0, "porch": 1, "guarded": 2, "byway": 2, "hall": 3, "cell": 4, "lair": 4}
# The exits of each place, with the mark that each one requires.
_WAYS: dict[str, dict[str, str | None]] = {
    "inn": {"porch": "errand"},
    "porch": {"guarded": "past-porch", "byway": "past-porch", "inn": None},
    "guarded": {"hall": "past-guards", "porch": None},
    "byway": {"hall": "past-byway", "porch": None},
    "hall": {"cell": None, "lair": None, "guarded": "past-guards", "byway": "past-byway"},
    "cell": {"hall": None},
    "lair": {"hall": None},
}
_START_HOUR = 8
_MINUTES_BETWEEN_ROOMS = 5
_GUARDS_SHARE = 0.7
_LEVELS_THAT_COME_QUICKLY = 5


def make_expedition(seed: bytes, number: int, company: ExpeditionParty) -> Adventure:
    """Generate expedition number `number`. A seed uses every site and errand once before it repeats any."""
    return Adventure.model_validate(_Plot(seed, number, company).book())


class _Plot:
    def __init__(self, seed: bytes, number: int, company: ExpeditionParty) -> None:
        every, rotation = load_tables(), SeededDice(seed)
        self.dice = dice = SeededDice(seed + b"/%d" % number)
        self.number, self.company, self.level = number, company, company.level
        self.site = pick_in_rotation(every.sites, rotation, number)
        self.errand = pick_in_rotation(every.errands, rotation, number)
        self.inn, self.master = pick_in_rotation(every.inns, dice, 0), pick_in_rotation(every.masters, rotation, number)
        self.habit, self.hazards = pick_in_rotation(every.habits, dice, 0), shuffled(every.hazards, dice)
        self.patron, self.stray, self.promise = choose_cast(company, dice)
        self.rooms = shuffled(self.site.rooms, dice)
        self.dc = 12 + company.level // 4
        self.purse = 100 * (10 + 8 * company.level**2)

    def book(self) -> Page:
        places = self._places()
        return {
            "title": self.site.name,
            "description": self._fill("{patron} wants {prize} brought back from {site}."),
            "level": self.level,
            "start": self._own("inn"),
            "start_hour": _START_HOUR,
            "places": {self._own(key): place for key, place in places.items()},
            "people": {self.patron.id: self._patron(), self.stray.id: self._stray()},
            "clues": {f"clue-{place}": self._fill(clue) for place, clue in enumerate(self.habit.clues)},
            "secrets": {"habit": self._secret()},
            "clocks": {self._own("alarm"): self._clock()},
            "endings": self._endings(),
        }

    def _places(self) -> dict[str, Page]:
        """Two ways lead from the porch to the hall, one past the guards and one past a second hazard."""
        porch, guarded, byway, hall, cell = self.rooms[: len(_ROOMS)]
        titles = {key: room[:2] for key, room in zip(_ROOMS, self.rooms, strict=False)}
        titles |= {"inn": self.inn, "lair": self.site.lair[:2]}

        def exits(here: str) -> list[Page]:
            return [
                {
                    "to": self._own(to),
                    "label": f"Go to {lower_article(titles[to][0])}",
                    "requires": [mark] if mark else [],
                    "words": ["back", "leave", "return"] if _DEPTHS[to] < _DEPTHS[here] else ["deeper", "onward"],
                    "minutes": self.site.minutes if "inn" in (here, to) else _MINUTES_BETWEEN_ROOMS,
                }
                for to, mark in _WAYS[here].items()
            ]

        pages = {
            "inn": self._inn(),
            "porch": self._hazard("porch", porch, self.hazards[0], f"{self.site.approach}\n\n"),
            "guarded": self._guarded(guarded),
            "byway": self._hazard("byway", byway, self.hazards[1], "") | {"hides": self._cache()},
            "hall": self._hall(hall),
            "cell": {"arrival": {"text": self._fill(f"{cell[1]} {{stray}} is here, keeping very quiet.")}},
            "lair": self._lair(),
        }
        return {at: {"name": titles[at][0], "summary": titles[at][1], "exits": exits(at), **pages[at]} for at in pages}

    def _inn(self) -> Page:
        how = "has come a long way to find you" if self.patron.is_known else "has heard what you do"
        text = f"The road brings you to {lower_article(self.inn[0])}. {self.inn[1]}\n\n{self.patron.name} {how}."
        if self.promise:
            text += f' It has not been forgotten: "{truncate(self.promise.text, 300)}" This would make that good.'
        wares = {at_level(load_tables().potions, self.level): 2500 * (1 + self.level // 4) ** 2}
        return {
            "arrival": {"text": text, "sleeps": True},
            "shop": {"sells": wares | dict.fromkeys(("rope-hempen-50-feet", "crowbar", "arrow", "crossbow-bolt"))},
        }

    def _hazard(self, key: str, room: Room, hazard: SiteHazard, opening: str) -> Page:
        hurts = {"dice": f"{1 + self.level // 3}d4"}
        choice = {
            "id": f"past-{key}",
            "label": hazard.label,
            "roll": {"skill": hazard.skill, "dc": self.dc},
            "solved_by": hazard.solved_by,
            "outcome": {"text": hazard.won},
            "failure": {"text": hazard.lost, "hurts": hurts, "delay": True},
        }
        found = [self._search(key, 0)] if key == "porch" else []
        return {"arrival": {"text": f"{opening}{room[1]} {hazard.seen}"}, "choices": [choice, *found]}

    def _search(self, key: str, clue: int) -> Page:
        return {
            "id": f"search-{key}",
            "label": "Search for signs of what lives here",
            "roll": {"skill": "investigation" if clue else "perception", "dc": self.dc - 2},
            "outcome": {"text": self._fill(self.habit.clues[clue]), "clues": [f"clue-{clue}"]},
            "failure": {"text": "There are plenty of signs, and they say nothing that you can read.", "delay": True},
        }

    def _guarded(self, room: Room) -> Page:
        worth = fight_budget(self.company) * _GUARDS_SHARE
        weakest = SRD.monsters[pick_strongest(self.site.minions, 0)]
        guards = pick_minions(self.site.minions, worth, 3) or [(weakest.id, weakest.name)]
        past = {"marks": ["past-guards"]}
        sneak = {
            "id": "slip-past",
            "label": "Sneak past the guard",
            "unless": ["past-guards"],
            "roll": {"skill": "stealth", "dc": self.dc},
            "solved_by": ["invisibility", "fog-cloud", "pass-without-trace"],
            "outcome": {"text": "Nothing stirs, and you are by.", **past},
            "failure": {"text": "Something turns its head.", "marks": ["guards-roused"], "delay": True},
        }
        fight = build_fight(guards, room[2], self.dice) | {
            "id": "guards-fought",
            "requires": ["guards-roused"],
            "opening": "There is no getting by quietly now.",
            "victory": {
                "text": "The way is clear, and they had been keeping something back.",
                "gives": {"copper": self.purse // 4},
                **past,
            },
            "defeat": {
                "text": "You wake where you were thrown, a good while later. They have lost interest.",
                "ticks": {self._own("alarm"): 3},
                **past,
            },
            "escape": {"text": "They hunt for you the wrong way, and leave the door to itself.", "delay": True, **past},
        }
        kind = SRD.monsters[guards[0][0]].name.lower()
        more = f", with {len(guards) - 1} more behind" if len(guards) > 1 else ""
        seen = f"{room[1]} One {kind} guards the far door{more}. You have not been noticed."
        choices = [sneak, _attack("guards", "Attack the guard", "past-guards")]
        return {"arrival": {"text": seen}, "choices": choices, "fights": [fight], "rests": []}

    def _hall(self, room: Room) -> Page:
        text = f"{room[1]} It is quiet enough here to catch your breath."
        return {"arrival": {"text": text}, "choices": [self._search("hall", 1)]}

    def _lair(self) -> Page:
        worth = fight_budget(self.company)
        monster = SRD.monsters[pick_strongest(self.site.masters, worth)]
        name = upper_first(self.master)
        foes = [(monster.id, name), *pick_minions(self.site.minions, worth - monster.xp, 3)]
        wonder = pick_in_rotation(at_level(load_tables().wonders, self.level), self.dice, 0)
        won = {"text": self.errand.found, "marks": ["prize"]}
        steal = {
            "id": "steal-prize",
            "label": self._fill("Steal {prize} from under its nose"),
            "unless": ["prize", "lair-roused"],
            "roll": {"skill": "stealth", "dc": self.dc + 3},
            "outcome": won,
            "failure": {"text": "You have your hand on it when the breathing stops.", "marks": ["lair-roused"]},
        }
        ambush = _attack("lair", self._fill("Use what you know, and take {master} unawares"), "prize")
        ambush |= {
            "id": "ambush",
            "requires": ["habit"],
            "outcome": {"marks": ["lair-roused"], "edge": {"reason": "You know its habits", "ambush": True}},
        }
        fight = build_fight(foes, self.site.lair[2], self.dice) | {
            "id": "master-fought",
            "requires": ["lair-roused"],
            "opening": f"{name} comes to see what you want.",
            "victory": won | {"gives": {"copper": self.purse, "items": {wonder: 1}}},
            "defeat": self._defeat("You come to yourself outside, in the rain, with no memory of the stairs."),
            "escape": self._defeat("You do not stop running until there is sky over you."),
        }
        seen = f"{self.site.lair[1]} Here is {{master}}: {monster.name.lower()}, by the look. And there is {{prize}}."
        choices = [ambush, steal, _attack("lair", self._fill("Attack {master}"), "prize")]
        return {"arrival": {"text": self._fill(seen)}, "choices": choices, "fights": [fight], "rests": []}

    def _cache(self) -> Page:
        potion = at_level(load_tables().potions, self.level)
        return {"text": "Somebody got this far before you, and left a bottle.", "gives": {"items": {potion: 1}}}

    def _patron(self) -> Page:
        briefing = (
            f"{self.errand.ask}\n\nWhat is wanted is {{prize}}. It is in {{site}}, with something that people call "
            "{master}. {stray} went after it, and has not come back."
        )
        topics = [
            {
                "id": "errand",
                "label": self._fill("Ask {patron} what is wrong"),
                "words": ["job", "work", "want"],
                "outcome": {"text": self._fill(briefing), "quest": self._quest("open")},
            },
            {
                "id": "deliver",
                "label": self._fill("Hand over {prize}"),
                "words": ["give", "return"],
                "requires": ["prize"],
                "outcome": {},
            },
            {
                "id": "give-up",
                "label": "Give up the errand",
                "words": ["abandon", "refuse", "decline"],
                "hidden": True,
                "outcome": {},
            },
        ]
        wants, shrug = self._fill("To have {prize} back."), f"{self.patron.name} can tell you no more than that."
        return self.patron.person | {"wants": wants, "shrug": shrug, "at": self._own("inn"), "topics": topics}

    def _stray(self) -> Page:
        clue = {"text": self._fill(self.habit.clues[2]), "clues": ["clue-2"]}
        rescue = self._fill(f"{HERO} got {{stray}} safely out of {{site}}.")
        freed = {
            "text": self._fill("{stray} does not need telling twice."),
            "sways": {self.stray.id: 1},
            "facts": [{"text": rescue, "kind": "npc", "npc_id": self.stray.id}],
            "delay": True,
        }
        topics = [
            {"id": "ask-stray", "label": self._fill("Ask {stray} about {master}"), "outcome": clue},
            {
                "id": "stray-freed",
                "label": self._fill("Show {stray} the way out"),
                "words": ["rescue", "free", "help"],
                "requires": ["ask-stray"],
                "outcome": freed,
            },
        ]
        at = [{"place": self._own("cell"), "unless": ["stray-freed"]}, {"place": self._own("inn")}]
        shrug = f"{self.stray.name} only listens for footsteps."
        return self.stray.person | {"wants": "To be at home.", "shrug": shrug, "at": at, "topics": topics}

    def _secret(self) -> Page:
        return {
            "cue": self._fill("How can {master} be caught out?"),
            "text": self._fill(self.habit.truth),
            "requires": ["errand"],
            "unless": ["prize"],
            "clues": ["clue-0", "clue-1", "clue-2"],
            "at_least": 2,
        }

    def _clock(self) -> Page:
        moved = self._fill("A door bangs, a long way off. {master} has moved house, and taken {prize} along.")
        return {
            "name": self._fill("{master} takes alarm"),
            "segments": 8,
            "requires": [self._own("porch")],
            "unless": ["prize"],
            "ticks_on": {"delay": 1, "short_rest": 1, "long_rest": 4},
            "signs": {5: "Somewhere ahead, things are being dragged about and packed."},
            "when_full": self._defeat(moved),
        }

    def _endings(self) -> Page:
        is_a_level = self.level < _LEVELS_THAT_COME_QUICKLY or self.number % 2 == 0
        kept = f"{HERO} made good an old promise by bringing {{prize}} back to {{patron}}."
        facts = [{"text": self._fill(kept), "kind": "quest", "replaces": self.promise.id}] if self.promise else []
        tip = {"text": self._fill("{stray} insists on adding to it."), "gives": {"copper": self.purse // 2}}
        success = {
            "text": self._fill(self.errand.thanks),
            "gives": {"copper": self.purse, "milestone": is_a_level},
            "sways": {self.patron.id: 1},
            "quest": self._quest("done"),
            "facts": facts,
            "then": [{"requires": ["stray-freed"], **tip}],
        }
        failure = {
            "text": self._fill("{patron} says that it cannot be helped, and goes to see what can."),
            "quest": self._quest("failed"),
        }
        return {
            "brought-back": {"title": "Brought back", "requires": ["deliver"], "outcome": success},
            "empty-handed": {"title": "Empty-handed", "any_of": ["beaten", "give-up"], "outcome": failure},
        }

    def _defeat(self, text: str) -> Page:
        """Build the outcome of a defeat. The party goes home first, so that the patron is there to hear of it."""
        return {"text": text, "marks": ["beaten"], "go": self._own("inn")}

    def _quest(self, status: str) -> Page:
        name, summary = self._fill("Recover {prize}"), self._fill("{patron} wants it back from {site}.")
        return {"id": self._own("errand"), "name": name, "summary": summary, "status": status}

    def _own(self, key: str) -> str:
        """Make an id unique to this expedition, since places, quests and clocks outlast their adventure."""
        return f"expedition-{self.number}-{key}"

    def _fill(self, line: str) -> str:
        names = {"patron": self.patron.name, "stray": self.stray.name, "site": lower_article(self.site.name)}
        return upper_first(line.format(**names, prize=self.errand.prize, master=self.master, hero=HERO))


def _attack(where: str, label: str, unless: str) -> Page:
    roused = f"{where}-roused"
    return {
        "id": f"attack-{where}",
        "label": label,
        "words": ["fight", "charge"],
        "unless": [unless, roused],
        "outcome": {"marks": [roused]},
    }
