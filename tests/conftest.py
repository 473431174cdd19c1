import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

os.environ["APSARAS_LANG"] = "en"  # whatever this machine speaks

settings.register_profile(
    "standard",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("quick", settings.get_profile("standard"), max_examples=12)
settings.register_profile("thorough", settings.get_profile("standard"), max_examples=1500, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "standard"))


def pytest_collection_finish():
    """Spare the garbage collector all that was imported, and let it run as seldom as in the command."""
    gc.freeze()
    gc.set_threshold(20_000, 3, 3)


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """Keeps the tests' matches out of the user's own state folder."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("state")
        patch.setenv("APSARAS_STATE_DIR", str(folder))
        yield folder


@pytest.fixture(scope="session")
def node():
    path = shutil.which("node")
    if not path:
        advice = (
            "no Node, so the scripts are not tested: install version 18 or later (apt-get install nodejs)"
        )
        (pytest.fail if os.environ.get("APSARAS_REQUIRE_NODE") else pytest.skip)(advice)
    return path
