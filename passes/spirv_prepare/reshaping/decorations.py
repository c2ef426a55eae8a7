"""The translator states much twice when it reads SPIR-V: as IR, and in `!spirv.Decorations`."""

from __future__ import annotations

import re

from legalize.ir.module import Module
from legalize.target.spirv_numbers import Decoration

#: These would outlive the flags that we take off, and only ever permit something.
_FLAGS = (Decoration.NoSignedWrap, Decoration.NoUnsignedWrap, Decoration.FPFastMathMode)
#: A writer makes these of the IR as well.
_ATTRIBUTES = (
    Decoration.Alignment,
    Decoration.BuiltIn,
    Decoration.Constant,
    Decoration.FuncParamAttr,
    Decoration.LinkageAttributes,
    Decoration.MaxByteOffset,
)


def drop_what_the_ir_says(module: Module) -> None:
    """A decoration that repeats the IR would be written twice, or outlive a flag that we drop."""
    metadata = module.metadata
    texts = "\n".join(entity.text for entity in module.entities if "!spirv." in entity.text)
    lists = set(re.findall(r"!spirv\.Decorations (!\d+)", texts))
    for parameters in re.findall(r"!spirv\.ParameterDecorations (!\d+)", texts):
        lists.update(metadata.nodes_in(parameters))
    is_from_the_translator = metadata.has("spirv.Generator")
    if is_from_the_translator:
        _mark_constants(module)
    restated = [[number] for number in (*_FLAGS, *_ATTRIBUTES * is_from_the_translator)]
    for listed in lists:
        nodes = metadata.nodes_in(listed)
        kept = [node for node in nodes if metadata.integers(node)[:1] not in restated]
        if kept != nodes:
            metadata.set_nodes(listed, kept)


def _mark_constants(module: Module) -> None:
    """Of a function's constant, some translators say that only by its decoration."""
    metadata = module.metadata
    for variable in module.globals:
        listed = re.search(r"!spirv\.Decorations (!\d+)", variable.text)
        numbers = [metadata.integers(x)[0] for x in metadata.nodes_in(listed[1])] if listed else []
        definition = variable.definition
        if Decoration.Constant in numbers and definition.prefix.endswith("global"):
            definition.prefix = definition.prefix.removesuffix("global") + "constant"
            variable.changed = True
