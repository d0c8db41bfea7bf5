"""Streams as each format saved them, on made-up data. Add to these files; never change them."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import flowstudio


@pytest.mark.parametrize(
    "saved", sorted(Path(__file__).parent.glob("format-*")), ids=lambda p: p.name
)
def test_a_saved_stream_still_opens_whole_and_scores_alike(saved, tmp_path):
    stream = flowstudio.load(shutil.copytree(saved, tmp_path / "copy") / "stream.json")
    results, expected = stream.run(), pd.read_csv(saved / "expected.csv")
    assert (stream.check(), results.models) == ([], {})
    scored = pd.read_csv(tmp_path / "copy" / "scored.csv")[expected.columns][: len(expected)]
    pd.testing.assert_frame_equal(scored, expected, atol=1e-8)
    for stored in stream.stream.models.values():
        assert stream.engine.model_of(stored).report().sections
