import os

import pytest
from hypothesis import HealthCheck, settings
from streamlit.components.v2 import manifest_scanner

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Every AppTest would search all installed packages for components, which takes longer than running the page.
manifest_scanner.scan_component_manifests = lambda *_, **__: []


@pytest.fixture(scope="session", autouse=True)
def _classes_in_a_temporary_folder(tmp_path_factory):
    """No test, and no server that one starts, may touch the real class database."""
    os.environ["PLAYSAFE_DATABASE_URL"] = f"sqlite:///{tmp_path_factory.mktemp('classes')}/classes.db"
