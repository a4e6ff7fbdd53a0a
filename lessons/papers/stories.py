"""The stories that exam-style questions are set in. Their order is part of what a seed gives."""

from dataclasses import dataclass, replace

from lessons.document.blocks import Block, Text, say
from lessons.document.maths import Symbol
from lessons.steps.table_scene import TableScene
from solver.table import PayoffTable


@dataclass(frozen=True)
class Story:
    players: tuple[str, str]
    rows: str  # Four names, with spaces between. They are short, so that the table fits a phone.
    columns: str
    opening: str
    gain: str  # What an entry of a zero-sum game counts.
    score: str  # What each player collects, when a cell has a number for each.
    later: str  # Introduces a change to the game.

    def named(self, table: PayoffTable) -> PayoffTable:
        height, width = table.shape
        rows, columns = tuple(self.rows.split()[:height]), tuple(self.columns.split()[:width])
        return replace(table, rows=rows, columns=columns, players=self.players)

    def stem(self, table: PayoffTable) -> tuple[Block, ...]:
        view = TableScene(table)
        say_ = view.scene.say
        if table.column_payoffs:
            reading = say_(
                "{who} chooses a row and {other} a column. Each cell shows the {score} for {who}, and then "
                "for {other}.",
                score=self.score,
            )
        else:
            reading = say_(
                "{who} chooses a row and {other} a column. The game is zero-sum, and the table shows "
                + self.gain
                + "."
            )
        unknown = (say("The constant {k} can be any real number.", k=Symbol(k)) for k in table.letters)
        return say_(self.opening) + reading + sum(unknown, Text()), view.table()


STORIES = (
    Story(
        ("Amara", "Ben"),
        "Soup Wraps Pizza Curry",
        "Tacos Noodles Salad Pies",
        "{who} and {other} run the only two food vans at a market. Each morning, each picks a dish of the "
        "day without knowing the other’s.",
        "how many customers {who} takes from {other}",
        "orders in the first ten minutes",
        "After the market moves to a new square,",
    ),
    Story(
        ("Imogen", "Tariq"),
        "Press Counter Wings Direct",
        "Zonal Mark Deep High",
        "{who} and {other} coach two hockey teams. Before a match, {who} settles on a plan of attack and "
        "{other} on a plan of defence.",
        "how many more shots {who}’s team has than {other}’s",
        "shots at goal",
        "The next season,",
    ),
    Story(
        ("Wave FM", "Peak FM"),
        "Quiz Rock News Comedy",
        "Jazz Sport Chat Drama",
        "Two radio stations, {who} and {other}, announce their breakfast shows on the same day.",
        "how many thousand listeners {who} takes from {other}",
        "listeners, in thousands,",
        "A year later,",
    ),
    Story(
        ("Noor", "Felix"),
        "Buses Parks Homes Schools",
        "Jobs Crime Roads Tax",
        "{who} and {other} are the two candidates for mayor. Each has one leaflet left to print, and must "
        "choose its subject.",
        "how many hundred votes {who} takes from {other}",
        "new supporters, in hundreds,",
        "After a public debate,",
    ),
    Story(
        ("Hana", "Owen"),
        "Dragon Knight Wizard Thief",
        "Castle Forest Swamp Cave",
        "In each round of a card game, {who} lays a character face down and {other} lays a place. Then both "
        "cards are turned over.",
        "how many tokens {other} pays {who}",
        "tokens won",
        "In a new edition of the game,",
    ),
    Story(
        ("Sofia", "Kwame"),
        "Coast Island Channel Bay",
        "North South Middle Reef",
        "{who} and {other} race their yachts every weekend. Each chooses a route before the start, and "
        "cannot change it.",
        "how many minutes {who} gains on {other}",
        "series points",
        "When the winter winds arrive,",
    ),
    Story(
        ("Pagewell", "Inkspot"),
        "Signing Sale Club Coffee",
        "Voucher Poster Raffle Stall",
        "{who} and {other} are the two bookshops in a town. Each week, each plans one promotion in secret.",
        "the sales, in hundreds of pounds, that {who} takes from {other}",
        "profit, in hundreds of pounds,",
        "When a new college opens nearby,",
    ),
    Story(
        ("Leila", "Marcus"),
        "Music Science Film Maps",
        "History Art Nature Books",
        "{who} and {other} captain two quiz teams. For the last round, each hands in a subject without "
        "seeing the other’s.",
        "how many points {who}’s team gains on {other}’s",
        "points scored",
        "For the final,",
    ),
    Story(
        ("Yusuf", "Greta"),
        "Wedge Spinner Flipper Hammer",
        "Tank Claw Drum Saw",
        "{who} and {other} build fighting robots. Each brings one robot to a bout, and sees the other’s only "
        "in the arena.",
        "how many more points the judges give {who} than {other}",
        "points from the judges",
        "After the arena is rebuilt,",
    ),
    Story(
        ("Bluebird", "Swift"),
        "Dawn Noon Dusk Night",
        "Early Midday Teatime Late",
        "Two ferry companies, {who} and {other}, each add one crossing to their timetable. Neither knows "
        "which time the other will choose.",
        "how many hundred passengers {who} takes from {other}",
        "extra passengers, in hundreds,",
        "The following summer,",
    ),
    Story(
        ("Priya", "Dylan"),
        "Smash Drop Clear Drive",
        "Net Back Left Right",
        "{who} and {other} play badminton. For each game, {who} picks a favourite shot and {other} picks a "
        "part of the court to guard.",
        "how many more rallies {who} wins than {other}",
        "long rallies won",
        "After a month of coaching,",
    ),
    Story(
        ("Elin", "Jamal"),
        "Bridge Tunnel Ridge Ford",
        "Gate Tower Yard Wall",
        "In a computer game, {who} chooses a way into a fort while {other} chooses where to post the guards.",
        "how many gems {who} takes from {other}",
        "gems collected",
        "After an update to the game,",
    ),
)
