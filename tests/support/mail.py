"""The browser's outbox, for tests that run a page without a browser."""

from itertools import count

_numbers = count(1)


def envelope(session, written=0, **channels):
    """`channels` gives each channel's messages as (id, body) pairs."""
    mail = {name: [{"id": id, "body": body} for id, body in messages] for name, messages in channels.items()}
    return {"session": session, "serial": next(_numbers), "written": written, "channels": mail}


def post(app, channel, *bodies, slots=()):
    """Send new messages and run the page. The first call also sends `slots`, as (scope, name, text)."""
    inbox = app.session_state["visit"].inbox
    channels = {"slots": [("slots", [list(slot) for slot in slots])]}
    channels[channel] = [(f"m{next(_numbers)}", body) for body in bodies]
    inbox.open(envelope(inbox.session, **channels))
    assert not app.run(timeout=60).exception
    return app
