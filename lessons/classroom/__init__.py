"""Teaching a class: plans, what phones are asked, the results, and where they are stored.

Only `store/`, `service/` and `changes.py` import SQLAlchemy, and the pages import those on first use.
"""

ROOM_VARIABLE = "PLAYSAFE_ROOM_URL"  # The address by which phones reach this computer. `--room` sets it.
