"""The lobby's rule sets: the presets, those saved by name, and saving another."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.game.rules import PRESETS, Rules
from engine.table import commands
from engine.table.player_text import printable
from tui.dialogs.choice import Choice, nothing
from tui.dialogs.question import Question
from tui.dialogs.text_dialog import show_message
from tui.storage import rule_sets
from tui.storage.toml_file import BadFile
from tui.table.session import TableSession
from tui.text import files
from tui.text.lines import Inked, count, dim, strong
from tui.text.rules import PRESET_HELP, rules_name
from tui.widgets.menu import Row, stepped
from tui.widgets.text_box import TextBox

# A preset by its name, a saved set by its file, or None for a mix that has no name.
Source = str | Path | None


class RuleSets:
    def __init__(self, session: TableSession, show_rows: Callable[[], None]) -> None:
        self._show_rows = show_rows
        folders = session.app.context.folders
        self._session = session
        self._folder = folders.rule_sets if folders else None
        self._sets: dict[Source, Rules] = {}
        self._mistakes: list[str] = []
        self._chosen: Source = None  # tells apart sets that have the same rules
        self._load()

    def first_row(self) -> Row:
        rules, source = self._session.update.table.rules, self._source()
        if isinstance(source, Path):
            name, help = printable(source.stem), f"Your saved rules: {rules_name(rules)}."
        elif source:
            name, help = source.title(), PRESET_HELP[source]
        else:
            name, help = f"{rules.preset.title()} + {len(rules.changes())}", f"{rules_name(rules)}."
        if not self._session.owns:
            return Row([strong("Rule set")], value=[strong(name)], help=help)
        return Row([strong("Rule set")], None, [strong(name)], self._step, help)

    def last_rows(self) -> list[Row]:
        if self._folder is None:
            return []
        help = "Keep them under a name, for this list and for --rules NAME."
        rows = [Row([dim("Save these rules as…")], partial(self._ask_name, self._folder), help=help)]
        if self._mistakes:
            label = [Inked(f"{count(len(self._mistakes), 'saved set')} cannot be read", "bad")]
            say = partial(show_message, "Saved rules", *self._mistakes)
            rows.append(Row(label, say, help="Enter says why."))
        return rows

    def _load(self) -> None:
        self._sets, self._mistakes = dict(PRESETS.items()), []
        for path in rule_sets.saved(self._folder) if self._folder else []:
            try:
                self._sets[path] = rule_sets.read(path)
            except BadFile as error:
                self._mistakes.append(files.file_error(error))

    def _source(self) -> Source:
        rules = self._session.update.table.rules
        same = [source for source, each in self._sets.items() if each == rules and source]
        return self._chosen if self._chosen in same else next(iter(same), None)

    def _step(self, step: int) -> None:
        source, rules = self._source(), self._session.update.table.rules
        if source is None:  # so that stepping on does not lose it
            self._sets[None] = rules
        sources = list(self._sets)
        self._chosen = stepped(sources, source, step)
        self._session.send(commands.Configure(self._sets[self._chosen]))
        self._show_rows()  # the table says nothing if only the name changes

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

        field = TextBox(limit=rule_sets.NAME_LENGTH)
        Question("Save these rules", "What should they be called?", field, submit).open()

    def _save(self, folder: Path, name: str) -> None:
        session = self._session
        try:
            self._chosen = rule_sets.save(folder, name, session.update.table.rules)
        except BadFile as error:
            show_message("Saved rules", files.not_saved(error))
            return
        self._load()
        self._show_rows()
        assert session.page is not None
        session.page.notice = [Inked("Saved", "good"), f" in {printable(str(self._chosen))}"]
