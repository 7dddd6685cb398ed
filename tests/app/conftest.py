import pytest

from support.headless import HeadlessPage, MemoryDevice
from tripeaks.coach import weighing


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice())


@pytest.fixture
def hasty_coach(monkeypatch):
    """With no rollouts, for tests that follow advice and don't judge it."""
    monkeypatch.setattr(weighing, "close_options", lambda options: options[:1])
