"""The only outcomes are a result or our own error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowstudio.engine.registry import installed

from . import damage, targets
from .fuzzers import FUZZERS, fuzz

TRIES = {"stream": 250, "model": 700, "clem": 1000, "arff": 400, "names": 400}


@pytest.mark.parametrize("name", FUZZERS)
def test_any_input_gives_a_result_or_our_own_error(name, tmp_path):
    @settings(max_examples=TRIES[name])
    @given(st.randoms(use_true_random=True), st.text(max_size=20))
    def check(random, noise):
        fuzz(name, random.choice, noise, tmp_path)

    check()


def test_what_the_fuzzers_start_from_is_sound(tmp_path):
    targets.arff_file(damage.ARFF.encode(), tmp_path)
    targets.c45_files(damage.NAMES.encode(), damage.CASES.encode(), tmp_path)
    targets.formula("real + ${p}")
    models = targets.saved_json(targets.JUDGED.name)["models"]
    for holder, content in models.items():
        targets.stored_model(holder, content)
    assert {content["kind"] for content in models.values()} == set(installed().models)
