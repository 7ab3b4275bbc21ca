"""What every page is shown with: the widget here, and the drawing kit in `index.js`."""

from cribbage_widgets.kit.widget import PageWidget

__all__ = ["PageWidget"]
