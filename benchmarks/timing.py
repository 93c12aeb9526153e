"""Timing things by turns with the baseline, so that a machine's moods fall on both alike."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks.baseline import GREETING
from benchmarks.client import Browser, Reply
from benchmarks.report import Figure, Report
from benchmarks.tables import Table

ROUNDS = 3
HEADLINES = "What a user waits for"
# In baselines, on SQLite: for any page or action that has no target of its own, and for a crowded server.
USUAL, CROWDED = 5, 50
GROWTH = 1.5


class Step(NamedTuple):
    name: str
    reply: Reply
    target: float | None = USUAL
    # The most that it may cost on the large campaign, as a multiple of its cost on the small one.
    growth: float | None = None


# Some steps at a table, which leave it much as they found it.
Scene = Callable[[Table], AsyncIterator[Step]]


@dataclass
class Bench:
    baseline: Browser
    report: Report
    repeats: int
    database: str = "SQLite"
    units: list[float] = field(default_factory=list)

    async def time_baseline(self, times: int = 30) -> list[float]:
        seconds = [(await self.baseline.get("/", GREETING)).seconds for _ in range(times)]
        self.units += seconds
        return seconds

    def ratio(self, seconds: float, baseline: Sequence[float], target: float | None) -> Figure:
        """PostgreSQL gets twice the allowance."""
        return Figure(seconds / median(baseline), target and target * (1 if self.database == "SQLite" else 2))

    def column(self, table: Table) -> str:
        return f"{self.database} {table.rolls:,}"

    async def play(self, section: str, scene: Scene, tables: Sequence[Table], repeats: int | None = None) -> None:
        """Report the median of each step at each table, after one run that is not counted."""
        baseline: list[float] = []
        steps: dict[str, Step] = {}
        seconds: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
        for runs in [1, *[max(1, (repeats or self.repeats) // ROUNDS)] * ROUNDS]:
            for place, table in enumerate(tables):
                await table.sheet.open()
                await table.dashboard.open()
                baseline += await self.time_baseline(10)
                for _ in range(runs):
                    async for step in scene(table):
                        steps[step.name] = step
                        seconds[step.name, place].append(step.reply.seconds)

        for name, _, target, growth in steps.values():
            medians = [median(seconds[name, place][1:]) for place in range(len(tables))]
            for table, typical in zip(tables, medians, strict=True):
                self.report.add(section, name, self.column(table), self.ratio(typical, baseline, target))
            if growth:
                self.report.add(section, name, f"{self.database} growth", Figure(medians[-1] / medians[0], growth, "×"))


def percentile_95(seconds: Sequence[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1] if len(seconds) > 1 else seconds[0]
