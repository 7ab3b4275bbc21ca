"""The page for exporting, importing, restoring and erasing everything that a person has saved."""

from datetime import date
from typing import NamedTuple

from cribbage.errors import IllegalError, MalformedError, StorageError
from cribbage.pages.page import Download, PersonalPage, action, question
from cribbage.paths import IN_BROWSER
from cribbage.storage import Profile, backup
from cribbage.storage.dated_backups import Backup, Holdings, backups_of

_STEP_SECONDS = 0.3


class BackupRow(NamedTuple):
    name: str
    made: str
    holdings: Holdings


class YourDataSnapshot(NamedTuple):
    holdings: Holdings
    backups: list[BackupRow]
    path: str | None
    in_browser: bool = IN_BROWSER


class YourDataPage(PersonalPage):
    script = "your_data/view.js"

    def __init__(self, profile: Profile | None = None) -> None:
        super().__init__(profile)
        self.start_again()

    def start_again(self) -> None:
        self._upload = bytearray()
        self._import: backup.Import | None = None

    def snapshot(self) -> YourDataSnapshot:
        database, whose = self.profile.database, self.profile.id
        found = [(name, it.made, it.holdings(whose)) for name, it in self._backups().items()]
        backups = [BackupRow(name, made.isoformat(), held) for name, made, held in found if held]
        holdings = database.read(lambda connection: Holdings.of(connection, whose))
        return YourDataSnapshot(holdings, backups, str(database.path) if database.path else None)

    @question
    def export(self) -> Download:
        return Download(f"cribbage-{date.today()}.json", backup.export_all(self.profile))

    @action
    def upload(self, offset: int, base64: bytes) -> None:
        """A large file comes in pieces, because the websocket limits a message's size."""
        if offset == 0:
            self.start_again()
        if offset != len(self._upload):
            raise MalformedError("Part of the file did not arrive. Choose it again.")
        if offset > backup.MAX_BYTES:
            raise MalformedError(f"The limit for an export is {backup.MAX_BYTES / 1e6:g} MB.")
        self._upload += base64

    @action
    def import_some(self) -> tuple[int, int] | str:
        """How many games of how many are checked, until it is done. The view then asks again."""
        content, incoming = bytes(self._upload), self._import
        self.start_again()
        incoming = incoming or backup.Import(self.profile, content)
        if incoming.checked == incoming.games:
            return self._outcome(incoming.finish(), "Imported", "file")
        incoming.check_games(_STEP_SECONDS)
        self._import = incoming
        return incoming.checked, incoming.games

    @action
    def restore(self, name: str) -> str:
        chosen = self._backups().get(name)
        if chosen is None:
            raise IllegalError("That backup is no longer kept. Choose another.")
        return self._outcome(backup.restore(self.profile, chosen.path), "Restored", "backup")

    @action
    def erase(self) -> str:
        self.profile.erase()
        self._check_saved()
        return "Everything is erased."

    def _backups(self) -> dict[str, Backup]:
        path = self.profile.database.path
        return {each.path.name: each for each in backups_of(path)} if path else {}

    def _outcome(self, imported: backup.Imported, done: str, source: str) -> str:
        self._check_saved()
        changed = sum(imported.changed.values())
        if not changed:
            return f"Nothing new: everything in that {source} is already here."
        return f"{done} {changed:,} new or newer {'entry' if changed == 1 else 'entries'}."

    def _check_saved(self) -> None:
        if self.profile.problem:
            raise StorageError("That could not be saved, so it will be undone when you leave.")
