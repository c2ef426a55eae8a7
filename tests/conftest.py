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
def tool():
    """Finds an outside program. Without it a test skips, but under `.ci/run` it fails."""

    def find(name, package):
        if path := shutil.which(name):
            return path
        stop = pytest.fail if os.environ.get("IGC_LEGALIZE_REQUIRE_TOOLS") else pytest.skip
        return stop(f"{name} is not installed; Debian's {package} has it")

    return find
