"""Plays a campaign through the REST API, as any client would."""

import json
from itertools import count, takewhile

from lanthorn.llm.models import ActiveModel
from lanthorn.rules.dice import SeededDice
from lanthorn.storage.campaigns.campaigns import find_campaign, update_campaign
from tests.support.fakes.gateway import ScriptedGateway


def says(text, *memories, **more):
    return {"tool_requests": [], "final_response": text, "memory_updates": list(memories), **more}


def asks(*requests, text=None):
    tools = [{"tool": tool, "arguments": arguments} for tool, arguments in requests]
    return {"tool_requests": tools, "final_response": text, "memory_updates": []}


def fact(text, **more):
    return {"text": text, "kind": "npc", "subject": "Mira", "confidence": 0.9, "reason": "She said so."} | more


def sent(request):
    """What a request tells the model that is new: the campaign and the present, or else the last tool results."""
    messages = request.messages
    results = [json.loads(it.content) for it in takewhile(lambda it: it.role == "tool", reversed(messages))][::-1]
    if results:
        return {"tool_results": results, **results[-1].pop("now", {})}
    last = json.loads(messages[-1].content)
    return json.loads(messages[1].content) | last if "player_input" in last else last


def prompt_text(request):
    return "\n".join(message.content for message in request.messages)


def server_events(response):
    blocks = (dict(line.split(": ", 1) for line in block.splitlines()) for block in response.text.strip().split("\n\n"))
    return [(block["event"], json.loads(block["data"])) for block in blocks]


class Game:
    def __init__(self, client, runtime, campaign_id):
        self.client, self.runtime, self.id = client, runtime, campaign_id
        self.url = f"/api/campaigns/{campaign_id}"
        self.seed(b"a fixed seed")

    def post_turn(self, headers=None, **body):
        return self.client.post(f"{self.url}/turns", json=body, headers=headers)

    def post(self, path, headers=None, **body):
        return self.client.post(f"{self.url}/{path}", json=body, headers=headers)

    def generate(self, tool, **body):
        return self._created(self.post(f"workbench/{tool}/generate", **body))

    def say(self, text, **more):
        return self._created(self.post_turn(input=text, **more))

    def mean(self, text, action):
        """Type a line that means an action, and press that action if the DM asks first."""
        turn = self.say(text)
        return self.press(action) if any(it["suggested"] for it in turn["actions"]) else turn

    def press(self, *actions):
        return [self._created(self.post_turn(action=action)) for action in actions][-1]

    def get(self, path, **params):
        response = self.client.get(f"{self.url}/{path}", params=params)
        assert response.status_code == 200, response.text
        return response.json()

    def memories(self, **params):
        return [memory["text"] for memory in self.get("memories", **params)["items"]]

    def creature(self, creature_id):
        return next(creature for creature in self.get("scene")["creatures"] if creature["id"] == creature_id)

    @property
    def row(self):
        with self.runtime.database.read() as connection:
            return find_campaign(connection, self.id)

    @property
    def state(self):
        with self.runtime.database.read() as connection:
            return self.runtime.states.current(connection, self.row)

    def call(self, *calls, said="I go on."):
        """Play a turn in which the DM makes these calls and then narrates, and give their results."""
        model = self.use_model(asks(*calls), says("So it goes."))
        self.last_turn = self.say(said)
        return sent(model.requests[1])["tool_results"]

    def next_prompt(self, said="I wait."):
        """Play a turn of plain talk, and give its request."""
        model = self.use_model(says("Nothing stirs."))
        self.say(said)
        return model.requests[0]

    def use_model(self, *replies, mode="freeform"):
        gateway = ScriptedGateway(*replies)
        status = self.runtime.models.status().model_copy(update={"mode": mode, "state": "ready"})
        self.runtime.models.status = lambda: status
        self.runtime.models.current = lambda: ActiveModel(gateway, mode)
        return gateway

    def seed(self, seed):
        with self.runtime.database.write() as connection:
            update_campaign(connection, self.id, seed=seed)

    def rig(self, *dice):
        """Find a seed whose next dice fall as asked. Each is its sides, and a face or a range of faces."""
        drawn = self.state.game.dice_drawn
        wanted = [(range(1, sides + 1), [face] if isinstance(face, int) else face) for sides, face in dice]
        for seed in (str(number).encode() for number in count()):
            source = SeededDice(seed, drawn)
            if all(source.draw(die) in faces for die, faces in wanted):
                return self.seed(seed)
        return None

    def start_the_fight(self, hero=range(15, 21), foes=range(1, 8)):
        """Walk the demo to its fight. By default the hero goes first."""
        self.press("ask-causeway", "go:causeway", "use-plank")
        self.rig((20, hero), (20, foes), (20, foes))
        return self.press("go:oil-store")

    def reach_the_village(self):
        """Play the opening of the bundled adventure, up to the morning after."""
        self.start_the_fight()
        self._created(self.post_turn(move={"do": "end_encounter", "winner": "party"}))
        return self.press("go:lamp-room", "tam-freed", "lamp-lit", "go:staithe", "tell-hessa")

    @property
    def offered(self):
        return [action["id"] for action in self.get("scene")["actions"]]

    @staticmethod
    def _created(response):
        assert response.status_code == 201, response.text
        return response.json()
