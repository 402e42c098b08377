"""The codes that people read out and type: a table's, and an SSH guest's for getting a seat back."""

import secrets
import unicodedata

TABLE_CODE_LETTERS = 4
REJOIN_CODE_LETTERS = 8
_LETTERS = "BCDEFGHJKLMNPQRSTVWXYZ"  # none that looks like a digit, and too few vowels to spell an insult


def new_code(letters: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(letters))


def plain_code(typed: str | None) -> str:
    """Case, spaces and dashes make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed or ""))).upper()
