from hypothesis import HealthCheck, settings
from streamlit.components.v2 import manifest_scanner

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=100, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Every AppTest would search all installed packages for components, which takes longer than running the page.
manifest_scanner.scan_component_manifests = lambda *_, **__: []
