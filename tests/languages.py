"""The game's languages as tests need them, and one that is made up."""

import re
from functools import cache
from itertools import cycle, islice
from math import ceil
from string import ascii_letters

from babel.messages import Catalog

from builder.languages.catalogues import catalogues, template
from builder.languages.checks import forms_of
from builder.languages.compiling import compiled
from support.headless import PlainDates
from tripeaks.language.catalogue import Catalogue

TRANSLATED = "de", "es", "fr", "pt-BR"
# The pseudo-language borrows Russian's dates and lists, which have no Latin letter.
PSEUDO = "ru"
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁßÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ")
_KEPT = re.compile(r"(\{+\w+\}+|<[^>]*>)")


def pseudo(english):
    """No plain letter is left, and the words grow until the whole text is 40% longer."""
    parts = _KEPT.split(english)
    text = "".join(parts[::2])
    letters = len(re.findall("[A-Za-z]", text))
    done = 0

    def grown(word):
        nonlocal done
        before, done = done, done + len(word[0])
        extra = [ceil(len(text) * 2 * count / (5 * letters)) for count in (before, done)]
        return "".join(islice(cycle(word[0]), len(word[0]) + extra[1] - extra[0]))

    parts[::2] = [re.sub("[A-Za-z]+", grown, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def pseudo_catalogue():
    catalogue = Catalog(PSEUDO, fuzzy=False)
    for message in source():
        if message.id:
            one, *many = map(pseudo, forms_of(message.id))
            words = (one, *many * (catalogue.num_plurals - 1)) if many else one
            catalogue.add(message.id, words, context=message.context)
    return catalogue


source = cache(template)


@cache
def _catalogues():
    return catalogues() | {PSEUDO: pseudo_catalogue()}


@cache
def _compiled():
    return compiled(_catalogues(), source())


def translation(tag, message):
    return message if tag == "en" else _catalogues()[tag][message].string


def packed(tag):
    """What the page hands to Python."""
    return _compiled()["late"]["engine"].get(tag, {})


def catalogue_of(tag):
    return Catalogue(**packed(tag), dates=PlainDates())


class Marked(Catalogue):
    """A language in which every message is the English one, in «marks»."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{one if count == 1 else many}»"

    def pgettext(self, context, message):
        return f"«{context}: {message}»"
