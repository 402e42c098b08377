from random import Random

import pytest
from msgspec.structs import replace

from engine.history.summary import VERSION, summary_of
from net.client.validate_matches import safe_matches
from net.club_protocol import ClubMatch, MatchPage
from net.failures import Failure
from tests.engine.game.explorer import random_match
from tests.engine.history.matches import quick
from tests.tui.storage.records import TO_THE_END, write_record


def page_of(summary):
    return MatchPage(VERSION, (ClubMatch(1, summary, None),), None)


def test_a_match_that_was_really_played_passes_under_any_rules(tmp_path):
    for seed in range(30):
        match = random_match(Random(seed))
        rules = replace(match.rules, target_score=0, target_wins=seed % 3, move_limit=30)
        record = write_record(tmp_path, seed, TO_THE_END, rules, bots=match.seats - 1, rounds=99)
        page = page_of(summary_of(record.read_bytes()).seen_from(1))
        assert safe_matches(page, None) == page.matches


@pytest.mark.parametrize("unsound", [{"winner": 2}, {"places": (0, 0)}, {"facts": ()}, {"started": 1e300}])
def test_a_match_that_cannot_have_been_played_is_refused(unsound):
    with pytest.raises(Failure):
        safe_matches(page_of(replace(summary_of(quick()), **unsound)), None)
