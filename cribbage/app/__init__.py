"""Serving notebooks as web pages with Voilà, and opening them in JupyterLab."""
