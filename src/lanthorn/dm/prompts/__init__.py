"""Prompt templates. A file's name carries its version, and each model call records the name that it used."""

from functools import cache
from importlib.resources import files
from string import Template

from lanthorn.llm.gateway import Message

ANSWER = "answer-1"
FREEFORM = "freeform-2"
ANY_SYSTEM = "any-system-2"
STORYTELLING = "storytelling-1"
SHORT_STORYTELLING = "short-storytelling-1"
MESSAGES = "messages-1"
CLIENT_RESULTS = "client-results-1"
CLIENT_TURN = "client-turn-1"
NATIVE_REPLY = "native-reply-1"
JSON_REPLY = "json-reply-1"
CHAPTER = "chapter-1"
RECAP = "recap-1"
RETELL = "retell-1"
RETELL_TURN = "retell-turn-1"
VOICE = "voice-1"
WORKBENCH = {"loot": "loot-1", "fitting": "fitting-1"}


@cache
def template(name: str) -> Template:
    """A template by its versioned name."""
    return Template(files(__package__).joinpath(f"{name}.md").read_text(encoding="utf-8").strip())


def with_examples(name: str, content: str) -> tuple[Message, ...]:
    """A template's system prompt, its worked examples (parted by `---` lines), and then the real question."""
    system, *examples = template(name).substitute().split("\n---\n")
    worked = (Message("assistant" if number % 2 else "user", text) for number, text in enumerate(examples))
    return Message("system", system), *worked, Message("user", content)
