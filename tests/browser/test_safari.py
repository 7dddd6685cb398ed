"""What Safari does differently, as far as Chromium can show it."""

import pytest

from games import LOST
from tools.browser import Table
from tripeaks import Game

# Each beep is noted by the number of the context that plays it.
WATCH_AUDIO = """
window.contexts = [];
window.beeps = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
  createOscillator() { beeps.push(contexts.indexOf(this)); return super.createOscillator(); }
};
"""
HIDE_AND_SHOW = """for (const hidden of [true, false]) {
  const state = hidden ? "hidden" : "visible";
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
NESTED_RULES = """() => {
  const nested = (rule) => rule instanceof CSSStyleRule
    ? (rule.cssRules.length ? [rule.selectorText] : [])
    : [...(rule.cssRules ?? [])].flatMap(nested);
  return [...document.styleSheets].flatMap(nested);
}"""


def test_the_styles_have_no_nesting(page):
    assert page.evaluate(NESTED_RULES) == []


@pytest.mark.parametrize(
    "leave", [HIDE_AND_SHOW, "dispatchEvent(new Event('pagehide'))"], ids=["hidden", "pagehide"]
)
def test_sound_comes_back_after_the_background(context, server, leave):
    context.add_init_script(WATCH_AUDIO)
    table = Table(context.new_page()).open(server.url())
    table.set_up(Game(LOST.deal, LOST.aces))
    table.play(LOST.moves[0])
    table.page.evaluate(leave)
    table.page.wait_for_function("() => contexts.length === 1 && contexts[0].state === 'closed'")
    table.play(LOST.moves[1])
    table.page.wait_for_function("() => contexts[1]?.state === 'running'")
    assert table.page.evaluate("beeps") == [0, 1]
