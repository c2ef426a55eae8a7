"""A scan for illegal types that shares nothing with the product's."""

import re

TOKEN = re.compile(r'"[^"]*"|;.*|<\d+ x|[-\w.$%@!]+:?')


def illegal_types(text, widths=(8, 16, 32, 64)):
    found = set()
    for token in TOKEN.findall(text):
        if re.fullmatch(r"i\d+", token) and int(token[1:]) not in (1, *widths):
            found.add(token)
        if token[0] == "<" and int(token[1:-2]) not in (2, 3, 4, 8, 16):
            found.add(token)
    if re.search(r"= bitcast .* x i1>|(load|store|alloca) (volatile )?<\d+ x i1>", text):
        found.add("a mask used as bits")
    return found
