"""Plotly figures for the essays, a module for each, and the theme and displays that they share."""

from cribbage.charts.displays import figures, table
from cribbage.charts.theme import Chart, chart

__all__ = ["Chart", "chart", "figures", "table"]
