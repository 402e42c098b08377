"""The lobby's rule sets: the presets, those saved by name, and saving another."""

from functools import partial
from pathlib import Path

from engine.game.rules import PRESETS, Rules
from engine.table import commands
from engine.table.player_text import RULES_NAME_CHARACTERS, printable
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.question import Question
from tui.dialogs.text_dialog import show_message
from tui.storage import rule_sets
from tui.storage.rule_sets import RuleSet
from tui.storage.toml_file import BadFile
from tui.table.session import TableSession
from tui.text import files
from tui.text.lines import Inked, count, strong
from tui.text.rules import PRESET_HELP, preset_name, rules_name
from tui.widgets.menu import Row, heading, stepped
from tui.widgets.text_box import TextBox


class RuleSets:
    def __init__(self, session: TableSession) -> None:
        folders = session.app.context.folders
        self._session = session
        self._folder = folders.rule_sets if folders else None
        self._sets: list[RuleSet] = []  # the presets, then the saved ones
        self._unsaved: list[RuleSet] = []  # the last mix, so that stepping on does not lose it
        self._mistakes: list[str] = []
        self._load()

    def use(self, rules: Rules) -> None:
        """They take the name of a saved set that they equal, unless they are a preset."""
        self._send(next((each for each in self._sets if each.rules == rules), RuleSet(rules)))

    def first_row(self) -> Row:
        rules, name = self._in_use()
        changes = len(rules.changes())
        help = PRESET_HELP[rules.preset]
        if changes:
            help = f"{rules_name(rules)}. A * marks what differs from {preset_name(rules)}."
        elif name:
            help = f"{rules_name(rules)}."
        value = strong(name or preset_name(rules) + f" + {changes}" * bool(changes))
        if not self._session.owns:
            return Row([strong("Rule set")], value=[value, "  "], help=help)
        return Row([strong("Rule set")], None, [value], self._step, help)

    def last_rows(self) -> list[Row]:
        if self._folder is None:
            return []
        help = "Keep them under a name, for this list and for --rules NAME."
        rows = [heading(""), Row("Save these rules as…", partial(self._ask_name, self._folder), help=help)]
        if self._mistakes:
            label = [Inked(f"{count(len(self._mistakes), 'saved set')} cannot be read", "bad")]
            say = partial(show_message, "Saved rules", *self._mistakes)
            rows.append(Row(label, say, help="Enter says why."))
        return rows

    def _load(self) -> None:
        self._sets, self._mistakes = [RuleSet(rules) for rules in PRESETS.values()], []
        for path in rule_sets.saved(self._folder) if self._folder else []:
            try:
                self._sets.append(rule_sets.read_saved(path))
            except BadFile as error:
                self._mistakes.append(files.file_error(error))
        self._sets = list(dict.fromkeys(self._sets))  # stepping could not get past two that are alike

    def _in_use(self) -> RuleSet:
        table = self._session.update.table
        return RuleSet(table.rules, table.rules_name)

    def _step(self, step: int) -> None:
        if self._in_use() not in self._sets:
            self._unsaved = [self._in_use()]
        self._send(stepped(self._sets + self._unsaved, self._in_use(), step))

    def _send(self, chosen: RuleSet) -> None:
        self._session.send(commands.Configure(chosen.rules, rules_name=chosen.name))

    def _ask_name(self, folder: Path) -> None:
        def submit(typed: str) -> str | None:
            name = printable(typed)
            if not rule_sets.well_formed(name):
                return files.BAD_SET_NAME
            if rule_sets.reserved(name):
                return files.RESERVED_SET_NAME
            if old := rule_sets.find(folder, name):
                rows = [
                    Row("Keep the old ones", nothing),
                    Row("Replace them", partial(self._save, folder, name)),
                ]
                Choice("Replace?", rows, f"You have rules called {printable(old.stem)}.").open()
            else:
                self._save(folder, name)
            return None

        field = TextBox(limit=RULES_NAME_CHARACTERS)
        Question("Save these rules", "What should they be called?", field, submit).open()

    def _save(self, folder: Path, name: str) -> None:
        rules, page = self._in_use().rules, self._session.page
        try:
            path = rule_sets.save(folder, name, rules)
            saved = rule_sets.read_saved(path)
        except BadFile as error:
            show_message("Saved rules", files.not_saved(error))
            return
        self._load()
        self._unsaved = []
        self._send(saved)
        assert page is not None
        page.notice = [Inked("Saved", "good"), f" in {printable(str(path))}"]
