"""Good At: what a natural 12 teaches, within the two limits that level sets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from resolution.words import fold

GoodAts = Mapping[str, int]


@dataclass(frozen=True)
class Option:
    """One thing that a natural 12 may lead to. `other` is the Good At that pays for it."""

    kind: Literal["gain", "improve", "replace", "shift", "decline"]
    good_ats: dict[str, int]
    task: str
    other: str | None = None


class Excess(NamedTuple):
    tasks: int
    bonus: int


def find(good_ats: GoodAts, task: str) -> str | None:
    """The sheet's own spelling of a task that the character is Good At."""
    key = fold(task)
    return next((held for held in good_ats if fold(held) == key), None)


def excess(good_ats: GoodAts, level: int) -> Excess:
    """How far past each limit a sheet is, as it can be after losing a level."""
    return Excess(tasks=max(0, len(good_ats) - level), bonus=max(0, sum(good_ats.values()) - level))


def options(good_ats: GoodAts, level: int, task: str) -> list[Option]:
    """Everything that a natural 12 on `task` may lead to. With a single option, the player is not asked."""
    held = find(good_ats, task)
    task = held or " ".join(task.split())
    decline = Option("decline", dict(good_ats), task)
    if not fold(task):
        return [decline]

    if held is None:
        if len(good_ats) < level:
            return [Option("gain", {**good_ats, task: 0}, task)]
        return [decline, *(Option("replace", {**_without(good_ats, old), task: 0}, task, old) for old in good_ats)]

    improved = {**good_ats, task: good_ats[task] + 1}
    if sum(good_ats.values()) < level:
        return [Option("improve", improved, task)]
    donors = {other: bonus for other, bonus in _without(good_ats, task).items() if bonus > 0}
    return [decline, *(Option("shift", {**improved, other: bonus - 1}, task, other) for other, bonus in donors.items())]


def _without(good_ats: GoodAts, task: str) -> dict[str, int]:
    return {other: bonus for other, bonus in good_ats.items() if other != task}
