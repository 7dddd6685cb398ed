"""What the game is: cards, the layout, deals, the rules, what a player sees, goals and errors."""

from tripeaks.game.cards import *
from tripeaks.game.deals import *
from tripeaks.game.errors import *
from tripeaks.game.goals import *
from tripeaks.game.layout import *
from tripeaks.game.rules import *
from tripeaks.game.seen import *
from tripeaks.game.steps import *
