"""Big one-tap buttons, with a scoreboard.

`st.button` forgets a tap when the next one restarts the script. Here the browser numbers its taps and resends
them until they are counted, and the server skips the numbers that it has seen, so each acts exactly once.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from secrets import token_hex
from threading import Lock

from pages.ui import components, state


@dataclass(frozen=True)
class Key:
    tap: str
    label: str  # Plain text.
    enabled: bool = True
    repeats: bool = False  # It keeps tapping itself until it is paused.


@dataclass
class Pad:
    name: str
    token: str = field(default_factory=lambda: token_hex(4))  # Taps meant for an earlier visit are ignored.
    heard: int = 0
    lock: Lock = field(default_factory=Lock)  # A script that has been restarted can still be running.

    @classmethod
    def called(cls, name: str) -> "Pad":
        return state.current().memory(f"pad_{name}", lambda: cls(name))

    def hear(self, act: Callable[[str], None]) -> None:
        """Call `act` with each new tap, in order."""
        message = state.sent(f"pad{self.name}", "taps")
        with self.lock:
            if message and message["token"] == self.token and message["first"] <= self.heard:
                for tap in message["taps"][self.heard - message["first"] :]:
                    self.heard += 1
                    act(tap)

    def show(
        self,
        moves: Sequence[Key],
        *,
        above: str = "",
        below: str = "",
        spoken: str = "",
        extras: Sequence[Key] = (),
    ) -> None:
        """`above`, `below` and `spoken`, which a screen reader announces, are HTML."""
        data = {
            "token": self.token,
            "heard": self.heard,
            "moves": [*map(asdict, moves)],
            "extras": [*map(asdict, extras)],
            "above": above,
            "below": below,
            "spoken": spoken,
        }
        components.mount("pad", ("play/pad.js",), data, self.name, on_taps_change=lambda: None)
