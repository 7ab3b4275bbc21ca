"""Our work takes one thread, and leaves the user's setting as it was."""

import numpy  # noqa: F401  (loads the library)
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from cribbage.support.threads import one_thread


def threads():
    """Of NumPy's own library. SciPy, if a test has loaded it, brings another."""
    return {each["num_threads"] for each in threadpool_info() if "numpy" in each["filepath"]}


@pytest.fixture(autouse=True)
def two_threads():
    if not threads():
        pytest.skip("this NumPy's threads cannot be controlled")
    with threadpool_limits(2, user_api="blas"):
        yield


def test_the_setting_is_put_back_even_after_an_error():
    with pytest.raises(KeyError), one_thread():
        assert threads() == {1}
        raise KeyError
    assert threads() == {2}


def test_work_that_overlaps_does_not_leave_the_limit_in_force():
    first, second = one_thread(), one_thread()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert threads() == {2}
