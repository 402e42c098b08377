"""Carries out one person's command at a table."""

from typing import assert_never

from msgspec.structs import replace

from engine.game.refusals import Reason
from engine.records import notes
from engine.table import commands
from engine.table.commands import Command
from engine.table.denials import Denial, Denied
from engine.table.match_runner import MatchRunner, OnAnswer
from engine.table.player_text import clean_chat, clean_rules_name
from engine.table.seating import Member, Seating
from engine.table.table import Table
from engine.table.updates import Change, Changed, Ending, Presence, Said, Transfer, TransferStage


def handle(table: Table, member: Member, command: Command, answer: OnAnswer) -> None:
    """`answer` is called exactly once, with None or the refusal. Only a move's can come later."""
    try:
        table.check_open()
        if member not in table.seating.members:
            raise Denied(Denial.NOT_HERE)
        table.note_command(member)
        if isinstance(command, commands.OwnerCommand) and member is not table.seating.owner:
            raise Denied(Denial.NOT_OWNER)
        if table.matched and table.playing and _sways_the_match(table.seating, command):
            raise Denied(Denial.NOT_AT_THIS_TABLE)
        if isinstance(command, commands.MakeMove):
            runner, place = _seat_in_match(table, member)
            runner.submit(place, command, answer)
            table.announce()
            return
        _carry_out(table, member, command)
    except Denied as denied:
        answer(denied.reason)
    else:
        answer(None)


def _carry_out(table: Table, member: Member, command: Command) -> None:
    seating = table.seating
    match command:
        case commands.Say():
            _say(table, member, clean_chat(command.text))
        case commands.Ready() | commands.SkipToResult() | commands.Hurry():
            runner, place = _seat_in_match(table, member)
            runner.votes.add(place, command)
            table.announce()
        case commands.SkipMoments():
            if table.invite:
                raise Denied(Denial.NOT_AT_THIS_TABLE)
            _match_in_play(table).clock.stand_still(0)
        case commands.TookTip():
            _, place = _seat_in_match(table, member)
            _match_in_play(table).recording.note_tip(place)
        case commands.Return():
            _take_seat_back(table, member)
        case commands.Leave():
            _leave(table, member)
        case commands.AskSeat():
            _ask_seat(table, member, command.seat)
        case commands.Claim():
            _claim(table, member)
        case commands.OfferTable():
            _offer_table(table, member, command.name)
        case commands.AnswerOffer():
            if command.agree or table.transfer != Transfer(member.name, TransferStage.OFFERED):
                raise Denied(Denial.NOT_AT_THIS_TABLE if command.agree else Denial.LATE)
            table.show_transfer(Transfer(member.name, TransferStage.DECLINED))
        case commands.Start():
            table.start()
        case commands.AddBot():
            _require_lobby(table)
            seating.add_bot(command.level)
            table.reseated()
        case commands.SetLevel():
            _require_lobby(table)
            seat = seating.seat(command.name)
            if seat is None or seat.member:
                raise Denied(Denial.NO_BOT_SEAT)
            seat.level = command.level
            table.announce()
        case commands.Remove():
            _remove(table, member, command.name)
        case commands.SwapSeats():
            _require_lobby(table)
            seating.swap(command.name, command.other)
            table.reseated()
        case commands.ShuffleSeats():
            _require_lobby(table)
            seating.shuffle(table.world.rng)
            table.reseated()
        case commands.Admit():
            _admit(table, command)
        case commands.Configure():
            _configure(table, command)
        case commands.Cover():
            _cover(table, command.name)
        case commands.EndMatch():
            _match_in_play(table)
            table.end_match()
        case commands.ChangeCode():
            if table.change_code is None:
                raise Denied(Denial.NOT_AT_THIS_TABLE)
            table.change_code()
        case commands.SwitchSsh() if table.switch_ssh and member is table.seating.host:
            table.switch_ssh(command.on)
        case commands.SwitchSsh() | commands.AddPerson() | commands.HandOver() | commands.MakeMove():
            raise Denied(Denial.NOT_AT_THIS_TABLE)
        case _:
            assert_never(command)


def _sways_the_match(seating: Seating, command: Command) -> bool:
    match command:
        case commands.Remove():
            return seating.seat(command.name) is not None
        case commands.Admit(agree=True) if asker := seating.member(command.name):
            seat = seating.available_seat(asker.wanted_seat)
            return seat is not None and seat.member is not None
        case commands.Configure():
            return replace(command, no_newcomers=None) != commands.Configure()
    return isinstance(command, commands.Cover | commands.EndMatch)


def _seat_in_match(table: Table, member: Member) -> tuple[MatchRunner, int]:
    """For a command about the match. Sending one takes the seat back from a bot."""
    place = table.seating.place_of(member)
    if place is None:
        raise Denied(Denial.NOT_SEATED)
    if table.runner is None:
        raise Denied(Reason.NO_ROUND)
    _take_seat_back(table, member)
    return table.runner, place


def _match_in_play(table: Table) -> MatchRunner:
    if table.runner is None or not table.playing:
        raise Denied(Reason.NO_ROUND)
    return table.runner


