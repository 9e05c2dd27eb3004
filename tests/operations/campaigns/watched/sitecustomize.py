"""Python imports this as it starts. It notes each address that a process turns to, and lets it reach only one."""

import os
import sys

_ADDRESS_IN = {
    "socket.connect": lambda _socket, address: address,
    "socket.sendto": lambda _socket, address: address,
    "socket.sendmsg": lambda _socket, address: address,
    "socket.getaddrinfo": lambda host, port, *_: (host, port),
    "socket.gethostbyname": lambda host: (host,),
    "socket.gethostbyaddr": lambda host: (host,),
    "socket.getnameinfo": lambda address: address,
}
_NOTES, _ALLOWED = os.environ["WATCHED_NOTES"], os.environ["WATCHED_ALLOWED"]


def _note(line):
    with open(_NOTES, "a", encoding="utf-8") as notes:  # noqa: PTH123 - pathlib need not be imported so early
        notes.write(f"{line}\n")


def _watch(event, arguments):
    if event in _ADDRESS_IN and (address := _ADDRESS_IN[event](*arguments)):
        _note(named := ":".join(map(str, address[:2])))
        if named != _ALLOWED:
            raise OSError(f"{named} is not the endpoint.")


_note("started")
sys.addaudithook(_watch)
