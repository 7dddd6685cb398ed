"""Helpers for tests of the app layer."""

from support import tour
from support.browser import saved
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Game


class Brimming(MemoryDevice):
    """It refuses a write that doesn't fit, as a browser does. Unless told, nothing more fits."""

    def __init__(self, storage, quota=None):
        super().__init__(4, storage)
        self.quota = quota or size_of(storage)

    def write(self, key, text):
        growth = len(key + text) - (len(key + self.storage[key]) if key in self.storage else 0)
        return self.has_room(growth) and super().write(key, text)


def size_of(storage):
    return sum(len(key + text) for key, text in storage.items())


def set_up(page, game):
    """Put a Classic game on the table, as another tab would."""
    page.device.storage.update(saved(game))
    page.do("refresh")


def page_with(game, seed=0):
    page = HeadlessPage(MemoryDevice(seed))
    set_up(page, game)
    return page


def play(page, *moves):
    for move in moves:
        reply = page.do("draw") if move == "draw" else page.do("take", slot=move)
    return reply


def visit(page, link, *moves):
    page.do("open_link", link=link)
    if moves:
        play(page, *moves)
    return position(page)


def play_through(page, game):
    set_up(page, Game(game.deal, game.aces))
    return play(page, *game.moves)


def figures(page, **choice):
    page.do("statistics", **choice)
    return {row["name"]["text"]: row["figure"]["text"] for row in page["figures"]["rows"]}


def new_tab(page, link=""):
    return HeadlessPage(page.device, link=link)


def position(page):
    """All that the player sees of the game on the table."""
    parts = "waste", "score", "stock-count", "aces", *(f"slot-{slot}" for slot in range(28))
    return page["page"]["data-mode"], page.state, [dict(page[part]) for part in parts]


def listed(page):
    """The rows of Unfinished games, by what each says it is."""
    page.do("unfinished")
    return [(row["title"]["text"], row) for row in page["unfinished-games"]["rows"]]


def titles(page):
    return [title for title, _ in listed(page)]


def press(page, button, title):
    return page.click(dict(listed(page))[title][button])


def export(page):
    return page.do("export_backup")["download"]["text"]


def import_text(page, text):
    page.do("import_backup", text=text, size=len(text))
    return page.notice


def replies_of_the_tour(monkeypatch, catalogue=None):
    """To every command, in the language of the catalogue if one is given."""
    replies = []

    class Listener(HeadlessPage):
        def send(self, command, **arguments):
            if catalogue and command in ("start", "choose_language"):
                arguments["catalogue"] = catalogue
            replies.append(super().send(command, **arguments))
            return dict(replies[-1])  # `do` adds later replies to the one that it gets.

    monkeypatch.setattr(tour, "HeadlessPage", Listener)
    tour.take_tour()
    return replies
