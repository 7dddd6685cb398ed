"""What every feature is made of: the state, a game and its mode, the store and the screen."""

from tripeaks.app.core.features import *
from tripeaks.app.core.mode import *
from tripeaks.app.core.play import *
from tripeaks.app.core.records import *
from tripeaks.app.core.screen import *
from tripeaks.app.core.settings import *
from tripeaks.app.core.state import *
from tripeaks.app.core.store import *
