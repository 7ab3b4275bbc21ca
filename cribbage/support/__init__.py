"""Plumbing that knows nothing of cribbage: arguments, files, text, threads and signals."""
