"""What Teach and Join keep in the browser: plans, and the keys to classes."""

from contextlib import suppress
from dataclasses import dataclass

from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.ready import ready_plans
from pages.ui.outbox.storage import BrowserStorage, Slot
from solver import InputError

MAX_PLANS = 30
_PLANS = Slot("plans", version=1, scope="browser")  # {"open": name, "own": {name: plan}}
# Each is a list of {"code", "name", "key"}, with the class last used first.
TAUGHT = Slot("classes-taught", version=1, scope="browser")
JOINED = Slot("classes-joined", version=1, scope="browser")


class SavedPlans:
    """The visitor's own plans, and which plan is open. A ready plan's name is its lesson's slug."""

    def __init__(self, storage: BrowserStorage) -> None:
        self._storage = storage
        self._stored: dict[str, object] = {}
        self.open_name = ""
        match storage.get(_PLANS):
            case {"open": str(name), "own": dict(own)}:
                self.open_name, self._stored = name, own

    @property
    def own(self) -> dict[str, Plan]:
        """One that cannot be read is left out, but stays stored."""
        plans = {}
        for name, stored in self._stored.items():
            with suppress(InputError):
                plans[name] = Plan.load(stored)
        return plans

    @property
    def open_plan(self) -> Plan | None:
        return ready_plans().get(self.open_name) or self.own.get(self.open_name)

    def open(self, name: str) -> None:
        self.open_name = name
        self._storage.set(_PLANS, {"open": name, "own": self._stored})

    def change(self, plan: Plan) -> None:
        """Save over the open plan. A ready plan stays as it is, and the visitor gets a copy."""
        if self.open_name in self._stored:
            self._stored[self.open_name] = plan.dump()
            self.open(self.open_name)
        else:
            self.add(plan)

    def add(self, plan: Plan) -> None:
        if len(self._stored) >= MAX_PLANS:
            raise InputError(
                f"This browser holds {MAX_PLANS} plans. Save one as a file, then delete it here."
            )
        name = next(name for k in range(1, MAX_PLANS + 1) if (name := f"own{k}") not in self._stored)
        self._stored[name] = plan.dump()
        self.open(name)

    def delete_open(self) -> None:
        self._stored.pop(self.open_name, None)
        self.open("")


@dataclass(frozen=True)
class SavedClass:
    code: str
    name: str
    key: str


def saved_classes(storage: BrowserStorage, slot: Slot) -> list[SavedClass]:
    stored, found = storage.get(slot), []
    for entry in stored if isinstance(stored, list) else ():
        match entry:
            case {"code": str(code), "name": str(name), "key": str(key)}:
                found.append(SavedClass(code, name, key))
    return found


def save_class(storage: BrowserStorage, slot: Slot, saved: SavedClass) -> None:
    others = [each for each in saved_classes(storage, slot) if each.code != saved.code]
    storage.set(slot, [vars(each) for each in (saved, *others)])


def forget_class(storage: BrowserStorage, slot: Slot, code: str) -> None:
    storage.set(slot, [vars(each) for each in saved_classes(storage, slot) if each.code != code])
