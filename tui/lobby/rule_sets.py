"""The lobby's rule sets: the presets, those saved by name, and saving another."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from engine.game.rules import PRESETS, Rules
from engine.table import commands
from engine.table.player_text import RULES_NAME_CHARACTERS, printable
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.question import Question
from tui.dialogs.text_dialog import show_message
from tui.lobby.option_text import house_rules
from tui.storage import rule_sets
from tui.storage.rule_sets import RuleSet
from tui.storage.toml_file import BadFile
from tui.table.session import TableSession
from tui.text import files
from tui.text.lines import Inked, Line, count, dim, strong
from tui.text.rules import PRESET_HELP, preset_name, rules_name
from tui.widgets.menu import Row, heading, stepped
from tui.widgets.text_box import TextBox


class RuleSets:
    def __init__(self, session: TableSession) -> None:
        folders = session.app.context.folders
        self._session = session
        self._folder = folders.rule_sets if folders else None
        self._sets: list[RuleSet] = []  # the presets, then the saved ones
        self._paths: dict[RuleSet, Path] = {}  # of the saved ones
        self._unsaved: list[RuleSet] = []  # the last mix, so that stepping on does not lose it
        self._mistakes: list[str] = []
        self._load()

    def use(self, rules: Rules) -> None:
        """They take the name of a saved set that they equal, unless they are a preset."""
        self._send(next((each for each in self._sets if each.rules == rules), RuleSet(rules)))

    def first_row(self) -> Row:
        in_use = self._in_use()
        row = Row([strong("Rule set")], value=[strong(_label(in_use))], help=_help(in_use))
        return replace(row, choose=self._ask_which, step=self._step) if self._session.owns else row

    def last_rows(self) -> list[Row]:
        if self._folder is None:
            return []
        help = "Keep them under a name, for this list and for --rules NAME."
        rows = [heading(""), Row("Save these rules as…", partial(self._ask_name, self._folder), help=help)]
        if self._session.owns and (path := self._paths.get(self._in_use())):
            help = "Remove it from your saved sets."
            rows.append(Row("Delete this rule set…", partial(self._ask_to_delete, path), help=help))
        if self._mistakes:
            label = [Inked(f"{count(len(self._mistakes), 'saved set')} cannot be read", "bad")]
            say = partial(show_message, "Saved rules", *self._mistakes)
            rows.append(Row(label, say, help="Enter says why."))
        return rows

    def _load(self) -> None:
        self._paths, self._mistakes = {}, []
        for path in rule_sets.saved(self._folder) if self._folder else []:
            try:
                self._paths[rule_sets.read_saved(path)] = path
            except BadFile as error:
                self._mistakes.append(files.file_error(error))
        # Stepping could not get past two that are alike.
        self._sets = list(dict.fromkeys([*map(RuleSet, PRESETS.values()), *self._paths]))

    def _in_use(self) -> RuleSet:
        table = self._session.update.table
        return RuleSet(table.rules, table.rules_name)

    def _offered(self) -> list[RuleSet]:
        if self._in_use() not in self._sets:
            self._unsaved = [self._in_use()]
        return self._sets + self._unsaved

    def _step(self, step: int) -> None:
        self._send(stepped(self._offered(), self._in_use(), step))

    def _ask_which(self) -> None:
        offered = self._offered()
        rows = [Row(_label(each), partial(self._send, each), [dim(self._kind(each))]) for each in offered]
        Choice("Rule set", rows, cursor=offered.index(self._in_use())).open()

    def _kind(self, rule_set: RuleSet) -> str:
        if rule_set in self._unsaved:
            return "not saved"
        return "saved" if rule_set in self._paths else ""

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
        if self._session.owns:  # a guest can keep the owner's rules too
            self._send(saved)
        assert page is not None
        page.notice = [Inked("Saved", "good"), f" in {printable(str(path))}"]

    def _ask_to_delete(self, path: Path) -> None:
        rows = [Row("Keep it", nothing), Row("Delete it", partial(self._delete, path))]
        Choice("Delete?", rows, f"{_label(self._in_use())} will be gone from your saved sets.").open()

    def _delete(self, path: Path) -> None:
        """The table keeps the rules, without their name."""
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            show_message("Saved rules", files.file_error(BadFile(path, error)))
            return
        self._load()
        self.use(self._in_use().rules)


def _label(rule_set: RuleSet) -> str:
    changes = len(rule_set.rules.changes())
    return rule_set.name or preset_name(rule_set.rules) + f" + {changes}" * bool(changes)


def _help(rule_set: RuleSet) -> Line:
    rules = rule_set.rules
    if rules.changes():
        return [f"{rules_name(rules)}.", dim(f" {house_rules(rules)}.")]
    return f"{rules_name(rules)}." if rule_set.name else PRESET_HELP[rules.preset]
