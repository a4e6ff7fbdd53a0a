"""Games in progress, as JSON for the browser to keep. It holds only moves that the visitor has already seen.

The computer's next move is never saved: it is chosen afresh from the same history. The browser can alter what
it holds, so anything that is not a legal game is read as no game.
"""

from contextlib import suppress
from hashlib import sha256
from random import Random
from typing import Any

from solver.entries import spell
from solver.game import Game, Player

from .matches import MAX_PLAYED, CountersMatch, Match, MatchSetup
from .opponents import KINDS


def _occasion(match: Match) -> str:
    entries = ";".join(",".join(map(spell, row)) for row in match.payoffs)
    return sha256(f"{entries} {match.player.value} {match.against}".encode()).hexdigest()[:16]


def write_match(match: Match) -> dict[str, Any]:
    return {
        "of": _occasion(match),
        "lot": match.lot,
        "rounds": bytes(16 * move + answer for move, answer in match.played).hex(),  # One digit a move.
        "guess": match.guess.key if match.guess else "",
        "debriefed": match.debriefed,
    }


def read_match(saved: Any, game: Game, player: Player, against: str, source: Random) -> Match | None:
    """The saved match, if it was in this game, on this side and against this opponent."""
    match saved:
        case {"of": of, "lot": int(lot), "rounds": str(digits), "guess": str(guess), "debriefed": bool(over)}:
            match = Match(game, player, against, source, lot)
            height, width = len(game.strategies(player)), len(game.strategies(player.opponent))
            with suppress(ValueError):
                rounds = [divmod(byte, 16) for byte in bytes.fromhex(digits)[:MAX_PLAYED]]
                if of == _occasion(match) and rounds and all(i < height and j < width for i, j in rounds):
                    match.resume(rounds)
                    match.guess, match.debriefed = KINDS.get(guess), over
                    return match
    return None


def _rules(setup: MatchSetup) -> list[int]:
    return [setup.pile, setup.rules.most, setup.rules.last_wins, setup.you_start, setup.fallible]


def write_counters(match: CountersMatch) -> dict[str, Any]:
    return {"of": _rules(match.setup), "takes": [turn.take for turn in match.turns]}


def read_counters(saved: Any, setup: MatchSetup, source: Random) -> CountersMatch | None:
    """The saved game of counters, if it had these rules."""
    match saved:
        case {"of": of, "takes": list(takes)} if of == _rules(setup):
            legal = all(type(take) is int and 1 <= take <= setup.rules.most for take in takes)
            if legal and sum(takes) <= setup.pile:
                return CountersMatch(setup, source, takes)
    return None
