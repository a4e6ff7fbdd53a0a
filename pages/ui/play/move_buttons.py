"""Big one-tap buttons, with a scoreboard.

`st.button` forgets a tap when the next one restarts the script, so these send theirs through the outbox.
"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass

from pages.ui import components, state


@dataclass(frozen=True)
class Key:
    tap: str
    label: str  # Plain text.
    enabled: bool = True
    repeats: bool = False  # It keeps tapping itself until it is paused.


@dataclass(frozen=True)
class Pad:
    name: str

    def hear(self, act: Callable[[str], None]) -> None:
        """Call `act` with each new tap, in order."""
        state.current().inbox.receive(f"pad{self.name}", lambda message: act(str(message.body)))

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
        key = f"pad{self.name}"
        data = {
            "channel": key,
            "receipt": state.current().inbox.receipt(key),
            "moves": [*map(asdict, moves)],
            "extras": [*map(asdict, extras)],
            "above": above,
            "below": below,
            "spoken": spoken,
        }
        components.mount("pad", ("play/pad.js",), data, self.name)
