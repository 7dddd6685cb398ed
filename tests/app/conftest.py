import pytest

from builder.headless import HeadlessPage, MemoryDevice


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice())
