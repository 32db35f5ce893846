import pytest

from accounts.lookalikes import is_reserved


@pytest.mark.parametrize(
    "name",
    [
        *("Admin", "аdmin", "ADMΙN", "a.d.m.i.n", "Adrnin", "admín_7", "M0derator", "ｍｏｄ"),
        *("Guest-1234567", "Guеst1234567", "Hard_Bot", "easy-b0t", "Deleted-3fa90c17be"),
        *("Kim_Lee", "KimLee2", "Кim.Lее", "K1mlee"),
    ],
)
def test_a_name_that_passes_for_the_sites_own_is_reserved(name):
    assert is_reserved(name, staff=["KimLee"])


@pytest.mark.parametrize(
    "name", ["Kim", "Modesty", "Badminton", "Robot", "Guesthouse", "Ольга", "小明", "Νίκος", "42"]
)
def test_other_names_are_free(name):
    assert not is_reserved(name, staff=["KimLee"])
