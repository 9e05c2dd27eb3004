"""Calling a fake provider through the real gateway."""

from dataclasses import replace

import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Message, Request, ToolSchema
from lanthorn.llm.providers.connect import open_api
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.endpoint_gateway import EndpointGateway
from tests.llm.providers.servers.server import KEY, Says

ASK = Request(messages=(Message("system", "You are the GM."), Message("user", "I knock.")), max_tokens=50)
NOTE = ToolSchema("note", "Keep a note.", {"type": "object", "properties": {"facts": {"type": "object"}}})
ASK_WITH_TOOLS = replace(ASK, tools=(NOTE,), max_tokens=2000)
NOTES = Says(calls=[("note", {"facts": {"door": "locked"}})])


def connect(server, model=None, *, key=KEY, timeout=20, wanted_window=34_048):
    endpoint = Endpoint(base_url=server.base_url, key=key, timeout=timeout, wanted_window=wanted_window)
    gateway = EndpointGateway(open_api(server.preset, endpoint), model or server.model)
    gateway.look_up_model()
    return gateway


def reply(gateway, request=ASK):
    *pieces, finish = gateway.stream(request)
    return "".join(pieces), finish


def failure(gateway, request=ASK):
    with pytest.raises(ModelError) as caught:
        reply(gateway, request)
    return caught.value


def with_results(request, calls, text=""):
    results = (Message("tool", '{"kept": true}', answers=call) for call in calls)
    return replace(request, messages=(*request.messages, Message("assistant", text, calls), *results))
