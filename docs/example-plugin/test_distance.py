import pandas as pd
import pytest
from flowstudio_distance import Distance

import flowstudio
from flowstudio.testing import check_node


def test_the_node_keeps_the_contract():
    check_node(Distance, {"latitude": "amount", "longitude": "count"})


def test_a_quarter_of_the_globe_is_ten_thousand_kilometres():
    places = pd.DataFrame({"north": [0.0, 90.0, 0.0, None], "east": [0.0, 0.0, -90.0, 5.0]})
    stream = flowstudio.new()
    stream.add("source.text", id="data")
    stream.add("example.distance", id="far", after="data", latitude="north", longitude="east")
    found = stream.run(frames={"data": places}, nodes=["far"])["far"].frame["distance_km"]
    assert list(found) == pytest.approx([0, 10_007.6, 10_007.6, float("nan")], 1e-5, nan_ok=True)
