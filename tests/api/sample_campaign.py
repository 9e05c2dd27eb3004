"""A demo campaign that supplies each route with real ids."""

import re
from functools import cached_property

from tests.support.driver import Game
from tests.support.story import Story, npc, ok
from tests.support.valid_requests import new_ids


class SampleCampaign:
    """The campaign is made when it is first needed, since many routes need none."""

    def __init__(self, client, runtime):
        self.client, self._runtime = client, runtime

    @cached_property
    def game(self):
        return Game(self.client, self._runtime, ok(self.client.post("/api/campaigns/demo"))["campaign_id"])

    @cached_property
    def story(self):
        return Story(self.client, self.game.id)

    @cached_property
    def turn_id(self):
        return self.game.press("ask-lamp")["id"]

    def start_again(self):
        for name in ("game", "story", "turn_id"):
            vars(self).pop(name, None)

    def ids_for(self, route):
        """A real value for each parameter in the route's path."""
        method, path = route.split()
        makers = {
            "campaign_id": lambda: self.game.id,
            "session_id": lambda: self.story.id,
            "turn_id": lambda: self.turn_id,
            "memory_id": lambda: self.turn_id and self.game.get("memories")["items"][0]["id"],
            "proposal_id": lambda: self.story.propose(npc())["id"],
            "adapter_key": lambda: "dnd5e_srd",
            "snippet_id": lambda: "srd:condition:grappled",
            "version": lambda: 1,
        }
        names = re.findall(r"{(\w+)}", path)
        ids = {name: makers[name]() for name in names if name in makers}
        return ids if len(ids) == len(names) else ids | new_ids(self.game, method, path, is_secret=False)

    def bring_up_to_date(self, route, body):
        """Replace the sequence or the version that a body expects with the current one."""
        if "expected_last_event_sequence" in body:
            body["expected_last_event_sequence"] = self.story.sequence
        if "expected_version" not in body:
            return
        if re.search("{character_id}|{draft_id}", route):
            del body["expected_version"]
        elif re.search("{recap_id}|{item_id}|{collection_id}|{monster_id}", route):
            body["expected_version"] = 1
        else:
            owner = self.story.url if "{session_id}" in route else self.game.url
            body["expected_version"] = ok(self.client.get(owner))["version"]
