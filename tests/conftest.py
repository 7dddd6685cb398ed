import pytest
from hypothesis import settings

from languages import PSEUDO, TRANSLATED
from tripeaks.language.catalogue import ENGLISH, in_use, speak

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _english_afterwards():
    """A language is the whole interpreter's, as it is a whole tab's."""
    yield
    if in_use() is not ENGLISH:
        speak(ENGLISH)


def pytest_addoption(parser):
    parser.addoption(
        "--languages",
        default=f"en,{PSEUDO}",
        help=f"those that must fit every screen, such as {','.join(TRANSLATED)}",
    )


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__.startswith("test_everything_fits"):
        metafunc.parametrize("language", metafunc.config.getoption("languages").split(","))
