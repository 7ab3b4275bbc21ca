"""Plumbing that knows nothing of cribbage: arguments, files, text, caches, threads and signals."""
