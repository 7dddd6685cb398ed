"""The screens that the game promises to fit, and what fitting means."""

import json
import re

from builder.shell import ROOT
from support.browser import Table

# Viewport, and the least width of a card.
SCREENS = {
    (320, 568): 28,
    (390, 720): 35,
    (412, 800): 37,
    (568, 320): 42,
    (667, 325): 49,
    (844, 340): 62,
    (768, 1024): 70,
    (1366, 650): 99,
    (1920, 1000): 150,
}
# Phones and tablets, in a browser and installed.
HANDHELD = (
    *list(SCREENS)[:7],
    (360, 740),
    (390, 844),
    (430, 932),
    (844, 390),
    (820, 1180),
    (1180, 820),
)
TEXT_SIZES = (100, 150, 200)
AXE = ROOT / "node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async (options) =>
  (await axe.run(options)).violations.map(({ id, nodes }) => [id, nodes[0].html])"""

# What is wrong with the open dialog, or else with the page. Only large text may scroll it.
MISFITS = r"""() => {
  const root = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const scope = dialog ?? document.body;
  const found = new Set();
  const name = (each) =>
    each.id || each.getAttribute("class") || each.textContent.trim().slice(0, 20);
  const box = (each) => each.getBoundingClientRect();
  const seen = (each) => each.checkVisibility({ visibilityProperty: true }) &&
    !each.closest(".spoken, #effects, option, #plan *") &&
    getComputedStyle(each).clipPath === "none";
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter(seen);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const beside = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const outside = (a, b) => beside(a, b) || a.top < b.top - 3 || a.bottom > b.bottom + 3;

  const scroller = dialog ?? root;
  scroller.scrollTop = 0;
  if (scroller.scrollWidth > scroller.clientWidth) found.add("scrolls sideways");
  const excess = root.scrollHeight - innerHeight;
  if (!dialog && excess > 0 && getComputedStyle(root).fontSize === "16px")
    found.add(`scrolls by ${excess}`);
  if (dialog && outside(box(dialog), new DOMRect(0, 0, innerWidth, innerHeight)))
    found.add("the dialog is out of view");

  const cards = shown(".card");
  const parts = shown("button:not(.card), select, textarea, input, h1, h2, h3, dt, dd, .slip, " +
    "#run, #pad, #options label, #sides > *").slice(0, 120);
  const boxes = new Map([...cards, ...parts].map((each) => [each, box(each)]));
  const bounds = new DOMRect(0, 0, innerWidth, dialog ? Infinity : root.scrollHeight);
  for (const [one, place] of boxes)
    if (outside(place, bounds)) found.add(`${name(one)} is out of view`);
  for (const one of parts) {
    for (const [other, place] of boxes) {
      if (!overlap(boxes.get(one), place) || one.contains(other) || other.contains(one)) continue;
      // Words flow round a close button.
      if (![one, other].some((each) => getComputedStyle(each).float !== "none"))
        found.add([name(one), name(other)].sort().join(" overlaps "));
    }
  }

  const [stockName, wasteName] = shown(".pile-label").map(box);
  if (wasteName && overlap(stockName, wasteName)) found.add("the piles' names collide");
  for (const tag of [stockName, wasteName].filter(Boolean))
    for (const words of shown("#note, #caption, #welcome"))
      if (overlap(tag, box(words))) found.add(`a pile's name covers ${name(words)}`);
  for (const tag of shown(".pile-label, #fits, .badge"))
    if (outside(box(tag), bounds)) found.add(`${name(tag)} is out of view`);

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of shown("select, textarea, .field input")) {
    const style = getComputedStyle(field);
    if (parseFloat(style.fontSize) < 16) found.add(`${name(field)} is under 16 px`);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if ([...(field.options ?? [])].some(({ text }) => pen.measureText(text).width > room + 1))
      found.add(`${name(field)} is cut off`);
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!text.data.trim() || !seen(parent) || parent.matches("textarea")) continue;
    const style = getComputedStyle(parent);
    if (parseFloat(style.fontSize) < 12) found.add(`${name(parent)} is under 12 px`);
    const holder =
      parent.closest("button, .slip, #days, #weekdays > *, .entries > *") ??
      parent.closest(".panel-body, dialog, body");
    range.selectNode(text);
    if ((holder === scope ? beside : outside)(box(range), box(holder)))
      found.add(`${name(parent)} spills`);
    if (style.overflowWrap === "normal") continue;
    for (const word of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.add(`"${word}" is broken`);
    }
  }
  return [...found];
}"""

# The tallest strip across the screen with no card and no control, as a share of its height.
WIDEST_BAND = """() => {
  const boxes = [...document.querySelectorAll("#screen :is(.card, button:not(.link), select)")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.getBoundingClientRect())
    .sort((a, b) => a.top - b.top);
  let [reached, widest] = [0, 0];
  for (const { top, bottom } of [...boxes, { top: innerHeight, bottom: innerHeight }]) {
    widest = Math.max(widest, top - reached);
    reached = Math.max(reached, bottom);
  }
  return widest / innerHeight;
}"""

# Styling the cards' art and painting are most of the cost of every frame, and move nothing.
# So is working out the table's lengths anew for each card, which typing them spares. The game
# itself can't type them, since WebKit would then zoom them twice.
HIDE_ART = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 } .sheet, #effects { display: none }");
  for (const name of ["--pitch", "--row-step", "--card-height"])
    sheet.insertRule(`@property ${name} { syntax: "<length>"; inherits: true; initial-value: 0 }`);
  document.adoptedStyleSheets = [sheet];
}"""
SHOW_ART = "void (document.adoptedStyleSheets = [])"

