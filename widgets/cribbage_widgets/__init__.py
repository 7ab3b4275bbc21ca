"""Cribbage Tutor's pages, as widgets for JupyterLab and Voilà.

`__init__.pyi` lists them. Each loads on first use, so that a page starts without the others.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
