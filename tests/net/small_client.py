"""A client that knows only docs/protocol.md and its reference. It plays the first card that it can."""

import json
import re
import uuid
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

REFERENCE = (Path(__file__).parents[2] / "docs/protocol-reference.md").read_text(encoding="utf-8")
COLORS = {
    side: re.findall(r"\w+", colors)
    for side, colors in re.findall(r"^\| `(light|dark)` \| (.*) \|$", REFERENCE, re.MULTILINE)
}
CARDS = re.findall(r"^\| `([\w-]+)` \|[^|]*\| (yes)? \| (yes)? \| (yes)? \|", REFERENCE, re.MULTILINE)
NAMES_A_COLOR = {key for key, _, names, _ in CARDS if names}
CAN_BE_AIMED = {key for key, _, _, aimed in CARDS if aimed}


def key_of(card):
    color, _, key = card.partition("-")
    return key if color in COLORS["light"] + COLORS["dark"] else card


def choose(view):
    may, leads, color = view["may"], view.get("leads"), COLORS[view.get("side", "light")][0]
    if "play" in may:
        return choose_play(view, color)
    if "pick" in may:
        return {"do": "pick", "card": leads[0], "uno": True}
    if "trade" in may:
        return {"do": "trade", "take": view["their_hand"][0], "give": view["hand"][0]}
    if "color" in may:
        return {"do": "color", "color": color}
    return {"do": may[0]}


def choose_play(view, color):
    aimed = [card for card in view["leads"] if key_of(card) in CAN_BE_AIMED]
    cards = ["override", aimed[0]] if "override" in view["leads"] and aimed else view["leads"][:1]
    play = {"do": "play", "cards": cards, "uno": True}
    if key_of(cards[-1]) in NAMES_A_COLOR:
        play["color"] = color
    if len(cards) == 2 or (key_of(cards[0]) == "7" and view["rules"]["seven_zero"]):
        play["target"] = min(set(range(len(view["counts"]))) - {view["seat"], *view.get("out", ())})
    return play


class SmallClient:
    def __init__(self, url):
        self.url = url
        self.headers = {"Uno-Rules": "2", "Content-Type": "application/json"}

    def open(self, path, data=None):
        request = Request(f"{self.url}/{path}", data, self.headers)
        return build_opener(ProxyHandler({})).open(request, timeout=10)

    def post(self, path, body):
        """Fails on any refusal but `late`."""
        try:
            with self.open(path, json.dumps(body).encode()) as answer:
                return json.loads(answer.read() or "null")
        except HTTPError as error:
            with error:
                refusal = json.load(error)
            assert refusal["refused"] == "late", (body, refusal)

    def enter(self, path, request):
        admitted = self.post(path, request)
        self.headers["Authorization"] = f"Bearer {admitted['token']}"
        return admitted

    def play(self):
        """Returns the match's last phase."""
        answered = None
        with self.open("events") as stream:
            for line in stream:
                update = json.loads(line.removeprefix(b"data: ")) if line.startswith(b"data: ") else {}
                if "view" not in update or update["decision"] == answered:
                    continue
                view = update["view"]
                if view["phase"].get("match_over"):
                    return view["phase"]
                if view["phase"]["awaiting"] == "deal":
                    command = {"command": "ready"}
                elif "may" in view:
                    move, id = choose(view), uuid.uuid4().hex
                    command = {"command": "move", "move": move, "decision": update["decision"], "id": id}
                else:
                    continue
                answered = update["decision"]
                self.post("commands", command)
        raise ConnectionError("The stream stopped before the match was over.")
