from tests.classroom.conftest import wait

__all__ = ["wait"]
