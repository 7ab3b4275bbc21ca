"""Every class on this machine, and the ways that pupils get in."""

from contextlib import suppress
from pathlib import Path

from cribbage.classroom import codes
from cribbage.classroom.names import checked_name, list_order
from cribbage.classroom.pupils import NameTakenError, Pupil
from cribbage.classroom.school_class import SchoolClass
from cribbage.classroom.sign_ins import SignIns
from cribbage.classroom.venue import Venue
from cribbage.classroom.visitor import Visitor
from cribbage.errors import IllegalError, StorageError
from cribbage.paths import user_home

_UNKNOWN_CODE = "Nobody in this class has that personal code. Ask your teacher."
_CODE_AS_NICKNAME = (
    "That looks like a personal code, but nobody in this class has it."
    " Check your slip, or choose another nickname."
)


class School(Venue):
    pages, owner, visitor, place = "classroom", "teacher", "pupil", "class"

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_home() / "classroom"
        super().__init__(self.folder / "school.sqlite3")
        self._opened: dict[str, SchoolClass] = {}
        self.sign_ins = SignIns(self._database)

    def close(self) -> None:
        super().close()
        for each in self._opened.values():
            each.database.close()

    def devices(self) -> set[str]:
        return self.sign_ins.devices()

    def create_class(self, name: str) -> SchoolClass:
        name = checked_name(name, "name for the class")
        code = codes.new_code(codes.CLASS_CODE_LENGTH, lambda code: self._path(code).exists())
        created = self._opened[code] = SchoolClass(self._path(code))
        created.set_name(name)
        return created

    def find_class(self, typed: str) -> SchoolClass | None:
        code = codes.read_code(typed, codes.CLASS_CODE_LENGTH)
        found = self._open(code) if code else None
        return found if found and found.name is not None else None

    def classes(self) -> tuple[list[SchoolClass], list[str]]:
        """The classes in order of name, and what is wrong with any that cannot be opened."""
        found, faults = [], []
        for code in self._codes():
            try:
                found.append(self.find_class(code))
            except StorageError as error:
                faults.append(str(error))
        return sorted(filter(None, found), key=lambda each: list_order(each.name or "")), faults

    def delete_class(self, school_class: SchoolClass) -> None:
        self.sign_ins.remove_class(school_class.code)
        school_class.delete()
        self._opened.pop(school_class.code, None)

    def tidy(self) -> None:
        """Before serving: clear lapsed sign-ins and activities, and what a deleted class left."""
        self.sign_ins.remove_lapsed()
        for code in self._codes():
            with suppress(StorageError):  # the teacher's page reports it
                if (opened := self._open(code)) and opened.name is None:
                    self.delete_class(opened)
                elif opened:
                    opened.live.end_if_forgotten()

    def join(self, visitor: Visitor, class_code: str, nickname: str, tab: str | None) -> None:
        """Add a new pupil to a class, and sign them in: on one tab, or with None for good."""
        name = checked_name(nickname, "nickname")
        if code := codes.code_in(name):  # from a slip, and never to be shown as anyone's name
            self.resume(visitor, class_code, code, tab, unknown=_CODE_AS_NICKNAME)
            return
        school_class = self._guess_class(visitor, class_code)
        if not school_class.takes_newcomers:
            raise IllegalError(
                "This class is closed to new pupils. Use your personal code, or ask your teacher."
            )
        try:
            pupil = school_class.pupils.add(name)
        except NameTakenError as error:
            raise NameTakenError(
                f"{error} If that is you, use your personal code: your teacher can look it up."
            ) from None
        self.sign_ins.add(visitor.device, tab, school_class.code, pupil.code)

    def resume(
        self,
        visitor: Visitor,
        class_code: str,
        personal_code: str,
        tab: str | None,
        unknown: str = _UNKNOWN_CODE,
    ) -> None:
        """Sign in a pupil who has joined before."""
        school_class = self._guess_class(visitor, class_code)
        pupil = self.guesses.attempt(visitor, lambda: school_class.pupils.with_code(personal_code))
        if pupil is None:
            raise IllegalError(unknown)
        self.sign_ins.add(visitor.device, tab, school_class.code, pupil.code)

    def signed_in(self, device: str, tab: str) -> tuple[SchoolClass, Pupil] | None:
        class_code, personal_code = self.sign_ins.codes(device, tab) or ("", "")
        school_class = self.find_class(class_code)
        if school_class and (pupil := school_class.pupils.with_code(personal_code)):
            return school_class, pupil
        return None

    def _guess_class(self, visitor: Visitor, class_code: str) -> SchoolClass:
        school_class = self.guesses.attempt(visitor, lambda: self.find_class(class_code))
        if school_class is None and codes.read_code(class_code, codes.PERSONAL_CODE_LENGTH):
            raise IllegalError("That looks like a personal code. The class code is a shorter one.")
        if school_class is None:
            raise IllegalError("There is no class with that code. Check it against the board.")
        return school_class

    def _path(self, code: str) -> Path:
        return self.folder / f"{code}.sqlite3"

    def _codes(self) -> list[str]:
        names = sorted(path.stem for path in self.folder.glob("*.sqlite3"))
        return [name for name in names if codes.read_code(name, codes.CLASS_CODE_LENGTH) == name]

    def _open(self, code: str) -> SchoolClass | None:
        if code not in self._opened and self._path(code).exists():
            self._opened[code] = SchoolClass(self._path(code))
        return self._opened.get(code)
