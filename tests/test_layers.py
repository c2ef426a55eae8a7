"""The rules of docs/architecture.md that the source's own text can show."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from support.paths import ROOT

#: Each imports only itself and those before it.
LAYERS = (
    "ir support target toolchain framework frontends check driver runtime api pass_api passes cli"
).split()
PUBLIC_ONLY = ("gather_scatter", "block_access", "buffer_rsrc", "coop_matrix")


def module_name(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    name = ".".join(parts if parts[0] == "legalize" else ("legalize", *parts))
    return name.removesuffix(".__init__")


SOURCES = {module_name(p): p for top in ("legalize", "passes") for p in (ROOT / top).rglob("*.py")}
TREES = {name: ast.parse(path.read_text()) for name, path in SOURCES.items()}


def imports(name):
    """Those within functions and for type checking count too."""
    package = name if SOURCES[name].stem == "__init__" else name.rpartition(".")[0]
    found = set()
    for node in ast.walk(TREES[name]):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            members = (f"{base}.{alias.name}" for alias in node.names)
            found |= {member if member in SOURCES else base for member in members}
    return found


OURS = {name: imports(name) & SOURCES.keys() for name in SOURCES}


def may_import(importer, imported):
    ours, theirs = importer.split(".")[1:], imported.split(".")[1:]
    if not ours or ours[-1] == "__main__":
        return True
    if not theirs:  # the package itself, for its version
        return ours[0] == "cli"
    if theirs[0] == "passes":
        return ours[0] == "passes" and theirs[1] in (ours[1], "lowering")
    if ours[0] == "passes":
        return theirs[0] in ("ir", "support", "target", "framework", "pass_api")
    return LAYERS.index(theirs[0]) <= LAYERS.index(ours[0])


def test_a_layer_imports_only_those_below_it():
    pairs = [(name, other) for name, others in OURS.items() for other in others]
    assert len(pairs) > 300
    assert [pair for pair in pairs if not may_import(*pair)] == []


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        ("ir.types", "support.diagnostics"),
        ("check.machine", "passes.lowering.bits"),
        ("passes.spirv_prepare.memory", "passes.type_legalizer.abi"),
        ("passes.lowering.bits", "passes.type_legalizer"),
        ("passes.drop_freeze", "driver.options"),
    ],
)
def test_the_rule_can_say_no(importer, imported):
    assert not may_import("legalize." + importer, "legalize." + imported)


def test_there_is_no_import_cycle():
    assert len(list(TopologicalSorter(OURS).static_order())) == len(SOURCES)


def test_the_memory_passes_use_only_the_public_interface():
    for name, others in OURS.items():
        if name.startswith(tuple("legalize.passes." + public for public in PUBLIC_ONLY)):
            assert {other for other in others if ".passes." not in other} == {"legalize.pass_api"}


def test_llvmlite_has_one_door():
    users = {name for name in SOURCES if any(m.startswith("llvmlite") for m in imports(name))}
    only_for_its_types = {"legalize.api", "legalize.driver.result"}
    assert users - only_for_its_types == {"legalize.toolchain.llvm"}


def test_only_the_ir_writes_facts():
    writers = {
        name
        for name, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and node.attr in ("ones", "signs", "defined")
    }
    assert writers and all(name.startswith("legalize.ir.") for name in writers)
