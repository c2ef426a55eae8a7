"""The rules that z3 needs longest for, in two parts with a byte for a word."""

import pytest
from support import model
from support.checking import unproved_rules
from support.operations import WORD_8


@pytest.mark.parametrize("word", ["mul", "fsh"])
def test_split_products_and_funnel_shifts_are_proved(word):
    names = [name for name in model.operations_at(9) if word in name]
    assert unproved_rules(names, 0, 9, **WORD_8) == {}
