"""Keeps the notebooks that nbval runs away from the real user's saved games."""

import os
import tempfile


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="cribbage-tests-", ignore_cleanup_errors=True)
    os.environ["CRIBBAGE_HOME"] = folder.name
    config.add_cleanup(folder.cleanup)
