import json

import pytest

from support.headless import HeadlessPage
from support.tour import take_tour
from tripeaks import Deal
from tripeaks.app.core import Screen


def flat(elements):
    return {(name, key): value for name, look in elements.items() for key, value in look.items()}


def test_only_what_has_changed_is_sent():
    screen = Screen()
    screen.changes_to([{"score": {"text": 0}}, {"run": {"hidden": True, "text": 0}}])
    view = [{"score": {"text": 0}}, {"run": {"hidden": True, "text": 1}}]
    assert screen.changes_to(view) == {"run": {"text": 1}}
    assert screen.changes_to(view) == {}


def test_the_changes_add_up_to_the_whole_view_after_every_command(monkeypatch):
    changes_to, pages, views = Screen.changes_to, {}, []

    def checked(screen, view):
        changes = changes_to(screen, view)
        page = pages.setdefault(screen, {})
        page.update(flat(changes))
        whole = [each for part in view for each in flat(part).items()]
        assert len(dict(whole)) == len(whole), "two parts set one property"
        assert [(where, page[where]) for where, _ in whole] == whole
        views.append(view)
        return changes

    monkeypatch.setattr(Screen, "changes_to", checked)
    take_tour()
    assert len(views) > 100


@pytest.mark.parametrize(
    ("link", "links"),
    [
        ("#classic", ["", "#classic"]),
        ("#deal=1", ["", "#practice", "#deal=1"]),
        (f"#cards={Deal.numbered(1).code}", ["", "#practice"]),
        ("#daily=2026-12-01", ["", "#daily=2026-12-01"]),
    ],
)
def test_the_kept_view_is_the_next_visits_and_holds_no_hidden_card(page, link, links):
    page.do("open_link", link=link)
    page.do("draw")
    page.do("hint")
    snapshot = page.do("snapshot")["snapshot"]
    assert snapshot["links"] == links
    for each in links:
        first = HeadlessPage(page.device, link=each, painted=snapshot["position"]).first_reply
        del first["elements"]["page"]["data-state"]
        assert (first["elements"], "motions" in first) == (snapshot["elements"], False)
    cards = page.app.state.play.game.deal.cards
    text = json.dumps(snapshot)
    assert not [card for card in cards[:18] + cards[30:] if str(card) in text or card.name in text]
