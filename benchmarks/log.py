"""The log under each filter, with common, rare and absent values, and its searches and charts."""

from collections.abc import AsyncIterator, Sequence

from benchmarks.client import Browser
from benchmarks.tables import Table
from benchmarks.timing import GROWTH, Bench, Step

SLOW = 100
ENTRY, NO_ENTRY = "<article", "Nothing matches"


async def run(bench: Bench, tables: Sequence[Table]) -> None:
    await bench.play("The log", filters, tables, repeats=bench.repeats * 2 // 3)
    await bench.play("Search and statistics", searches, tables, repeats=bench.repeats // 5)
    await bench.play("Search and statistics", charts, tables, repeats=bench.repeats // 5)


async def filters(table: Table) -> AsyncIterator[Step]:
    for role, browser in _roles(table):
        for name, query, words in _filters(table, for_referee=browser is table.referee):
            yield Step(f"{name}, {role}", await browser.get(f"{table.path}log/?{query}", words), growth=GROWTH)


def _filters(table: Table, *, for_referee: bool) -> list[tuple[str, str, str]]:
    only_for_referee = [("A rare character", f"character={table.characters[-1]}", "Scrying")]
    return [
        ("Newest page", "", ENTRY),
        ("Oldest page", "oldest=on", "Sits down"),
        ("A middle page", f"before={table.middle_roll}", ENTRY),
        ("A character", f"character={table.characters[0]}", ENTRY),
        *(only_for_referee if for_referee else []),
        ("A player", f"player={table.seats[1]}", ENTRY),
        ("A seat that seldom rolls", f"player={table.seats[0]}", ENTRY),
        ("A common task", "task=climbing", ENTRY),
        ("A task tried once, in secret", "task=scrying", ENTRY if for_referee else NO_ENTRY),
        ("A task never tried", "task=juggling", NO_ENTRY),
        ("An outcome", "outcome=failure", ENTRY),
        ("Natural 12s", "twelve=on", ENTRY),
        ("A common kind", "kind=roll", ENTRY),
        ("A kind with a few entries a session", "kind=note", ENTRY),
        ("A kind with one entry", "kind=void", ENTRY),
        ("A kind with none", "kind=reveal", NO_ENTRY),
        ("The first session", f"session={table.sessions[0]}", ENTRY),
        ("The last session", f"session={table.sessions[-1]}", ENTRY),
        ("From a date", f"since={table.middle_day}", ENTRY),
        ("From a date to come", "since=2999-01-01", NO_ENTRY),
        ("Up to a date", f"until={table.middle_day}", ENTRY),
        ("Up to a date before play", "until=1971-01-01", NO_ENTRY),
        ("The rolls that earned a Good At", f"earned={table.good_at}", ENTRY),
        ("A Good At that nothing earned", f"earned={'a' * 16}", NO_ENTRY),
    ]


async def searches(table: Table) -> AsyncIterator[Step]:
    for role, browser in _roles(table):
        for name, text, words in (
            ("a common word", "CLIMB", "Climbing"),
            ("a rare word", "winch", "never broken"),
            ("an absent word", "%C3%A9p%C3%A9e", NO_ENTRY),
        ):
            yield Step(f"Search for {name}, {role}", await browser.get(f"{table.path}log/?q={text}", words), SLOW)


async def charts(table: Table) -> AsyncIterator[Step]:
    scopes = {
        "the campaign": "",
        "a character": f"character={table.characters[0]}",
        "a session": f"session={table.sessions[0]}",
    }
    for role, browser in _roles(table):
        for chart in ("luck", "tasks", "faces"):
            for scope, query in scopes.items():
                reply = await browser.fetch(f"{table.path}statistics/{chart}/?{query}", "<svg")
                yield Step(f"Chart of {chart} for {scope}, {role}", reply, SLOW)


def _roles(table: Table) -> list[tuple[str, Browser]]:
    return [("as player", table.player), ("as referee", table.referee)]
