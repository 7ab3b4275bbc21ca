"""The page for exporting, importing and erasing everything that a person has saved."""

import base64
from datetime import date

from cribbage import checks
from cribbage.errors import MalformedError, StorageError
from cribbage.fields import required
from cribbage.storage import Profile, backup
from cribbage_widgets.kit import Json, Page

_HOLDINGS = (
    ("Games finished", "games", "finished IS NOT NULL"),
    ("Lessons finished", "lesson_progress", "finished IS NOT NULL"),
    ("Questions answered", "attempts", "TRUE"),
)


class YourData(Page):
    """Export your games and progress to a file, or bring them in from another machine."""

    script = "your_data/view.js"

    def __init__(self, profile: Profile | None = None) -> None:
        self._profile = checks.optional("profile", profile, Profile) or Profile.local()
        self._upload = bytearray()
        super().__init__(self._profile)

    def snapshot(self) -> Json:
        path = self._profile.database.path
        return {
            "holdings": [
                {"label": label, "count": self._count(table, condition)}
                for label, table, condition in _HOLDINGS
            ],
            "path": path and str(path),
        }

    def answer(self, question: Json) -> Json:
        name = f"cribbage-{date.today().isoformat()}.json"
        return {"name": name, "text": backup.export_all(self._profile)}

    def act(self, action: Json) -> str | None:
        match action.get("type"):
            case "upload":
                self._add_piece(required(action, "offset", int), required(action, "base64", str))
                return None
            case "import":
                return self._import()
            case "erase":
                self._profile.erase()
                self._check_saved()
                return "Everything is erased."
        raise MalformedError("This page can export, import or erase.")

    def _count(self, table: str, condition: str) -> int:
        sql = f"SELECT count(*) FROM {table} WHERE profile = ? AND {condition}"
        return int(self._profile.database.query(sql, (self._profile.id,))[0][0])

    def _add_piece(self, offset: int, piece: str) -> None:
        """A large file comes in pieces, because the websocket limits a message's size."""
        if offset == 0:
            self._upload.clear()
        if offset != len(self._upload):
            raise MalformedError("Part of the file did not arrive. Choose it again.")
        if offset > backup.MAX_BYTES:
            raise MalformedError(f"An export is at most {backup.MAX_BYTES // 10**6} MB.")
        try:
            self._upload += base64.b64decode(piece, validate=True)
        except ValueError as error:
            raise MalformedError("Part of the file was garbled. Choose it again.") from error

    def _import(self) -> str:
        content, self._upload = bytes(self._upload), bytearray()
        imported = backup.import_all(self._profile, content)
        self._check_saved()
        changed = sum(imported.changed.values())
        if not changed:
            return "Nothing new: everything in that file is already here."
        return f"Imported {changed:,} new or newer {'entry' if changed == 1 else 'entries'}."

    def _check_saved(self) -> None:
        if self._profile.problem:
            raise StorageError("That could not be saved, so it will be undone when you leave.")
