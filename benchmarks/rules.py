"""The `resolution` API, called in this process with inputs drawn from the seed."""

import random
from collections.abc import Callable
from time import perf_counter

from benchmarks.report import Figure
from benchmarks.timing import Bench
from resolution import Modifier, good_at, notation, pars_fortuna, quick_task

CALLS = 2000


async def run(bench: Bench, chance: random.Random) -> None:
    def opposed() -> quick_task.Attempt:
        return quick_task.Attempt(
            task=chance.choice(["Sneaking", "Climbing"]),
            attribute="DEX",
            score=chance.randint(-3, 3),
            archetype="Mien",
            level=chance.randint(2, 9),
            good_ats={"Sneaking": 2},
            bonuses=(Modifier("Soft boots", 1),),
            difficulty=chance.randint(-2, 6),
        )

    def trained() -> pars_fortuna.Attempt:
        save, ability = chance.randint(6, 18), chance.randint(3, 18)
        return pars_fortuna.Attempt(task="Move silently", training="skill", save=save, ability=ability)

    def dice() -> str:
        return f"{chance.randint(2, 9)}d{chance.randint(4, 20)}dl1 + {chance.randint(1, 999)}"

    calls: dict[str, Callable[[], object]] = {
        "Quick Task: make an attempt and find its odds": lambda: opposed().odds(),
        "Quick Task: make an attempt and roll it": lambda: opposed().roll(),
        "Pars Fortuna: make an attempt and find its odds": lambda: trained().odds(),
        "Pars Fortuna: make an attempt and roll it": lambda: trained().roll(),
        "Good At: options at a limit": lambda: good_at.options({"Sneaking": 2, "Hiding": 0}, 2, "Climbing"),
        "Notation: parse": lambda: notation.parse(dice()),
        "Notation: parse and roll": lambda: notation.parse(dice()).roll(),
    }
    for name, call in calls.items():
        call()
        baseline, began = await bench.time_baseline(), perf_counter()
        for _ in range(CALLS):
            call()
        seconds = (perf_counter() - began) / CALLS
        bench.report.add("The rules API", name, "Baselines", bench.ratio(seconds, baseline, None))
        bench.report.add("The rules API", name, "Time", Figure(seconds * 1e6, None, " µs"))
