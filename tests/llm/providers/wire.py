"""A gateway on a mock transport, and the answers that a test can give it."""

import asyncio
import json
from dataclasses import replace

import httpx2
import pytest

from lanthorn.errors import ModelError
from lanthorn.llm.gateway import Message, Request
from lanthorn.llm.providers.chat_completions import ChatCompletionsApi
from lanthorn.llm.providers.endpoint import Endpoint
from lanthorn.llm.providers.endpoint_gateway import EndpointGateway

KEY = "sk-invented-0123456789abcdef"
ASK = Request(messages=(Message("system", "You are the GM."), Message("user", "I knock.")), max_tokens=50)
CLOSED = {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["a"], "additionalProperties": False}
ASK_FOR_JSON = replace(ASK, schema=CLOSED)
DONE = b"data: [DONE]\n\n"


class Wire:
    """A gateway on a mock transport that gives these answers in turn."""

    def __init__(self, *answers, model="bard", timeout=5):
        self.answers, self.requests = list(answers), []
        api = ChatCompletionsApi(Endpoint(base_url="http://model.test/v1", key=KEY, timeout=timeout))
        api.http._transport, api.http._mounts = httpx2.MockTransport(self.answer), {}
        self.gateway = EndpointGateway(api, model)

    def answer(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if self.answers else streamed(delta("Hi.", "stop"))
        if isinstance(answer, Exception):
            raise answer
        return answer

    def ask(self, request=ASK):
        return list(self.gateway.stream(request))

    def reply(self, request=ASK):
        *pieces, finish = self.ask(request)
        return "".join(pieces), finish

    def failure(self, request=ASK):
        with pytest.raises(ModelError) as caught:
            self.ask(request)
        return caught.value

    def body_of(self, request=ASK):
        self.ask(request)
        return json.loads(self.requests[-1].content)


def event(document):
    return f"data: {json.dumps(document, ensure_ascii=False)}\n\n".encode()


def delta(content=None, finish_reason=None, **fields):
    return event({"choices": [{"delta": {"content": content, **fields}, "finish_reason": finish_reason}]})


def streamed(*blocks):
    """A response that sends each block of bytes, raises an exception, and pauses for a float's seconds."""

    async def body():
        for block in blocks:
            if isinstance(block, Exception):
                raise block
            if isinstance(block, float):
                await asyncio.sleep(block)
            else:
                yield block

    return httpx2.Response(200, content=body(), headers={"content-type": "text/event-stream"})


def error(status, message="No.", headers=None, **fields):
    return httpx2.Response(status, json={"error": {"message": message, **fields}}, headers=headers)
