import re

import pytest
from babel.lists import format_list
from babel.messages import Catalog
from babel.numbers import format_decimal, format_percent

from builder.languages.catalogues import catalogues
from builder.languages.checks import faults
from builder.languages.compiling import compiled
from languages import PSEUDO, TRANSLATED, catalogue_of, pseudo, source
from tripeaks import Card, Deal, Game, IllegalMoveError
from tripeaks.app.table.position import points
from tripeaks.game.deals import LAST_NUMBER, parse_number
from tripeaks.language import formats
from tripeaks.language.cards import NONE_FREE, the_card
from tripeaks.language.catalogue import using

ONE_CARD = "one card of {all}", "{count} cards of {all}"


def test_the_catalogues_are_whole_and_say_what_they_are():
    found = catalogues()
    assert tuple(found) == TRANSLATED
    for catalogue in found.values():
        assert list(faults(catalogue, source())) == []
        header = catalogue.header_comment.lower()
        for word in ("model-translated", "docs/languages.md", "stock", "waste", "run", "take"):
            assert word in header


def catalogue_with(*messages):
    catalogue = Catalog("de")
    for english, translated, *flags in messages:
        catalogue.add(english, translated, flags=flags, locations=[("index.html", 0)])
    return catalogue


@pytest.mark.parametrize(
    ("english", "entries", "fault"),
    [
        ("Hint", [("Hint", "Tipp")], None),
        ("Hint", [], "missing"),
        ("Hint", [("Hint", "")], "missing"),
        ("Hint", [("Hint", "Tipp", "fuzzy")], "fuzzy"),
        ("Hint", [("Hint", "Tipp"), ("Clue", "Tipp")], "stale"),
        ("Deal {number}", [("Deal {number}", "Blatt {Nummer}")], "placeholders differ"),
        ("Deal {number}", [("Deal {number}", "Blatt")], "placeholders differ"),
        ("Deal {number}", [("Deal {number}", "Blatt {number} {")], "placeholders differ"),
        ("A <b>run</b>", [("A <b>run</b>", "Eine <b>Serie")], "placeholders differ"),
        ("A run", [("A run", "<img src=x>")], "placeholders differ"),
        ("no|one", [("no|one", "keine eine")], "placeholders differ"),
        (ONE_CARD, [(ONE_CARD, ("eine von {all}", "{count} von {all}"))], None),
        (ONE_CARD, [(ONE_CARD, ("{count} von {all}", "{count} von {all}"))], None),
        (ONE_CARD, [(ONE_CARD, ("eine von {all}", "viele von {all}"))], "placeholders differ"),
        (ONE_CARD, [(ONE_CARD, ("eine von {all}", ""))], "missing"),
        (ONE_CARD, [(ONE_CARD, ("eine von {all}",))], "wrong number of plural forms"),
        (ONE_CARD, [((ONE_CARD[0], "{all}"), ("{all}", "{all}"))], "stale"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, entries, fault):
    found = faults(catalogue_with(*entries), catalogue_with((english, "")))
    assert [each.partition(":")[0] for each in found] == [fault] * bool(fault)


def test_a_faulty_entry_is_left_out_of_the_build():
    wanted = catalogue_with(("Hint", ""), ("Deal {number}", ""))
    german = catalogue_with(("Hint", "Tipp"), ("Deal {number}", "Blatt {Nummer}"))
    assert compiled({"de": german}, wanted)["early"]["translations"] == {"de": ["Tipp", None]}


@pytest.mark.parametrize("tag", ["en", *TRANSLATED, PSEUDO])
def test_numbers_and_lists_are_as_babel_makes_them(tag):
    locale = "en_GB" if tag == "en" else tag.replace("-", "_")
    with using(catalogue_of(tag)):
        assert formats.number(LAST_NUMBER) == format_decimal(LAST_NUMBER, locale=locale)
        assert parse_number(formats.number(LAST_NUMBER)) == LAST_NUMBER
        assert formats.percent(0.62) == format_percent(0.62, locale=locale)
        for items in ("a", "ab", "abcd"):
            assert formats.listed(items) == format_list(list(items), locale=locale)


def test_where_the_browser_cannot_say_a_brazilian_week_starts_on_sunday():
    assert catalogue_of("pt-BR").formats.first_weekday == 6


def test_cards_have_their_gender_and_case_and_counts_their_plural():
    ace, jack, queen = (Card(rank, suit=2) for rank in (0, 10, 11))
    with using(catalogue_of("de")):
        named = [the_card(card) for card in (ace, jack, queen)]
        assert named == ["das Herz-Ass", "den Herz-Buben", "die Herz-Dame"]
        with pytest.raises(IllegalMoveError) as refusal:
            Game(Deal.numbered(1)).play(20)
        assert refusal.value.words() == "Du brauchst eine 4 oder eine 6."
        assert [NONE_FREE[rank]().split()[0] for rank in (0, 11)] == ["Kein", "Keine"]
        assert [points(score) for score in (0, 1, 2)] == ["0 Punkte", "1 Punkt", "2 Punkte"]
    with using(catalogue_of("fr")):
        assert the_card(ace) == "l’as de cœur"
        assert [points(score).split()[1] for score in (0, 1, 2)] == ["point", "point", "points"]


def test_the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letter():
    for english in (message.id for message in source() if isinstance(message.id, str)):
        before, after = (
            re.sub(r"\{+\w+\}+|<.*?>", "", each) for each in (english, pseudo(english))
        )
        assert not re.search("[A-Za-z]", after)
        assert len(after) >= 1.4 * len(before) - 1e-9 or not re.search("[A-Za-z]", before)
