"""The words that schools head their columns with. They make the first guess, and no more."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache


class Part(StrEnum):
    """What a column holds."""

    NICKNAME = "nickname"
    FIRST = "first"
    WHOLE = "whole"
    LAST = "last"


def plain(text: str) -> str:
    """Without case, accents, spaces, punctuation or a remark in brackets."""
    bare = re.sub(r"\(.*\)", "", text[:99].casefold())
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", bare)))


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(map(plain, words.split()))})"


_PUPIL = _any_of(
    """pupil student learner child player member participant attendee user schüler schülerin élève
    alumno alumna estudiante aluno studente leerling elev uczeń žák ученик учащийся öğrenci"""
)
_NICKNAME = _any_of(
    """nickname preferredname preferredfirstname preferredforename chosenname knownas goesby
    displayname spitzname rufname surnom apodo roepnaam"""
)
_FIRST = _any_of(
    """first firstname fname givenname forename christianname vorname prénom nombre nome voornaam
    fornavn förnamn etunimi imię imiona jméno meno ime keresztnév prenume vardas ad adı adi имя ім'я
    όνομα 名"""
)
_LAST = _any_of(
    """last lastname lname surname familyname nachname familienname nomdefamille apellido
    primerapellido apellido1 cognome sobrenome apelido achternaam efternavn etternavn efternamn
    sukunimi nazwisko příjmení priezvisko prezime priimek vezetéknév pavardė soyad soyadı фамилия
    прізвище επώνυμο 姓"""
)
_WHOLE = _any_of(
    """name fullname nom nomcomplet nombrecompleto nomecompleto naam navn namn nimi név nume nama
    ονοματεπώνυμο 姓名 氏名 名前 이름 성명 الاسم שם ชื่อ नाम"""
)
_ALSO_NAMES = {"ad", "adı", "adi", "ime", "meno", "nimi", "nama"}
_OWNER = f"(?:{_PUPIL}s?|legal|preferred|your)*"
_OF_PUPIL = f"s?(?:(?:ofthe|of|del|de|des|do)?{_PUPIL}s?)?"
_AND = _any_of("and et und y e en og och i a ve và и") + "?"

_SURNAME_FIRST = f"(?:{_LAST}|{_WHOLE})s?{_AND}{_FIRST}(?:middle|mi?|отчество)?|фио|піб|hovaten"
_FIRST_NAME_FIRST = f"{_FIRST}s?{_AND}(?:{_LAST}|{_WHOLE})"
# In this order, because "first name" is also "first" and then "name".
_PARTS = [
    (re.compile(f"{_OWNER}(?:{words}){_OF_PUPIL}"), part)
    for words, part in [
        (_NICKNAME, Part.NICKNAME),
        (_FIRST, Part.FIRST),
        (_LAST, Part.LAST),
        (f"{_WHOLE}|{_SURNAME_FIRST}|{_FIRST_NAME_FIRST}", Part.WHOLE),
    ]
]


def named_columns(row: list[str]) -> dict[Part, int]:
    """Which parts of a name this row heads, and where."""
    if any("@" in cell for cell in row):
        return {}
    columns: dict[Part, int] = {}
    for at, cell in enumerate(row):
        if part := _part(cell):
            columns.setdefault(part, at)
    if len(columns) == 1 and plain(row[min(columns.values())]) in _ALSO_NAMES:
        return {}
    if columns.keys() - {Part.LAST}:
        return columns
    vague = [at for at, cell in enumerate(row) if _is_about_pupils(cell)]
    return columns | {Part.WHOLE: vague[0]} if vague else columns


def puts_surname_first(heading: str) -> bool:
    return bool(re.fullmatch(f"{_OWNER}(?:{_SURNAME_FIRST}){_OF_PUPIL}", plain(heading)))


@lru_cache(maxsize=1024)
def _part(heading: str) -> Part | None:
    words = plain(heading)
    return next((part for pattern, part in _PARTS if pattern.fullmatch(words)), None)


@lru_cache(maxsize=1024)
def _is_about_pupils(heading: str) -> bool:
    return bool(re.fullmatch(f"{_PUPIL}s?", plain(heading)))
