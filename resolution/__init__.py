"""The rulebook: dice, dice notation, Quick Task Resolution and Pars Fortuna."""

from resolution import good_at, notation, pars_fortuna, quick_task
from resolution.dice import Die, Faces, FacesError, RandomDice, Source
from resolution.results import Attempt, Modifier, Result, Side
from resolution.words import fold, signed

__all__ = [
    "Attempt",
    "Die",
    "Faces",
    "FacesError",
    "Modifier",
    "RandomDice",
    "Result",
    "Side",
    "Source",
    "fold",
    "good_at",
    "notation",
    "pars_fortuna",
    "quick_task",
    "signed",
]
