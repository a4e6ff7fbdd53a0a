"""Checking a value on a page that may still be redrawing."""

import time

PATIENCE = 45  # Seconds, as for `expect`.


def expect_value(page, script, wanted, arg=None):
    """Unlike `wait_for_function`, this says what the script gave instead."""
    deadline = time.monotonic() + PATIENCE
    while (found := page.evaluate(script, arg)) != wanted and time.monotonic() < deadline:
        page.wait_for_timeout(200)
    assert found == wanted, f"{page.url} gave {found}"
