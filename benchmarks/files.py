"""Exports, imports and deletion: how long each takes, what memory it needs, and what it does to rolls meanwhile."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

from benchmarks.client import HTMX, Reply, WrongAnswer
from benchmarks.memory import watching_memory
from benchmarks.people import signed_up
from benchmarks.report import Figure
from benchmarks.tables import CAMPAIGN, PANEL, THIEF, Table
from benchmarks.timing import CROWDED, USUAL, Bench, percentile_95

SECTION = "Whole campaigns"
# Memory counts as flat if it grows by less than this, whatever the size of the file.
FLAT_MEGABYTES = 10
BETWEEN_ROLLS = 0.1


async def run(bench: Bench, tables: Sequence[Table]) -> None:
    for table in tables:
        await _export(bench, table, "Export the log as CSV", "log.csv")
        await _export(bench, table, "Export the log as JSON Lines", "log.jsonl")
        file, host = await _export(bench, table, "Export the campaign", "export/"), await signed_up(table)
        copy = await _beside_rolls(bench, table, "Import the campaign", host.upload("/import/", "/players/", file))
        deletion = await host.post(copy.destination.replace("/players/", "/delete/"), HTMX, {"name": CAMPAIGN})
        figure = bench.ratio(deletion.expect("/").seconds, await bench.time_baseline(), USUAL)
        bench.report.add(SECTION, "Delete the campaign", bench.column(table), figure)


async def _export(bench: Bench, table: Table, name: str, address: str) -> bytes:
    reply = await _beside_rolls(bench, table, name, table.referee.send("GET", table.path + address, {}))
    if reply.expect(THIEF).text.count("\n") < table.rolls:
        raise WrongAnswer(f"{reply.request}: rolls are missing")
    return reply.text.encode()


async def _beside_rolls(bench: Bench, table: Table, name: str, job: Coroutine[Any, Any, Reply]) -> Reply:
    baseline, rolls = await bench.time_baseline(), []
    await table.sheet.open()
    async with watching_memory(table.server) as memory:
        running = asyncio.create_task(job)
        while not running.done():
            rolls.append(await table.sheet.roll("roll/", "Wading", task="Wading", **PANEL | {"faces": "3 4"}))
            await asyncio.wait([running], timeout=BETWEEN_ROLLS)
    baseline += await bench.time_baseline()

    slow_roll = percentile_95([roll.seconds for roll in rolls])
    for title, figure in (
        (name, bench.ratio(running.result().seconds, baseline, None)),
        (f"{name}: memory gained", Figure(max(memory) - memory[0], FLAT_MEGABYTES, " MB")),
        (f"{name}: 95th percentile of rolls meanwhile", bench.ratio(slow_roll, baseline, CROWDED)),
    ):
        bench.report.add(SECTION, title, bench.column(table), figure)
    return running.result()
