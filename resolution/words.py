"""How typed words are compared, and how numbers are written."""

import unicodedata
from functools import lru_cache

# Every dash that a keyboard or autocorrect offers for a minus.
DASHES = "-‐‑‒–—―−﹣－"

# Phones curl apostrophes, and Turkish keyboards have four forms of the letter I.
_SAME = str.maketrans({"’": "'", "‘": "'", "ı": "i", "\u200b": None, "\ufeff": None})


def fold_text(text: str) -> str:
    """Text with letter case and spacing evened out, in any script."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    if not folded.isascii():
        folded = folded.replace("i\u0307", "i").translate(_SAME)
    return " ".join(folded.split())


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The key that a task or name is matched by: "Lock picking" and "lockpicking" are one task."""
    return fold_text(name).replace(" ", "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def written(number: int) -> str:
    """With a real minus sign, and no plus."""
    return signed(number).removeprefix("+")
