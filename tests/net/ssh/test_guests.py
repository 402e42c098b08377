"""The real game behind the gateway, played with the real OpenSSH client."""

import os
import re
import sys
from random import Random

import psutil

from net.server import code_throttle
from net.ssh.config import DisconnectReason
from tests.net.ssh.openssh import gone, needs_openssh, new_key
from tui.gateway import GUEST_PROGRAM
from tui.text.network import DISCONNECT_TEXTS

pytestmark = needs_openssh

# Logs whatever reaches outside the process, but for reading style sheets. Anything else that a guest loads
# takes memory in every guest's process, and belongs in the fork server.
WATCHED = """
import os, sys
from tui import guest
log = open({log!r}, "a", buffering=1)
def watch(event, arguments):
    if event == "open":
        if not (isinstance(arguments[0], int) or str(arguments[0]).endswith(".tcss")):
            print(event, arguments[0], file=log)
    elif event in ("socket.connect", "socket.bind", "socket.sendto"):
        print(event, arguments[1], file=log)
    elif event.startswith(("subprocess", "shutil", "glob", "pathlib", "webbrowser", "tempfile", "os.")):
        if event not in ("os.putenv", "os.unsetenv"):
            print(event, arguments, file=log)
os.register_at_fork(after_in_child=lambda: sys.addaudithook(watch))
guest.main()
"""
FAULTY = """
import os, time
from tui import guest
from tui.join.club.screen import ClubPage
ClubPage.on_key = lambda page: 1 / 0
guest.main()
"""
STUCK = FAULTY.replace("1 / 0", "(os.write(1, b'stuck %d ' % os.getpid()), time.sleep(600))")


async def choose(gate, guest, row):
    await gate.see(guest, row)
    guest.click(row)


async def test_a_guest_plays_bots_with_mouse_and_resize_and_comes_back_by_their_key(gate):
    await gate.open()
    key = new_key(gate.folder / "key")
    ada = gate.ssh("ada", keys=[key])
    await choose(gate, ada, "Play bots now")
    await gate.see(ada, "one round")
    ada.resize(39, 16)
    await gate.see(ada, "UNO needs 40x16")
    ada.resize(100, 30)
    await gate.until(lambda: re.search(r"q menu · rejoin \w{8} $", ada.text.splitlines()[0]))
    ada.process.kill()
    back, other = gate.ssh("Ada", keys=[key]), gate.ssh("ada", keys=[new_key(gate.folder / "other")])
    await gate.see(back, "one round")
    await gate.see(other, "Welcome, ada 2")
    assert len(gate.lan.registry.tables) == 1
    await gate.see(other, "now ada 2")
    other.type("\r")
    await gate.until(lambda: "now ada 2" not in other.text)
    await choose(gate, other, "Quit")
    assert await gate.exit_status(other) == 0 and other.restored


async def test_a_guest_with_an_unusable_name_is_asked_for_one_and_can_switch_to_ascii(gate):
    await gate.open()
    guest = gate.ssh("x" * 30)
    await gate.see(guest, "What should the others call you?")
    guest.type("Xena\r")
    await gate.see(guest, "Welcome, Xena")
    await choose(gate, guest, "ASCII only")
    await gate.until(lambda: guest.text.isascii())
    await choose(gate, guest, "Create a table")
    await choose(gate, guest, "Private")
    await gate.see(guest, "Xena sat down")
    assert guest.text.isascii()


async def test_one_guests_wrong_codes_lock_no_one_out(gate, monkeypatch):
    monkeypatch.setattr(code_throttle, "DELAYS", (0.05,))
    await gate.open()
    ada = await gate.lan.create("Ada")
    bo, cy = gate.ssh("bo"), gate.ssh("cy")
    await choose(gate, bo, "Enter a code")
    await gate.see(bo, "Table code")
    bo.type("aaaa\r")
    await gate.see(bo, "Wrong code")
    await choose(gate, cy, "Enter a code")
    await gate.see(cy, "Table code")
    cy.type(f"{ada.code}\r")
    await gate.see(cy, "Waiting for Ada")


