from .explorer import DiscardExplorer as DiscardExplorer
from .explorer import HandGallery as HandGallery
from .lesson import Lesson as Lesson
from .progress import Progress as Progress
from .review import Review as Review
from .table import Table as Table
from .trainer import Trainer as Trainer
from .your_data import YourData as YourData
