"""One line for each mistake in an option or a file: its cause, and its mend."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from engine.game.cards.changes import ADDABLE, MAX_NAME, MAX_OWN_CARDS, BadCard, CardFault
from engine.game.options import BadValue, Choices, Contradiction, OptionError, UnknownOption, plain
from engine.records.format import FORMAT, FORMATS, BadRecord, Malformed, NoDeal, NotARecord, NotUtf8
from engine.records.journal import MAX_RECORD_BYTES, RecordTooLarge
from engine.records.locks import Held
from engine.table.player_text import printable
from tui.text.lines import listed
from tui.text.refusals import refusal_text

_QUOTED_LENGTH = 60


def quoted(value: object) -> str:
    try:
        text = printable(str(value)[: _QUOTED_LENGTH * 2])
    except (ValueError, RecursionError):  # a number too long, or a table too deep, for Python to write
        text = "..."
    return f"'{text[:_QUOTED_LENGTH]}...'" if len(text) > _QUOTED_LENGTH else f"'{text}'"


def choices_text(choices: Choices) -> str:
    if isinstance(choices, range):
        return f"a whole number from {choices.start} to {choices[-1]}"
    if len(choices) > 2 and isinstance(choices[0], int):  # one number, a gap, and a run
        return f"{choices[0]}, or {choices_text(range(choices[1], choices[-1] + 1))}"
    return listed([str(choice).lower() for choice in choices], "or")


def option_error(error: OptionError) -> str:
    match error:
        case UnknownOption():
            guess = _guess(plain(error.name[:_QUOTED_LENGTH]), error.known)
            return f"there is no option {quoted(error.name)}{guess}; the options are {listed(error.known)}"
        case BadValue():
            return f"{error.name} cannot be {quoted(error.value)}; use {choices_text(error.choices)}"
        case Contradiction():
            return f"{error.name} is given twice, with different values; keep one"
        case BadCard():
            return _card_error(error)
    return str(error)


def _card_error(error: BadCard) -> str:
    key, fault = quoted(error.key), error.fault
    if isinstance(fault, OptionError):
        return f"in the card {key}, {option_error(fault)}"
    guess = _guess(error.key[:_QUOTED_LENGTH], ADDABLE)
    return {
        CardFault.NOT_A_TABLE: "cards must be a table, as in [cards] or cards.wild=2",
        CardFault.BAD_KEY: (
            f"{key} cannot be a card's key; use up to 20 of a-z, 0-9 and -, "
            "starting with a letter and not with a color such as red-"
        ),
        CardFault.UNKNOWN: f"there is no card {key}{guess}; to make one, give it a table of properties",
        CardFault.REDEFINED: f"the game has a card {key}; give it a number of copies, or use another key",
        CardFault.FLIP: "the flip card comes only with the Flip deck, which takes no changes",
        CardFault.BAD_NAME: f"the name of the card {key} must be up to {MAX_NAME} printable characters",
        CardFault.TOO_MANY: f"you can define at most {MAX_OWN_CARDS} cards; {key} is one too many",
    }[fault]


def _guess(typed: str, known: Iterable[str]) -> str:
    near = get_close_matches(typed, known, 1)
    return f" (did you mean {near[0]}?)" if near else ""


def record_fault(error: Exception) -> str:
    """What is wrong with a record, for any of `RECORD_ERRORS`."""
    match error:
        case OSError():
            return f"{error.strerror}."
        case Held():
            return "Another copy of uno is playing this match."
        case RecordTooLarge():
            return f"A record can be at most {MAX_RECORD_BYTES // 2**20} MiB."
    assert isinstance(error, BadRecord)
    match error.fault:
        case NotARecord(None):
            return f"This is not a game record, which begins with a {FORMAT} header."
        case NotARecord(found):
            return f"This version reads {listed(FORMATS)}, not {quoted(found)}."
        case Malformed(detail):
            return f"This line cannot be read: {printable(detail)[:200]}."
        case NotUtf8():
            return "This is not UTF-8 text. Save the record as UTF-8."
        case NoDeal():
            return "The record ends before the first deal, so there is nothing to replay."
        case OptionError() as fault:
            return f"In the rules, {option_error(fault)}."
        case reason:
            return refusal_text(reason)


def record_error(path: Path, error: Exception) -> str:
    line = f", line {error.line}" if isinstance(error, BadRecord) else ""
    return f"{printable(str(path))}{line}: {record_fault(error)}"
