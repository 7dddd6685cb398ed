import pytest

from games import PERFECT_DEAL, PERFECT_MOVES
from tripeaks import Game

# Each beep is noted by the number of the context that plays it, and its pitch.
WATCH_AUDIO = """window.contexts = [];
window.beeps = [];
window.AudioContext = class extends AudioContext { constructor() { contexts.push(super()); } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  beeps.push([contexts.indexOf(this.context), this.frequency.value]);
  start.call(this, when);
};"""
HIDE_AND_SHOW = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def table(open_table):
    table = open_table(WATCH_AUDIO)
    table.set_up(Game(PERFECT_DEAL))
    return table


def test_each_take_is_one_beep_at_its_pitch(table, page):
    assert page.evaluate("contexts") == []
    table.play(*PERFECT_MOVES[:3], 18, "draw")
    assert page.evaluate("beeps") == [[0, 465], [0, 510], [0, 555]]


def test_the_game_plays_on_without_audio(table, page):
    page.evaluate("delete window.AudioContext")
    table.play(*PERFECT_MOVES[:2])
    assert (table.state, table.text("#score")) == ("playing", "3")


def test_the_audio_rests_in_silence_and_is_made_anew_after_the_background(table, page):
    table.play(PERFECT_MOVES[0])
    rested = "() => contexts[0].state === 'suspended' && contexts[0].currentTime"
    until = page.wait_for_function(rested).json_value()
    table.play(PERFECT_MOVES[1])
    page.wait_for_function("until => contexts[0].currentTime > until + 0.2", arg=until)
    for at, leave in enumerate((HIDE_AND_SHOW, "dispatchEvent(new Event('pagehide'))")):
        page.evaluate(leave)
        page.wait_for_function(f"() => contexts[{at}].state === 'closed'")
        table.play(PERFECT_MOVES[2 + at])
        page.wait_for_function(f"() => contexts[{at + 1}]?.state === 'running'")
    assert [context for context, _ in page.evaluate("beeps")] == [0, 0, 1, 2]
