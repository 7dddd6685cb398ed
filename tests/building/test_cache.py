import pytest

from builder import cache
from builder.shell import BuildError


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "ROOT", tmp_path)
    monkeypatch.setattr(cache, "CACHE", tmp_path / ".cache")
    return tmp_path


def test_a_step_runs_again_only_when_an_input_or_the_build_itself_changes(source):
    runs = []

    def runs_after_writing(name, text):
        (source / name).write_text(text)
        runs.clear()
        cache.made_by(runs.append, "*.txt")
        return bool(runs)

    assert runs_after_writing("a.txt", "one")
    assert not runs_after_writing("a.txt", "one")
    assert not runs_after_writing("a.md", "no input")
    assert runs_after_writing("a.txt", "two")
    assert runs_after_writing("b.txt", "")
    assert runs_after_writing("package-lock.json", "{}")


def test_what_a_failed_step_left_is_not_kept(source):
    def step(folder):
        (folder / "half").touch()
        raise BuildError

    for _ in range(2):
        with pytest.raises(BuildError):
            cache.made_by(step)


def test_old_results_are_cleared_away(source):
    for count in range(30):
        (source / "a.txt").write_text(str(count))
        folder = cache.made_by(lambda folder: (folder / "made").touch(), "a.txt")
        assert (folder / "made").exists()
    assert len(list(folder.parent.iterdir())) < 10
