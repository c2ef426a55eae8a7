"""Tools for editing LLVM's print with patterns."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

#: Parentheses and what is in them.
GROUP = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
#: After a keyword, as opposed to the start of a name or a label.
END = r"(?![-\w.$:])"
#: The version that brought something, a pattern for it, and what stands in for it before.
Change = tuple[int, str, str | Callable[[re.Match[str]], str]]
_STRING = re.compile(r'"[^"]*"')


class Strings:
    """Stands a number in for each string, so that no pattern matches within one."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def token(self, quoted: str) -> str:
        return f'"{self._numbers.setdefault(quoted, len(self._numbers))}"'

    def set_aside(self, text: str) -> str:
        text = re.sub(r"^; Function Attrs.*\n", "", text, flags=re.M)
        return _STRING.sub(lambda found: self.token(found[0]), text)

    def restore(self, code: str) -> str:
        listed = list(self._numbers)
        return _STRING.sub(lambda found: listed[int(found[0][1:-1])], code)


def apply(changes: Iterable[Change], code: str, version: int) -> str:
    for since, pattern, replacement in changes:
        if version < since:
            code = re.sub(pattern, replacement, code, flags=re.M)
    return code


def split_fields(text: str) -> list[str]:
    """At the commas outside any brackets."""
    fields, depth = [""], 0
    for character in text:
        if character in "([{<":
            depth += 1
        elif character in ")]}>":
            depth -= 1
        if character == "," and not depth:
            fields.append("")
        else:
            fields[-1] += character
    return [field.strip() for field in fields]
