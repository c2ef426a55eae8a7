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
    metadata = module.metadata
    texts = "\n".join(entity.text for entity in module.entities if "!spirv." in entity.text)
    lists = set(re.findall(r"!spirv\.Decorations (!\d+)", texts))
    for parameters in re.findall(r"!spirv\.ParameterDecorations (!\d+)", texts):
        lists.update(metadata.nodes_in(parameters))
    is_from_the_translator = metadata.has("spirv.Generator")
    restated = [[number] for number in (*_FLAGS, *_ATTRIBUTES * is_from_the_translator)]
    for listed in lists:
        nodes = metadata.nodes_in(listed)
        kept = [node for node in nodes if metadata.integers(node)[:1] not in restated]
        if kept != nodes:
            metadata.set_nodes(listed, kept)
