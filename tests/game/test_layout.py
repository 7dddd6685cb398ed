from itertools import combinations

from tripeaks.game.layout import COVERERS, FULL_BOARD, PLACES, SLOTS, free_slots, freed_by


def beneath(slot):
    return set(COVERERS[slot]).union(*map(beneath, COVERERS[slot]))


def test_slots_run_row_by_row_from_left_to_right():
    assert list(PLACES) == sorted(PLACES)
    assert PLACES[::9] == ((0, 1.5), (2, 0.5), (3, 0), (3, 9))
    assert PLACES[3] == (1, 1)


def test_each_upper_card_has_two_coverers_and_the_base_none():
    assert [len(COVERERS[slot]) for slot in SLOTS] == [2] * 18 + [0] * 10


def test_each_peak_stands_on_nine_cards():
    assert [len(beneath(peak)) for peak in range(3)] == [9, 9, 9]


def test_pyramids_share_only_base_columns_3_and_6():
    shared = [beneath(one) & beneath(other) for one, other in combinations(range(3), 2)]
    assert {PLACES[slot] for slots in shared for slot in slots} == {(3, 3), (3, 6)}


def test_a_card_is_free_once_both_coverers_are_gone():
    assert free_slots(FULL_BOARD) == tuple(range(18, 28))
    assert 9 not in free_slots(FULL_BOARD - {18})
    assert 9 in free_slots(FULL_BOARD - {18, 19})
    assert freed_by(19, FULL_BOARD - {18, 20}) == (9, 10)
