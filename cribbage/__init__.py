"""Cribbage: scoring, games, computer players and exact analysis.

The public interface is the names in `__init__.pyi`. Each loads on first use, so that importing
the package does not wait for NumPy or pandas.
"""

import lazy_loader

__version__ = "0.2.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
