"""Holds what a table's players sent and heard against the server's record."""

from collections import Counter, defaultdict, deque

from msgspec.structs import replace

from engine.game.deal import Deal
from engine.game.events import Event, Secret
from engine.game.phases import AwaitingTrade
from engine.history.rating import Rating
from engine.records.format import Moved, Note
from engine.records.replay import Replay
from net.club.rating_rules import excess_gain, rate_at_club


def audit(record, players):
    """Returns the record's counts. Raises `AssertionError`."""
    replay, counts = Replay(record), Counter()
    match, made, happened = replay.match, {}, set()
    positions = defaultdict(dict)  # for each seat, every view that it has had, with the hands at that time
    for line, events in replay:
        counts["rounds"] += isinstance(line, Deal)
        counts["moves recorded"] += isinstance(line, Moved)
        happened.update(events)
        if isinstance(line, Moved) and line.id:
            assert line.id not in made, f"{line.id} was made twice"
            made[line.id] = line.seat, line.move
        if not isinstance(line, Note):
            for seat in (None, *range(match.seats)):
                positions[seat][match.view(seat)] = [sorted(hand) for hand in match.round.hands]
    assert match.over
    for player in players:
        seat = replay.header.players.index(player.name) if player.name in replay.header.players else None
        assert player.acknowledged <= made.keys(), f"lost: {player.acknowledged - made.keys()}"
        for id in player.sent.keys() & made.keys():
            assert made.pop(id) == (seat, player.sent[id])
        for update in player.heard:
            _check_update(update, seat, positions[seat], happened)
        last = player.heard[-1]  # a table that moves after its match has ended leaves that match behind
        assert last.view == match.view(seat) or (last.table.host and last.view is None)
        wins = [each.wins for each in last.table.seats]
        assert wins == [place in match.result.winners for place in range(match.seats)]
        copies = [path.read_bytes() for path in player.records.glob("*.jsonl")]
        assert len(copies) <= (seat is not None) and all(copy.startswith(record) for copy in copies)
        counts["updates checked"] += len(player.heard)
        counts["copies of a record missed"] += seat is not None and not copies
    assert not made, f"nobody sent {made}"
    return counts


def audit_ratings(matches, accounts):
    """Each of `matches`, in order, was rated once for each member. Returns how many ratings that makes.

    A match is its summary and who attended it. A member's account is their history and their standing.
    """
    ratings = dict.fromkeys(accounts, Rating())
    taken = {name: defaultdict(float) for name in accounts}  # from each rival
    unexplained = {name: deque(history) for name, (history, _) in accounts.items()}
    for match, attended in matches:
        counted = {}
        for seat, player in enumerate(match.players.seats):
            history = unexplained.get(player.name)
            if history and history[0].summary == match.seen_from(seat):
                counted[seat] = player.name
            else:
                assert history is None or player.name not in attended, f"not rated for {player.name}: {match}"
        after = rate_at_club(match, {seat: ratings[name] for seat, name in counted.items()})
        settled = {seat: name for seat, name in counted.items() if not ratings[name].provisional}
        for seat, name in counted.items():
            excess = excess_gain(match, seat, after[seat].skill - ratings[name].skill, settled, taken[name])
            ratings[name] = replace(after[seat], skill=after[seat].skill - excess)
            assert unexplained[name].popleft().rating == ratings[name], f"wrongly rated for {name}: {match}"
    for name, (history, standing) in accounts.items():
        assert not unexplained[name], f"rated twice, or never played: {unexplained[name]}"
        wins = sum(match.summary.won for match in history)
        assert not history or (standing.rating, standing.won) == (ratings[name], wins)
    return sum(rating.matches for rating in ratings.values())


def _check_update(update, seat, positions, happened):
    assert update.seat == seat
    for event in update.events:
        assert event in happened or not isinstance(event, Event), f"never happened: {event}"
        assert not isinstance(event, Secret) or event.to == seat, f"another's secret: {event}"
    if view := update.view:
        assert view in positions, f"never so: {view}"
        assert sorted(view.hand) == ([] if seat is None else positions[view][seat])
        assert {*view.leads, view.drawn, view.picked} <= {*view.hand, None}
        assert seat is None or not view.backs or not view.backs[seat]
        assert not view.partner_hand or (view.rules.teams == "open" and seat is not None)
        assert not view.their_hand or (isinstance(view.phase, AwaitingTrade) and view.phase.user == seat)
