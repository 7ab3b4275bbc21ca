"""What every page is built from: the base widget here, and the drawing kit in `index.js`."""

from cribbage_widgets.kit.page import Json, Page

__all__ = ["Json", "Page"]
