"""The manual agrees with the code, and with itself."""

import re
import runpy
from pathlib import Path

import pytest
from support.manual import documented, run
from support.paths import ROOT, TESTS

from legalize import pass_api

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
LINK = re.compile(r"\[([^\]]*)\]\(([^)]*)\)")
LONGEST_CELL = 110
COMMANDS = ["igc-legalize", "igc-run", "igc-check", "igc-build-plugin"]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def tool_named(name):
    return runpy.run_path(str(ROOT / "tools" / name))


@each_page
def test_links_lead_somewhere(page):
    for _, link in LINK.findall(prose(page)):
        if "://" not in link:
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_lists_every_page():
    listed = (ROOT / "README.md").read_text().partition("## Documentation")[2]
    assert [page.name for page in PAGES[1:] if f"{page.name})" not in listed] == []


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("legalize/**/*.py"), *ROOT.glob("passes/**/*.py")]
    named = {name for path in sources for name in re.findall(r"docs/\S+\.md", path.read_text())}
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@each_page
def test_a_table_holds_short_facts(page):
    rows = re.findall(r"^\|.*", LINK.sub(r"\1", prose(page)), re.M)
    assert [cell for row in rows for cell in row.split(" | ") if len(cell) > LONGEST_CELL] == []


@each_page
def test_some_test_runs_the_commands(page):
    """A test names the page, or else each of its sections that has a command."""
    name = page.relative_to(ROOT).as_posix()
    texts = (path.read_text() for path in TESTS.rglob("test_*.py") if path != Path(__file__))
    tests = "".join(text for text in texts if f'"{name}' in text)
    if f'run_documented("{name}"' not in tests:
        introduction, *sections = page.read_text().split("\n## ")
        assert "```sh" not in introduction
        for heading, _, text in (section.partition("\n") for section in sections):
            if "```sh" in text and "pip install" not in text:
                assert re.search(rf'["#]{re.escape(heading)}"', tests), heading


@pytest.mark.parametrize(
    ("page", "tool"),
    [("lowerings.md", "list_lowerings.py"), ("pass-api.md", "describe_pass_api.py")],
)
def test_a_generated_page_is_up_to_date(page, tool):
    assert tool_named(tool)["page"]() == (ROOT / "docs" / page).read_text()


def test_every_public_name_is_described():
    page = (ROOT / "docs/pass-api.md").read_text()
    assert [name for name in pass_api.__all__ if not re.search(rf"`{name}[`(]", page)] == []


def test_every_module_that_rewrites_is_among_the_lowerings():
    listed = tool_named("list_lowerings.py")["OUTSIDE_THE_TABLES"].values()
    names = (getattr(code, "__module__", code.__name__) for group in listed for code in group)
    modules = {name.rpartition(".")[2] for name in names}
    others = {"__init__", "audit", "binary", "validator", "igc", "cpu_runtimes"}
    for folder in ("passes/*/reshaping", "passes/*/workarounds", "legalize/toolchain/spirv"):
        found = {path.stem for path in ROOT.glob(folder + "/*.py")}
        assert found and found - others - modules == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_help_ends_with_examples_and_its_options_are_in_the_manual(command):
    options, _, examples = run(command, "--help").stdout.partition("\nexamples:\n")
    assert command in examples and all(line.startswith("  ") for line in examples.splitlines())
    manual = "".join(map(prose, PAGES)) + "".join(documented("docs/running.md", "sh"))
    flags = set(re.findall(r"^  (?:-\w+, )?(--[\w-]+)", options, re.M)) - {"--help", "--version"}
    assert flags and [flag for flag in flags if flag[1:] not in manual] == []
