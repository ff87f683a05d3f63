import pytest

from pygames.testing import limits


@pytest.fixture
def short_limit(monkeypatch):
    """A test's 10 s of the processor's time, made shorter."""
    monkeypatch.setattr(limits, "LONG_LIMIT", 0.5)
