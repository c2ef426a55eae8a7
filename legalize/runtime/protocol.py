"""What the layer and a worker say to each other. `layer/worker.c` is the other end."""

from __future__ import annotations

import struct
from enum import IntEnum
from typing import BinaryIO, NamedTuple

_FIELD = struct.Struct("=2Q")
_REPLY = struct.Struct("=6Q")
#: SPIR-V, the source of a whole program, and source that is compiled to be linked.
_KINDS = "il", "source", "part"


class Request(NamedTuple):
    #: A field that is about a device or a header has a value for each.
    fields: dict[str, list[bytes]]

    @staticmethod
    def read(stream: BinaryIO) -> Request | None:
        """None once the application has gone."""
        fields: dict[str, list[bytes]] = {}
        while len(head := stream.read(_FIELD.size)) == _FIELD.size:
            name, value = map(stream.read, _FIELD.unpack(head))
            if not name:
                return Request(fields)
            fields.setdefault(name.decode(), []).append(value)
        return None

    @property
    def kind(self) -> str:
        return next(kind for kind in _KINDS if kind in self.fields)

    @property
    def code(self) -> bytes:
        return self.fields[self.kind][0]

    @property
    def options(self) -> bytes:
        return self.fields.get("options", [b""])[0]

    @property
    def folder(self) -> bytes:
        """The application's, where relative paths start."""
        return self.fields["folder"][0]

    @property
    def headers(self) -> dict[bytes, bytes]:
        """Of two with one name, the first counts."""
        names, texts = (self.fields.get(field, []) for field in ("header_name", "header"))
        return dict(zip(reversed(names), reversed(texts), strict=True))


class Verdict(IntEnum):
    ACCEPTED = 0
    FAILED = 1
    INVALID_OPTIONS = 2


class Reply(NamedTuple):
    verdict: int = Verdict.ACCEPTED
    #: SPIR-V. Without any, the driver gets the program as it is.
    module: bytes = b""
    #: For the driver's build of the module.
    options: bytes = b""
    log: bytes = b""
    kernel_facts: bytes = b""
    #: For the application's standard error.
    report: bytes = b""

    def encode(self) -> bytes:
        return b"".join([_REPLY.pack(self.verdict, *map(len, self[1:])), *self[1:]])

    @staticmethod
    def decode(data: bytes) -> Reply:
        verdict, *sizes = _REPLY.unpack_from(data)
        parts, at = [], _REPLY.size
        for size in sizes:
            parts.append(data[at : (at := at + size)])
        return Reply(verdict, *parts)
