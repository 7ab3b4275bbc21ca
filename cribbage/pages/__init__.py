"""What each page does, with no knowledge of widgets, kernels or browsers.

A `Page` (`page.py`) gives typed snapshots and takes typed actions. A `Conversation` carries those
to and from a view as plain messages, and a `Shell` is the conversation that also moves between the
app's pages. A host has only to pass messages on. Importing a page does not load NumPy.
"""
