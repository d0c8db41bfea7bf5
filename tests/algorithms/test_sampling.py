import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from flowstudio.algorithms.sampling import divide


@given(
    st.lists(st.integers(0, 6), max_size=300),
    st.sampled_from([(70, 30, 0), (50, 50, 0), (60, 20, 20), (33.3, 33.3, 33.4), (100, 0, 0)]),
    st.integers(0, 99),
)
def test_parts_have_exact_sizes_and_each_stratum_its_share(strata, shares, seed):
    strata = np.array(strata, np.int64)
    parts = divide(strata, shares, np.random.default_rng(seed))
    wanted = np.array(shares) / 100
    assert np.abs(np.bincount(parts, minlength=3) - wanted * len(strata)).max() < 1
    for stratum in set(strata.tolist()):
        own = parts[strata == stratum]
        assert np.abs(np.bincount(own, minlength=3) - wanted * len(own)).max() < 2


def test_every_row_has_the_same_chance():
    draws = [
        divide(np.zeros(10, int), (70, 30), np.random.default_rng(seed)) for seed in range(2000)
    ]
    np.testing.assert_allclose(np.mean(draws, axis=0), 0.3, atol=0.04)
