import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from flowstudio.render.figure import image_of

from ..support import TEXTBOOK, run_node, table_of


@pytest.fixture(scope="module")
def frame():
    generator = np.random.default_rng(0)
    x = generator.normal(size=(3, 200))
    numbers = pd.DataFrame({"a": 1e9 + x[0], "b": x[0] + x[1], "c": x[2]}).mask(
        generator.random((200, 3)) < 0.1
    )
    return numbers.assign(
        s=generator.choice(list("pqr"), 200),
        t=generator.choice(["u", "v", None], 200),
        w=generator.integers(0, 4, 200),
    )


def as_table(frame, **roles):
    return table_of(roles, **{name: column.tolist() for name, column in frame.items()})


@pytest.mark.parametrize("is_weighted", [False, True])
def test_statistics_agree_with_pandas_and_a_whole_weight_is_repeated_rows(frame, is_weighted):
    data = run_node(
        "output.statistics",
        as_table(frame, w="weight" if is_weighted else "none"),
        fields=list("abc"),
    ).data
    rows = frame.loc[frame.index.repeat(frame.w if is_weighted else 1), list("abc")]
    for name, column in rows.items():
        assert list(data["by_field"][name].values()) == pytest.approx(
            [*column.describe(), column.sum()]
        )
    assert np.array(data["correlations"]["r"]) == pytest.approx(rows.corr().to_numpy(), abs=1e-6)
    both = rows[["b", "c"]].dropna()
    assert data["correlations"]["p"][1][2] == pytest.approx(stats.pearsonr(both.b, both.c).pvalue)


def test_a_constant_has_no_correlation_and_dates_are_summarised_as_dates():
    days = np.array(["2025-01-01", "2025-01-03", "2025-01-05"], "datetime64[us]")
    data = run_node("output.statistics", table_of(k=[0.1] * 3, day=days)).data
    assert data["correlations"]["r"][0] == [None, None]
    assert (data["by_field"]["day"]["mean"], data["by_field"]["day"]["standard_deviation"]) == (
        "2025-01-03",
        2,
    )


@pytest.mark.parametrize("include_missing", [True, False])
def test_matrix_agrees_with_scipy(frame, include_missing):
    data = run_node(
        "output.matrix", as_table(frame), rows="s", columns="t", include_missing=include_missing
    ).data
    counts = pd.crosstab(frame.s, frame.t.fillna("~") if include_missing else frame.t)
    test = stats.chi2_contingency(counts, correction=False)
    assert data["counts"] == counts.to_numpy().tolist()
    assert [
        data[key] for key in ("chi_square", "p", "degrees_of_freedom", "cramers_v")
    ] == pytest.approx([*test[:3], stats.contingency.association(counts)])


def test_field_ranking_has_the_textbooks_gains_and_ratios():
    table = run_node("source.text", path=str(TEXTBOOK / "play-ball.csv"))
    ranking = run_node("output.field_ranking", table, target=table.schema.names[-1]).data["ranking"]
    assert [
        (own["field"], round(own["gain"], 4), round(own["gain_ratio"], 4)) for own in ranking
    ] == [
        ("天气", 0.2467, 0.1564),
        ("湿度", 0.1518, 0.1518),
        ("风", 0.0481, 0.0488),
        ("温度", 0.0292, 0.0188),
    ]
    evidence = [1 - own["p"] for own in ranking]
    assert [own["importance"] for own in ranking] == pytest.approx(
        np.array(evidence) / sum(evidence)
    )


def test_field_ranking_never_looks_at_testing_rows_and_sees_a_rare_low_value(frame):
    frame = frame.assign(
        p=["train"] * 150 + ["test"] * 50, rare=np.where(frame.index < 5, frame.index, 9)
    )
    changed = frame.assign(
        s=frame.s.where(frame.p == "train", "p"), c=frame.c.where(frame.p == "train", 50)
    )
    first, second = (
        run_node("output.field_ranking", as_table(own, s="target", p="partition")).data
        for own in (frame, changed)
    )
    assert first == second
    assert next(own["gain"] for own in first["ranking"] if own["field"] == "rare") > 0


def test_the_audit_counts_gaps_and_outliers_and_draws_each_field():
    values = [*np.linspace(-1, 1, 997), 2.5, 9.0, -99.0]
    table = run_node(
        "fields.type",
        table_of(x=values, s=["a", None] * 500, id=range(1000)),
        fields={"x": {"missing": [-99]}, "s": {"role": "target"}},
    )
    report = run_node("output.data_audit", table)
    x = report.data["by_field"]["x"]
    assert [x[key] for key in ("valid", "declared_missing", "outliers", "extremes", "maximum")] == [
        999,
        1,
        1,
        1,
        9,
    ]
    assert (report.data["by_field"]["s"]["missing"], report.data["complete_rows"]) == (500, 500)
    assert [panel.title for panel in report.charts[0].panels] == ["x", "s", "id"]
    assert image_of(report.charts[0], "png")


def test_a_distribution_counts_by_colour_and_joins_the_rarest_values(frame):
    data = run_node("graph.distribution", as_table(frame), field="t", overlay="s").data
    assert data["values"] == ["u", "v", "$null$"]
    assert data["by_colour"] == pd.crosstab(frame.t.fillna("~"), frame.s).to_numpy().tolist()
    many = run_node(
        "graph.distribution", table_of(n=[*range(80), 79]), field="n", order="count"
    ).data
    assert (many["values"][:2], many["counts"][:2], sum(many["counts"])) == (
        ["(others)", "79"],
        [31, 2],
        81,
    )


@given(
    st.lists(st.floats(-1e300, 1e300) | st.sampled_from([0.1, 0.2, 0.3, 0.7]), min_size=1),
    st.integers(1, 40),
)
def test_each_number_is_counted_in_the_range_whose_printed_edges_hold_it(numbers, bins):
    data = run_node("graph.histogram", table_of(x=np.array(numbers)), field="x", bins=bins).data
    edges = data["edges"]
    assert edges[0] <= min(numbers) <= max(numbers) < edges[-1]
    assert data["counts"] == np.histogram(numbers, edges)[0].tolist()


def test_a_plot_of_many_records_keeps_the_extremes_and_each_graph_can_be_drawn(frame):
    table = as_table(frame)
    (chart,) = run_node("graph.plot", table, x="b", y="c", overlay="t", most_points=20).charts
    x = np.concatenate([series.x for series in chart.panels[0].series])
    both = frame[["b", "c"]].dropna()
    assert (len(x) <= 24, x.min(), x.max()) == (True, both.b.min(), both.b.max())
    days = table_of(
        day=np.datetime64("1600-01-01", "us") + np.arange(99) * np.timedelta64(400, "D")
    )
    charts = [
        chart,
        *run_node("graph.plot", table, x="s", y="t", overlay="a").charts,
        *run_node("graph.histogram", days, field="day").charts,
        *run_node("graph.distribution", table.take(slice(0)), field="s", normalize=True).charts,
    ]
    assert all(image_of(own, "png") for own in charts)
