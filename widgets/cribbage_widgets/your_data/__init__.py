"""The page for exporting, importing, restoring and erasing everything that a person has saved."""

import base64
from datetime import date

from cribbage.errors import IllegalError, MalformedError, StorageError
from cribbage.storage import Profile, backup
from cribbage.storage.dated_backups import Backup, Holdings, backups_of
from cribbage.support import checks
from cribbage.support.fields import required
from cribbage_widgets.kit import Json, Page

_STEP_SECONDS = 0.3


class YourData(Page):
    """Export your games and progress to a file, or bring them in from another machine."""

    script = "your_data/view.js"

    def __init__(self, profile: Profile | None = None) -> None:
        self._profile = checks.optional("profile", profile, Profile) or Profile.local()
        self._upload = bytearray()
        self._import: backup.Import | None = None
        super().__init__(self._profile)

    def snapshot(self) -> Json:
        database, whose = self._profile.database, self._profile.id
        return {
            "holdings": database.read(lambda connection: Holdings.of(connection, whose))._asdict(),
            "backups": [
                {"name": name, "made": each.made.isoformat(), **holdings._asdict()}
                for name, each in self._backups().items()
                if (holdings := each.holdings(whose))
            ],
            "path": database.path and str(database.path),
        }

    def answer(self, question: Json) -> Json:
        name = f"cribbage-{date.today().isoformat()}.json"
        return {"name": name, "text": backup.export_all(self._profile)}

    def act(self, action: Json) -> Json | str | None:
        match action.get("type"):
            case "upload":
                self._add_piece(required(action, "offset", int), required(action, "base64", str))
                return None
            case "import":
                return self._import_some()
            case "restore":
                return self._restore(required(action, "name", str))
            case "erase":
                self._profile.erase()
                self._check_saved()
                return "Everything is erased."
        raise MalformedError("This page can export, import, restore or erase.")

    def start_again(self) -> None:
        self._upload, self._import = bytearray(), None

    def _backups(self) -> dict[str, Backup]:
        path = self._profile.database.path
        return {each.path.name: each for each in backups_of(path)} if path else {}

    def _add_piece(self, offset: int, piece: str) -> None:
        """A large file comes in pieces, because the websocket limits a message's size."""
        if offset == 0:
            self.start_again()
        if offset != len(self._upload):
            raise MalformedError("Part of the file did not arrive. Choose it again.")
        if offset > backup.MAX_BYTES:
            raise MalformedError(f"An export is at most {backup.MAX_BYTES // 10**6} MB.")
        try:
            self._upload += base64.b64decode(piece, validate=True)
        except ValueError as error:
            raise MalformedError("Part of the file was garbled. Choose it again.") from error

    def _import_some(self) -> Json | str:
        """How far it has come, until it is done. The view asks again meanwhile."""
        content, incoming = bytes(self._upload), self._import
        self.start_again()
        incoming = incoming or backup.Import(self._profile, content)
        if incoming.checked == incoming.games:
            return self._outcome(incoming.finish(), "Imported", "file")
        incoming.check_games(_STEP_SECONDS)
        self._import = incoming
        return {"checked": incoming.checked, "games": incoming.games}

    def _restore(self, name: str) -> str:
        chosen = self._backups().get(name)
        if chosen is None:
            raise IllegalError("That backup is no longer kept. Choose another.")
        return self._outcome(backup.restore(self._profile, chosen.path), "Restored", "backup")

    def _outcome(self, imported: backup.Imported, done: str, source: str) -> str:
        self._check_saved()
        changed = sum(imported.changed.values())
        if not changed:
            return f"Nothing new: everything in that {source} is already here."
        return f"{done} {changed:,} new or newer {'entry' if changed == 1 else 'entries'}."

    def _check_saved(self) -> None:
        if self._profile.problem:
            raise StorageError("That could not be saved, so it will be undone when you leave.")
