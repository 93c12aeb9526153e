"""Dice, and where their faces come from."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Source(Protocol):
    def throw(self, sides: int) -> int:
        """The face that one die shows."""


class RandomDice:
    """Fair dice: the operating system's randomness, unless a seeded generator is given."""

    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def throw(self, sides: int) -> int:
        return self._generator.randrange(sides) + 1


FAIR = RandomDice()


class FacesError(ValueError):
    """The given faces do not fit the dice that the roll needs."""


class Faces:
    """Dice that were already thrown, in rolling order."""

    def __init__(self, *faces: int) -> None:
        self._faces = faces
        self._used = 0

    def throw(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise FacesError(f"This roll needs more dice than the {self._used} given.")
        face = self._faces[self._used]
        if not 1 <= face <= sides:
            raise FacesError(f"A d{sides} has no face {face}.")
        self._used += 1
        return face

    def finish(self) -> None:
        """Refuse leftover faces, which mean that the wrong dice were thrown."""
        if self._used < len(self._faces):
            dice = "1 die" if self._used == 1 else f"{self._used} dice"
            raise FacesError(f"This roll takes {dice}, not {len(self._faces)}.")


class Die(NamedTuple):
    sides: int
    face: int
    kept: bool = True


def keep(sides: int, faces: Sequence[int], count: int, *, highest: bool = True) -> tuple[Die, ...]:
    """The dice in rolling order, with all but the `count` highest (or lowest) marked as dropped."""
    kept = set(sorted(range(len(faces)), key=faces.__getitem__, reverse=highest)[:count])
    return tuple(Die(sides, face, place in kept) for place, face in enumerate(faces))
