from hypothesis import settings

from languages import PSEUDO, TRANSLATED

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--languages",
        default=f"en,{PSEUDO}",
        help=f"those that must fit every screen, such as {','.join(TRANSLATED)}",
    )


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ == "test_everything_fits":
        metafunc.parametrize("language", metafunc.config.getoption("languages").split(","))
