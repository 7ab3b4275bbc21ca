"""Keeps the notebooks that nbval runs away from the real user's saved games and cache."""

import os
import tempfile


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="cribbage-tests-", ignore_cleanup_errors=True)
    os.environ["CRIBBAGE_HOME"] = folder.name
    # Kept between runs, since the site's runtime and the essays take a minute to make.
    os.environ.setdefault("CRIBBAGE_CACHE", str(config.rootpath / ".test_cache"))
    config.add_cleanup(folder.cleanup)
