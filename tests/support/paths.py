from pathlib import Path

TESTS = Path(__file__).parents[1]
ROOT = TESTS.parent


def fault(name):
    """An input that shows one way to a wrong result."""
    return (TESTS / "faults" / name).read_text()
