from .analysis.discards import analyze_discard as analyze_discard
from .analysis.winning import win_probability as win_probability
from .arena import match as match
from .cards import DECK as DECK
from .cards import Card as Card
from .engine import Game as Game
from .errors import CribbageError as CribbageError
from .errors import IllegalError as IllegalError
from .errors import MalformedError as MalformedError
from .errors import StorageError as StorageError
from .notation import parse_cards as parse_cards
from .players import quincy as quincy
from .protocol import Player as Player
from .protocol import View as View
from .record import parse_record as parse_record
from .record import read_record as read_record
from .record import record_text as record_text
from .record import write_record as write_record
from .reviewing import review as review
from .rules import Rules as Rules
from .scoring import Count as Count
from .scoring import score_hand as score_hand
from .scoring import score_play as score_play

__version__: str