def _require_lobby(table: Table) -> None:
    if table.playing:
        raise Denied(Denial.MATCH_IN_PLAY)


def _say(table: Table, member: Member, text: str) -> None:
    member.note_chat(table.world.clock.now())
    if table.recording:
        table.recording.remark(notes.Chat(member.name, text))
    table.announce([Said(member.name, text)])


def _take_seat_back(table: Table, member: Member) -> None:
    if member.presence is Presence.TIMED_OUT:
        member.presence, member.covered_by_owner = Presence.HERE, False
        table.announce([Changed(member.name, Change.BACK)])


def _cover(table: Table, name: str) -> None:
    _match_in_play(table)
    member = table.seating.member(name)
    if member is None or member not in table.seating.players:
        raise Denied(Denial.NOT_HERE)
    if table.invite is None:
        raise Denied(Denial.NOT_AT_THIS_TABLE)
    if not member.covered:
        member.let_a_bot_play()
        member.covered_by_owner = bool(member.listeners)  # whoever is away plays again on coming back
        table.announce([Changed(member.name, Change.COVERED)])


def _leave(table: Table, member: Member) -> None:
    """In a match the seat is kept, for the player to come back to."""
    table.dismiss(member, Ending.LEFT)
    if table.playing and member in table.seating.players:
        table.announce([Changed(member.name, Change.LEFT), Changed(member.name, Change.COVERED)])
    else:
        table.remove(member.name, Change.LEFT)


def _remove(table: Table, owner: Member, name: str) -> None:
    member = table.seating.member(name)
    if member is owner or (member and member is table.seating.host):
        raise Denied(Denial.NOT_AT_THIS_TABLE)
    if member:
        table.on_remove(member)
        table.dismiss(member, Ending.REMOVED)
    elif table.seating.seat(name):
        _require_lobby(table)
    else:
        raise Denied(Denial.NOT_HERE)
    table.remove(name, Change.REMOVED)


def _ask_seat(table: Table, member: Member, wanted: str | None) -> None:
    seating = table.seating
    if member not in seating.spectators:
        raise Denied(Denial.NOT_AT_THIS_TABLE)
    if not table.playing and not seating.full:
        seating.spectators.remove(member)
        member.asking = False
        seating.sit(member)
        table.reseated([Changed(member.name, Change.JOINED)])
    elif not member.asking or member.wanted_seat != wanted:
        if seating.available_seat(wanted) is None:
            raise Denied(Denial.NO_BOT_SEAT)
        member.note_chat(table.world.clock.now())  # asking again and again is as tiresome as chat
        member.asking, member.wanted_seat = True, wanted
        table.announce([Changed(member.name, Change.ASKED)])


def _admit(table: Table, command: commands.Admit) -> None:
    member = table.seating.member(command.name)
    if member is None or not member.asking:
        raise Denied(Denial.NOT_HERE)
    if not command.agree:
        member.asking = False
        table.announce([Changed(member.name, Change.DECLINED)])
        return
    seat = table.seating.available_seat(member.wanted_seat)
    if seat is None:
        raise Denied(Denial.NO_BOT_SEAT)
    if seat.member:
        seat.wins = 0
    table.seating.spectators.remove(member)
    seat.member, seat.name, member.asking = member, member.name, False
    if table.recording:
        table.recording.remark(notes.TookOver(table.seating.seats.index(seat), member.name))
    table.announce([Changed(member.name, Change.TOOK_OVER)])


def _claim(table: Table, member: Member) -> None:
    seating = table.seating
    if member not in seating.players:
        raise Denied(Denial.NOT_SEATED)
    if member is not seating.owner:
        if not table.owner_idle and member is not seating.host:
            raise Denied(Denial.OWNER_ACTIVE)
        seating.owner = member
        table.announce([Changed(member.name, Change.OWNER)])


def _offer_table(table: Table, host: Member, name: str | None) -> None:
    if host is not table.seating.host or not table.transferable:
        raise Denied(Denial.NOT_AT_THIS_TABLE)
    player = None if name is None else table.seating.member(name)
    if name is not None and not (player and player.can_host and player in table.seating.players):
        raise Denied(Denial.NOT_HERE)
    table.show_transfer(Transfer(player.name, TransferStage.OFFERED) if player else None)


def _configure(table: Table, command: commands.Configure) -> None:
    if command.open_hands is not None and table.invite:
        raise Denied(Denial.NOT_AT_THIS_TABLE)
    if command.rules is not None:
        _require_lobby(table)
    if command.paused is not None:
        _match_in_play(table).pause(command.paused)
    if command.rules is not None:
        table.rules, table.rules_name = command.rules, clean_rules_name(command.rules_name)
    if command.timer is not None:
        table.timer = command.timer
    if command.pace is not None:
        table.set_pace(command.pace)
    if command.open_hands is not None:
        table.open_hands = command.open_hands
    if command.tips is not None:
        table.tips = command.tips
    if command.no_newcomers is not None:
        table.no_newcomers = command.no_newcomers
    table.announce()
