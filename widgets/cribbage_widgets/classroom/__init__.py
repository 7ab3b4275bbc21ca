"""The two pages that `cribbage classroom` serves."""
