"""What is stored, as the player sees it: statistics, unfinished games, export and import."""

from tripeaks.app.core import add_feature

add_feature(__name__, "statistics unfinished files")
