"""The screens that the game promises to fit, and what fitting means."""

from builder.shell import ROOT

# Viewport, and the least width of a card.
SCREENS = {
    (320, 568): 28,
    (390, 664): 35,
    (844, 340): 44,
    (768, 1024): 64,
    (1366, 650): 80,
    (1920, 1000): 110,
}
AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

MISFITS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (each) => each.id || each.className || each.textContent;
  const box = (each) => each.getBoundingClientRect();
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const cards = shown(".card");
  const others = shown("header button, .stat-bar, .options :is(button, select, input), " +
    ".side > *, #run, #review-panel");
  const root = document.documentElement;
  return [
    ...(root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["page scrolls"] : []),
    ...shown(".side, .sides").filter((each) => each.scrollHeight > each.clientHeight + 1)
      .map(() => "messages scroll"),
    ...[...cards, ...others].filter((each) => {
      const { left, top, right, bottom } = box(each);
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map((each) => `${name(each)} is out of view`),
    ...others.flatMap((one) => [...cards, ...others]
      .filter((other) => other !== one && overlap(box(one), box(other)))
      .map((other) => `${name(one)} overlaps ${name(other)}`)),
  ];
}"""

# Fonts differ between devices, so a layout that only just fits here would not fit there.
SPACINGS = ("0.02em", "normal")
SPACE_LETTERS = """(spacing) => {
  const sheet = new CSSStyleSheet();
  if (spacing !== "normal") sheet.replaceSync(`* { letter-spacing: ${spacing} }`);
  document.adoptedStyleSheets = [sheet];
}"""


def resize(page, screen):
    page.set_viewport_size({"width": screen[0], "height": screen[1]})


def assert_fits_every_screen(table):
    table.settle()
    misfits = {}
    for screen, least in SCREENS.items():
        resize(table.page, screen)
        card = table.page.evaluate("document.querySelector('[data-slot]').offsetWidth")
        misfits[screen] = [f"cards of {card} px"] * (card < least)
        for spacing in SPACINGS:
            table.page.evaluate(SPACE_LETTERS, spacing)
            misfits[screen] += [f"{misfit} ({spacing})" for misfit in table.page.evaluate(MISFITS)]
    assert not any(misfits.values()), misfits


def assert_axe_finds_nothing(table):
    page = table.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        table.settle()
        violations = page.evaluate("axe.run()")["violations"]
        assert not violations, [(each["id"], each["nodes"][0]["html"]) for each in violations]
