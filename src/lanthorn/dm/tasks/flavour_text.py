"""Has a model add flavour text to what the workbench's random tables made."""

import json
from typing import Any

from lanthorn.dm import prompts
from lanthorn.dm.model_calls import ModelCalls, ModelRequest
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.replies import parse_json_reply

_REPLY_TOKENS = 1200


def ask_for_flavour(calls: ModelCalls, task: str, material: dict[str, Any]) -> dict[str, Any]:
    """Return the model's JSON for one of the workbench's tasks, or raise `ModelError`."""
    prompt = prompts.WORKBENCH[task]
    content = json.dumps(material, ensure_ascii=False)
    messages = Message("system", prompts.template(prompt).substitute()), Message("user", content)
    request = Request(messages=messages, max_tokens=_REPLY_TOKENS, temperature=0.9, schema={"type": "object"})
    ask = ModelRequest(purpose="workbench", prompt=prompt, request=request, read=parse_json_reply, retries=1)
    return calls.ask(ask)
