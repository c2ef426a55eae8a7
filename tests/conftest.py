import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def missing():
    """Stops a test that lacks an outside tool: with a skip, but under `.ci/run` a failure."""
    return pytest.fail if os.environ.get("IGC_LEGALIZE_REQUIRE_TOOLS") else pytest.skip


@pytest.fixture(scope="session")
def tool(missing):
    def find(name, package):
        return shutil.which(name) or missing(f"{name} is not installed; Debian's {package} has it")

    return find