async def test_a_crash_shows_an_apology_and_only_the_servers_log_has_the_traceback(gate, capfd):
    await gate.open(program=(sys.executable, "-c", FAULTY), log_faults=True)
    guest = gate.ssh()
    await gate.see(guest, "Create a table")
    guest.type("j")
    assert await gate.exit_status(guest) == 1 and guest.restored
    assert DISCONNECT_TEXTS[DisconnectReason.FAULT].encode() in guest.output
    assert not re.search(rb"Traceback|Error|\.py", guest.output)
    assert "ZeroDivisionError" in capfd.readouterr().err


async def test_guests_forked_from_one_process_have_each_their_own_colors_and_characters(gate):
    await gate.open(standing=True)
    guests = []
    for sent, term in ("A=", "tmux"), ("LANG=de_DE.ISO-8859-1", "xterm"), ("NO_COLOR=1", "tmux"):
        guests.append(gate.ssh(f"guest{len(guests)}", f"-oSetEnv={sent}", TERM=term))
        await gate.see(guests[-1], "Create a table")
    seen = [(b"38;5;" in guest.output, guest.output.isascii()) for guest in guests]
    assert seen == [(True, False), (False, True), (False, False)]


async def test_drawing_pages_ahead_leaves_guests_no_thread_or_descriptor_to_inherit(gate):
    await gate.open(standing=True)
    before = set(psutil.Process().children())
    await gate.see(gate.ssh(), "Create a table")
    [forks] = [child for child in before if "tui.guest" in child.cmdline() and child.children()]
    await gate.until(lambda: (forks.num_threads(), forks.num_fds()) == (1, 3))


async def test_a_guest_who_is_stuck_still_ends_with_their_connection(gate):
    await gate.open(program=(sys.executable, "-c", STUCK))
    guest = gate.ssh()
    await gate.see(guest, "Create a table")
    guest.type("j")
    child = psutil.Process(int((await gate.until(lambda: re.search(rb"stuck (\d+) ", guest.output)))[1]))
    guest.process.kill()
    await gate.until(lambda: gone(child))


async def test_a_child_that_cannot_even_start_shows_the_apology_too(gate):
    await gate.open(program=(*GUEST_PROGRAM[:-1], "tui.missing"))
    guest = gate.ssh()
    assert await gate.exit_status(guest) == 1
    assert (
        DISCONNECT_TEXTS[DisconnectReason.FAULT].encode() in guest.output and b"missing" not in guest.output
    )


async def test_a_child_imports_nothing_from_the_servers_folder(gate, monkeypatch):
    (gate.folder / "click.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(gate.folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([".", ""]))
    await gate.open()
    await gate.see(gate.ssh(), "Create a table")


async def test_no_key_click_or_name_touches_a_file_or_another_address(gate):
    log = gate.folder / "touched"
    await gate.open(program=(sys.executable, "-c", WATCHED.format(log=str(log)), "--preload"))
    chance = Random(4)
    keys = [*"\r\r\r\t jjjkhlaiqs?/t", "\x10", "\x1b[B", "\x1b[C", "\x1bOP", "\x1b[F", "../notes"]
    ways = ("Create a table", "Private"), ("Play bots now",), ("Daily deal",), ("History",), ("Settings",)
    for number, rows in enumerate(ways):
        guest = gate.ssh(f"[@click=quit]{number}é/..", keys=[new_key(gate.folder / f"key{number}")])
        for row in rows:
            await choose(gate, guest, row)
        await gate.until(lambda guest=guest: "Who is on" not in guest.text)
        for _ in range(150):
            press = f"\x1b[<0;{chance.randint(1, 80)};{chance.randint(1, 24)}"
            click = f"{press}M{press}m"
            if guest.process.poll() is None:
                guest.type(click if chance.random() < 0.2 else chance.choice(keys))
        await gate.until(lambda guest=guest: guest.process.poll() is not None or guest.type("\x03"))
        assert guest.process.returncode == 0
    assert set(log.read_text().splitlines()) == {f"socket.connect {tuple(gate.lan.address)}"}
