"""The codes that people read out and type: for a table, for getting a seat back, and for linking a key."""

import secrets
import unicodedata
from itertools import count

HOST_CODE_LETTERS = 4
REJOIN_CODE_LETTERS = 8
LINK_CODE_LETTERS = 8
_LETTERS = "BCDEFGHJKLMNPQRSTVWXYZ"  # none that looks like a digit, and too few vowels to spell an insult


def new_code(letters: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(letters))


def table_code_letters(max_tables: int) -> int:
    """A guess is tried against every table, and must be no likelier to fit than at a host's one."""
    return HOST_CODE_LETTERS + next(extra for extra in count() if len(_LETTERS) ** extra >= max_tables)


def plain_code(typed: str | None) -> str:
    """Case, spaces and dashes make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed or ""))).upper()
