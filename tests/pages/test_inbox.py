"""The server's half of the outbox."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pages.ui.outbox.inbox import Inbox
from pages.ui.outbox.storage import Slot
from tests.pages.test_pages import address, visit
from tests.support.mail import envelope, post

JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["id", "body", "tab", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "body"]), inner),
    max_leaves=8,
)


def new_inbox():
    return Inbox(lambda key: None)


@given(st.lists(st.sampled_from(["tap", "send", "lose", "run", "replay", "hear"]), max_size=40))
def test_messages_apply_once_and_in_order_whatever_is_lost_or_repeated(events):
    inbox, made, waiting, sent, applied = new_inbox(), [], [], [None], []
    for event in [*events, "send", "run"]:
        if event == "tap":
            made.append(str(len(made)))
            waiting.append(made[-1])
        elif event in ("send", "lose"):
            sent.append(envelope(inbox.session, taps=[(name, name) for name in waiting]))
            inbox.open(sent[-1] if event == "send" else None)
        elif event == "replay":
            inbox.open(sent[len(sent) // 2])
        elif event == "run":
            inbox.receive("taps", lambda message: applied.append(message.body))
        elif (last := inbox.receipt("taps")["acknowledged"].get("taps")) in waiting:
            del waiting[: waiting.index(last) + 1]
    assert applied == made


def test_a_message_can_be_left_unacknowledged():
    inbox = new_inbox()
    inbox.open(envelope(inbox.session, answers=[("a", 1), ("b", 2)]))
    first, second = inbox.waiting("answers")
    assert inbox.receipt("answers")["acknowledged"] == {}
    inbox.acknowledge("answers", first)
    assert inbox.receipt("answers")["acknowledged"] == {"answers": "a"}
    assert inbox.waiting("answers") == [second]


def test_what_was_sent_before_a_restart_is_not_applied_again():
    old, new = new_inbox(), new_inbox()
    new.open(envelope(old.session, taps=[("a", 1)]))
    assert new.waiting("taps") == []


@given(JSON, JSON)
def test_a_damaged_envelope_gives_only_whole_messages(messages, slots):
    inbox = new_inbox()
    inbox.open(
        envelope(inbox.session) | {"channels": {"taps": messages, "slots": [{"id": "s", "body": slots}]}}
    )
    assert all(isinstance(message.id, str) for message in inbox.waiting("taps"))
    assert inbox.storage.get(Slot("x", 1)) is None


def test_a_slot_is_not_overwritten_before_the_browser_has_sent_it():
    inbox, slot = new_inbox(), Slot("match", 1)
    inbox.storage.set(slot, "new")
    assert inbox.receipt("frame").items() >= {"writes": [], "wantsSlots": True}.items()
    stored = [("s", [["tab", "match", json.dumps({"version": 1, "value": "old"})]])]
    inbox.open(envelope(inbox.session, slots=stored))
    assert inbox.storage.get(slot) == "old"
    inbox.storage.set(slot, "new")
    inbox.open(envelope(inbox.session, slots=stored))
    assert (inbox.storage.get(slot), len(inbox.storage.writes())) == ("new", 1)
    inbox.open(envelope(inbox.session, written=1))
    inbox.storage.set(slot, "new")
    assert inbox.storage.writes() == []


@pytest.mark.parametrize(
    ("text", "value"),
    [('{"version":1,"value":3}', [3]), ('{"version":3,"value":3}', None), ('{"x":1}', None), ("{", None)],
)
def test_an_old_slot_is_upgraded_and_an_unknown_one_is_ignored(text, value):
    inbox = new_inbox()
    inbox.storage.restore([["browser", "done", text]])
    assert inbox.storage.get(Slot("done", 2, "browser", lambda version, old: [old])) == value


def test_damaged_edits_and_presses_from_another_page_change_nothing():
    app = visit("solve", m="1,2;3,4")
    drafts = [{"x": 1}, {"cells": [[1]]}, {"cells": []}, {"cells": [["1"]], "rows": [None]}, "x"]
    post(app, "edit", None, {"x": 1}, *({"revision": 9, "draft": draft} for draft in drafts))
    post(app, "press", 7, {"page": "dominance", "changes": {"step": "2"}})
    assert address(app) == {"m": "1,2;3,4"}
    assert address(post(app, "press", {"page": "solve", "changes": {"step": "2"}}))["step"] == "2"