# Fonts differ between devices, so a layout that only just fits here would not fit there.
WIDE_LETTERS = "0.02em"
# Runs a function under each variant in one call, since calls and frames cost more than layouts.
_UNDER_EACH = r"""([screens, textSizes, spacing, large]) => {
  const [measure, page, results] = [%s, document.body, []];
  // Whether, on this screen, Large cards restyle anything but the art on the cards.
  const matters = (rule) => rule.selectorText
    ? /data-large(?![^,]*\.face)/.test(rule.selectorText)
    : matchMedia(rule.media?.mediaText ?? "all").matches && [...rule.cssRules ?? []].some(matters);
  const spaced = new CSSStyleSheet();
  if (spacing !== "normal") spaced.replaceSync(`* { letter-spacing: ${spacing} }`);
  document.adoptedStyleSheets.push(spaced);
  for (const screen of screens) {
    [frameElement.width, frameElement.height] = screen;
    if (`${[innerWidth, innerHeight]}` !== `${screen}`) throw new Error("The frame didn't resize");
    const both = large ?? [...document.styleSheets[0].cssRules].some(matters);
    for (const on of both ? [true, false] : [false]) {
      page.toggleAttribute("data-large", on);
      for (const percent of textSizes) {
        document.documentElement.style.fontSize = `${percent}%%`;
        // Chromium keeps a container query's old answer until its container changes size.
        const dialog = document.querySelector("dialog[open]");
        if (dialog) {
          dialog.style.width = 0;
          dialog.offsetWidth;
          dialog.style.width = "";
        }
        results.push([screen, percent, on, measure()]);
      }
    }
  }
  document.adoptedStyleSheets.pop();
  return JSON.stringify(results);
}"""
_CARD_WIDTH = "document.querySelector('[data-slot]').offsetWidth"


def resize(page, screen):
    page.set_viewport_size({"width": screen[0], "height": screen[1]})


def in_a_frame(page, url):
    """The game in a frame, which a script can resize at once, as it can't a window."""
    page.goto(f"{url}sw.js")  # Any document of the game's origin.
    page.set_content('<iframe style="border: 0" width="1366" height="650"></iframe>')
    return Table(page.frames[1]).open(url)


