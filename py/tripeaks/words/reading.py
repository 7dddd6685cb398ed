"""Why a typed deal was refused, or what to check in it. `explain` knows these once it is loaded."""

from collections.abc import Sequence

from tripeaks.cards import DECK
from tripeaks.deals import FIRST_WASTE
from tripeaks.facts import Fact
from tripeaks.reading import problems
from tripeaks.words.cards import rank_name
from tripeaks.words.catalogue import _, ngettext
from tripeaks.words.formats import in_order, listed, number
from tripeaks.words.problems import problem_words
from tripeaks.words.ranks import counted_rank

_STOCK_SHOWN = 3
_SIZES_SHOWN = 12


def remark_words(remark: Fact) -> str:
    return problem_words(remark)


def what_to_check(remarks: Sequence[Fact], ranks: Sequence[int | None]) -> str:
    return " ".join([*map(remark_words, remarks), stock_words(ranks)]).strip()


def stock_words(ranks: Sequence[int | None]) -> str:
    """For the player to check, since no shape can show a stock written backwards."""
    first = ranks[FIRST_WASTE + 1 :][:_STOCK_SHOWN]
    names = [rank_name(rank) for rank in first if rank is not None]
    if len(names) < _STOCK_SHOWN:
        return ""
    message = _("The stock starts {first}, {second}, {third}.")
    return message.format(first=names[0], second=names[1], third=names[2])


@problem_words.register(problems.Remark)
def _remark_words(remark: problems.Remark) -> str:
    match remark:
        case problems.RepeatedCard(card):
            message = _("{card} is there more than once. Suits don't matter, but check for a slip.")
            return message.format(card=card)
        case problems.BaseFirst():
            # Translators: this and the next six say how a typed deal was read.
            return _("Read with the base row first.")
        case problems.StockBackwards():
            return _("Read with the stock backwards.")
        case problems.OtherOrder(parts):
            return {
                ("peaks", "stock"): _("Read with the waste card last."),
                ("waste", "stock"): _("Read with the stock first."),
                ("stock", "waste"): _("Read with the stock first, then the waste card."),
                ("stock", "peaks"): _("Read with the stock first and the waste card last."),
                ("waste", "peaks"): _("Read with the waste card first."),
            }[parts[0], parts[1]]


@problem_words.register(problems.LimitProblem)
def _limit_words(problem: problems.LimitProblem) -> str:
    match problem:
        case problems.DealTooLong(limit):
            message = _("That is over the limit of {limit} characters for one deal.")
            return message.format(limit=number(limit))
        case problems.TooLongByLine(line, limit):
            return _(
                "By line {line}, that is over the limit of {limit} characters for one deal. "
                "Several deals need one line each."
            ).format(line=line, limit=number(limit))
        case problems.LineTooLong(line, limit):
            message = _("Line {line} is over the limit of {limit} characters.")
            return message.format(line=line, limit=number(limit))
        case problems.NoDealByLine(line, limit):
            message = _(
                "By line {line}, that is over the limit of {limit} characters with no deal."
            )
            return message.format(line=line, limit=number(limit))
        case problems.SeveralDeals(found):
            return ngettext(
                "{found} deal was found, and one is needed.",
                "{found} deals were found, and one is needed.",
                found,
            ).format(found=found)


@problem_words.register(problems.CardsProblem)
def _cards_words(problem: problems.CardsProblem) -> str:
    match problem:
        case problems.NotACard(word):
            return _("“{word}” is not a card.").format(word=word)
        case problems.NotACardInWord(text, letter, word_start):
            message = _("“{text}”, at letter {letter} of “{start}…”, is not a card.")
            return message.format(text=text, letter=letter, start=word_start)
        case problems.UnknownCards(count):
            return ngettext(
                "{count} card is unknown, and every card is needed.",
                "{count} cards are unknown, and every card is needed.",
                count,
            ).format(count=count)
        case problems.WrongCardCount(found):
            return ngettext(
                "{found} card was found and {needed} are needed.",
                "{found} cards were found and {needed} are needed.",
                found,
            ).format(found=found, needed=len(DECK))
        case problems.WrongRankCounts(counts):
            message = _("There are {ranks}, but a deck has four of each rank.")
            return message.format(ranks=listed(counted_rank(*each) for each in counts))
        case problems.OnLine(line, inner):
            return _("Line {line}: {sentence}").format(line=line, sentence=problem_words(inner))


@problem_words.register(problems.ShapeProblem)
def _shape_words(problem: problems.ShapeProblem) -> str:
    match problem:
        case problems.OtherGame("Golf"):
            return _("This looks like Golf, and not TriPeaks.")
        case problems.OtherGame():
            return _("This looks like Pyramid, and not TriPeaks.")
        case problems.UnclearGroups(sizes):
            shown = [*map(str, sizes[:_SIZES_SHOWN]), *["…"] * (len(sizes) > _SIZES_SHOWN)]
            # Translators: the three labels are read in your language too, as the table has them.
            return _(
                "The sizes of the groups ({sizes}) don't show which cards go where. "
                "Label the peaks, the waste and the stock, and write the peaks row by row."
            ).format(sizes=in_order(shown))
        case problems.UnknownLabel(text):
            return _(
                "“{text}” may say which cards go where, and isn't understood. "
                "Take it out, or label the peaks, the waste and the stock."
            ).format(text=text)
        case problems.NotBaseFirst():
            return _("The lengths of the rows show that the base row isn't first.")
        case problems.MisplacedLabel(line, label, after):
            where = _misplaced_message(label, after).format(line=line, count=after)
            needed = _("The peaks have 28 cards, the waste has one, and the stock has 23.")
            return f"{where} {needed}"


def _misplaced_message(label: str, after: int) -> str:
    return {
        "peaks": ngettext(
            "Line {line}: the peaks come after {count} card.",
            "Line {line}: the peaks come after {count} cards.",
            after,
        ),
        "waste": ngettext(
            "Line {line}: the waste comes after {count} card.",
            "Line {line}: the waste comes after {count} cards.",
            after,
        ),
        "stock": ngettext(
            "Line {line}: the stock comes after {count} card.",
            "Line {line}: the stock comes after {count} cards.",
            after,
        ),
    }[label]
