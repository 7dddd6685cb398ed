"""gettext, and the names of cards. Every sentence for the page is made through these."""

from tripeaks.language.cards import *
from tripeaks.language.catalogue import *
from tripeaks.language.catalogue import _
from tripeaks.language.formats import *
from tripeaks.language.sentences import *