def across_the_grid(
    table, measure, spacing="normal", large=None, sizes=TEXT_SIZES, screens=SCREENS
):
    """What a JS function returns in a framed game, by (screen, text size, Large cards).

    Unless `large` says otherwise, Large cards are tried wherever the styles let them move anything.
    """
    table.settle()
    grid = list(map(list, screens)), sizes[::-1], spacing, large
    measured = json.loads(table.page.evaluate(_UNDER_EACH % measure, grid))
    return {(tuple(screen), size, on): each for screen, size, on, each in measured}


def misfits_of(table):
    """Each misfit, and where on the grid it shows."""
    in_dialog = table.page.locator("dialog[open]").count()
    reviewing = table.page.locator("body[data-reviewing]").count()
    measure = f"() => [{_CARD_WIDTH}, ({MISFITS})()]"
    # Each larger size is tried in one language: English, or else the one with longer words.
    sizes = 100, 150 if table.page.get_attribute("html", "lang") == "en" else 200
    grid = across_the_grid(table, measure, WIDE_LETTERS, False if in_dialog else None, sizes)
    misfits = {}
    # In a language much longer than English, a crowded table may scroll to show its words.
    wordy, notice = table.page.is_visible("[data-wordy]"), table.page.is_visible("#notice")
    offers = table.page.is_visible("#show-line")
    for (screen, size, large), (card, found) in grid.items():
        if wordy and (notice or reviewing or min(screen) < 360 or (large and offers)):
            found[:] = [each for each in found if not each.startswith("scrolls by")]
        if card < SCREENS[screen] and not reviewing:
            found.append(f"cards of {card} px")
        for misfit in found:
            misfits.setdefault(misfit, []).append(f"{screen[0]}x{screen[1]}@{size}{'L' * large}")
    return misfits


def assert_axe_finds_nothing(table):
    page = table.page
    page.evaluate("document.documentElement.style.opacity = 1")  # Or axe would check no contrast.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # A theme changes only colours.
    for scheme, only in (
        ("light", {}),
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ):
        page.emulate_media(color_scheme=scheme)
        table.settle()
        assert page.evaluate(_VIOLATIONS, {"resultTypes": ["violations"], **only}) == [], scheme
    page.evaluate("document.documentElement.style.opacity = ''")


# Taps in a framed game on every screen, and notes each answer that the player would have to seek.
_UNSEEN_ANSWERS = r"""async ([screens, textSizes, taps]) => {
  const found = [];
  for (const [width, height] of screens) {
    [frameElement.width, frameElement.height] = [width, height];
    for (const large of width < 600 && width < height ? [true, false] : [false]) {
      for (const percent of textSizes) {
        document.documentElement.style.fontSize = `${percent}%`;
        document.body.toggleAttribute("data-large", large);
        for (const [tap, ...answers] of taps) {
          document.querySelector(tap).click();
          await new Promise(requestAnimationFrame);
          for (const answer of answers) {
            const { top, bottom } = document.querySelector(answer).getBoundingClientRect();
            if (top < -1 || bottom > height + 1 || top === bottom)
              found.push(`${answer} after ${tap}, ${width}x${height}@${percent} ${large}`);
          }
        }
      }
    }
  }
  return found;
}"""


def unseen_answers(table, *taps):
    """Each tap is a selector, and then those of what must be in view after it."""
    return table.page.evaluate(_UNSEEN_ANSWERS, [list(map(list, SCREENS)), TEXT_SIZES, taps])


# Every text that is seen or heard: on the table, in the open panel, and in attributes.
TEXTS = """(everywhere) => {
  const there = (each) => everywhere || each.checkVisibility();
  const elements = [...document.body.querySelectorAll("*")].filter(
    (each) => !each.closest("script, #blocked, #version, svg, #language, kbd"));
  return elements.filter((each) => there(each.closest("select") ?? each)).flatMap((each) => [
    ...["aria-label", "aria-valuetext", "title", "placeholder", "data-word"]
      .map((name) => each.getAttribute(name)),
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ]).filter(Boolean);
}"""


def english_on(page, *, everywhere=False):
    same = r"TriPeaks|python-\w+\.bin|\b[AJQK]\b"
    texts = page.evaluate(TEXTS, everywhere)
    return {text for text in texts if re.search("[A-Za-z]", re.sub(same, "", text))}
