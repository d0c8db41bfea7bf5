"""The example streams reproduce the worked values of the textbooks."""

import pytest

import flowstudio
from flowstudio.core.report import Grid

from ..support import ROOT, TEXTBOOK, partitions, rule_lines


def near(expected):
    return pytest.approx(expected, abs=5e-5)


def example(name, **options):
    return flowstudio.load(ROOT / "streams" / f"{name}.json").run(**options)


def test_id3_on_play_ball():
    results = example("play-ball-id3")
    model = results.models["model"]
    assert rule_lines(model) == [
        "天气 = 下雨",
        "  风 = 弱: 去",
        "  风 = 强: 不去",
        "天气 = 晴天",
        "  湿度 = 正常: 去",
        "  湿度 = 高: 不去",
        "天气 = 阴天: 去",
    ]
    gains = {rival.test: rival.gain for rival in model.competitors(0)}
    assert gains == near({"天气": 0.24675, "湿度": 0.1518, "风": 0.0481, "温度": 0.0292})
    assert sum(results["model"].data["importance"].values()) == pytest.approx(1)
    assert results["model"].data["importance"]["天气"] == pytest.approx(0.2467 / 0.9403, abs=1e-4)
    assert results["table"].frame["$IW-是否去打球"][0] == "天气 = 晴天 and 湿度 = 高"
    assert "Why each split won" in [
        part.title for part in results["model"].sections if isinstance(part, Grid)
    ]


def test_gain_ratios_on_play_ball():
    model = example("play-ball-id3", settings={"model.criterion": "gain_ratio"}).models["model"]
    ratios = {rival.test: rival.score for rival in model.competitors(0)}
    assert ratios == near({"天气": 0.1564, "湿度": 0.1518, "风": 0.0488, "温度": 0.0188})


def test_the_best_gini_cut_on_income():
    (working,) = example("tax-cart-and-naive-bayes")["cart"].data["working"]
    best = min(working["steps"], key=lambda step: step["impurity"])
    assert (working["subject"], len(working["steps"])) == ("Income", 9)
    assert (best["cut"], best["impurity"]) == ("97.5", near(0.300))


def test_naive_bayes_on_tax():
    results = example("tax-cart-and-naive-bayes")
    income = results["bayes"].data["fields"]["Income"]
    assert income == {"mean": {"No": 110, "Yes": 90}, "variance": {"No": 2975, "Yes": 25}}
    working = results.models["bayes"].working(results["table"].table, 0).data
    assert working["factors"]["Income"] == pytest.approx(
        {"No": 0.007192, "Yes": 1.215e-9}, rel=2e-4
    )
    assert working["likelihood"] == {"No": pytest.approx(0.002349, rel=3e-4), "Yes": 0}
    assert results["table"].frame.loc[0, ["$NB-Cheat", "$NBRP-Cheat", "$NBW-Cheat"]].tolist() == [
        "No",
        0,
        "Mostly Status",
    ]


def test_prism_on_contact_lenses():
    results = example("contact-lenses-prism")
    model, frame = results.models["model"], results["table"].frame
    classes = [model.classes[rule.label] for rule in model.rules.rules]
    assert [classes.count(name) for name in ("soft", "hard", "none")] == [3, 2, 4]
    assert (frame["$PR-contact-lenses"].astype(str) == frame["contact-lenses"].astype(str)).all()
    assert frame["$PRW-contact-lenses"][0] == "Rule 1: tear-prod-rate = reduced"
    hard = results["model"].data["working"][0]["steps"]
    assert [(step["condition"], step["correct"], step["covered"]) for step in hard[:3]] == [
        ("astigmatism = yes", 4, 12),
        ("tear-prod-rate = normal", 4, 6),
        ("spectacle-prescrip = myope", 3, 3),
    ]
    fired = model.working(results["table"].table, 3).data["rules"]
    assert [rule["class"] for rule in fired] == ["hard", "hard"]


def test_a_pruning_decision_is_shown_with_its_two_estimates(bench):
    data = "x,y / a,A x4 / a,B x2 / b,A / b,B / c,A x4 / c,B x2"
    results = bench.modelling(data, error_estimate="normal", show_working=True).run()
    (step,) = results["model"].data["working"][0]["steps"]
    assert [step["as_leaf"] / 14, step["as_subtree"] / 14] == pytest.approx(
        [0.504, 0.605], abs=6e-4
    )
    assert step["decision"] == "pruned"


def test_the_path_of_a_record_with_a_gap_divides(bench):
    results = bench.modelling(TEXTBOOK / "play-ball.csv", "是否去打球").run(
        settings={"scored.reason": True}
    )
    table = bench.score(results, "天气,湿度,风 / 晴天,,弱")["table"].table
    path = results.models["model"].working(table, 0).data["path"]
    assert [(step["condition"], step["part"]) for step in path] == [
        ("天气 = 晴天", 1),
        ("湿度 = 正常", 0.4),
        ("湿度 = 高", 0.6),
    ]
    assert table.frame["$CW-是否去打球"][0] == "天气 = 晴天 and 湿度 is missing"


def test_naive_bayes_gives_the_prior_for_an_unseen_category_and_for_a_gap(bench):
    results = bench.modelling("channel,y / web,yes x3 / shop,no", model="naive_bayes").run()
    assert bench.score(results, "channel,n / phone,1 / ,2")["table"].frame[
        "$NBRP-y"
    ].tolist() == near([0.75, 0.75])


@pytest.mark.parametrize(("rate", "income"), [(1, 1), (1e6, 1e-9), (1e-12, 1e12)])
def test_naive_bayes_does_not_depend_on_units(bench, rate, income):
    rows = [(0.001, 1e6, "A"), (0.002, 3e6, "A"), (0.008, 1e6, "B"), (0.009, 3e6, "B")]
    data = "rate,income,y / " + " / ".join(f"{a * rate:e},{b * income:e},{c}" for a, b, c in rows)
    results = bench.modelling(
        data, fields={"income": {"level": "continuous"}}, model="naive_bayes"
    ).run()
    scored = bench.score(results, f"rate,income / {0.009 * rate:e},{2e6 * income:e}")["table"].frame
    assert (scored["$NB-y"][0], scored["$NBC-y"][0] > 0.999999) == ("B", True)


@pytest.mark.parametrize(
    ("settings", "chance"),
    [({}, 1 / 5), ({"smoothing": "m_estimate", "m": 1}, 0.5 / 4), ({"smoothing": "none"}, 0)],
)
def test_the_three_smoothings(bench, settings, chance):
    results = bench.modelling(
        "channel,y / web,yes x3 / shop,no", model="naive_bayes", **settings
    ).run()
    assert results["model"].data["fields"]["channel"]["shop"]["yes"] == pytest.approx(chance)


def test_id3_and_prism_take_a_gap_as_a_category_and_bin_numbers(bench):
    data = "x,y / 1,A x9 / 2,A x9 / 7,B x9 / 8,B x9 / ,C x9"
    assert rule_lines(bench.modelling(data, model="id3").run().models["model"]) == [
        "x <= 4.5: A",
        "x > 4.5: B",
        "x = $null$: C",
    ]
    assert partitions(bench.modelling(data, model="prism").run())["All"]["wrong"] == 0


def test_the_costly_error_becomes_the_rarer_one():
    (bad, good) = partitions(example("credit-costs"))["2_Testing"]["confusion"]
    (plain_bad, plain_good) = partitions(example("credit-costs", settings={"tree.costs": None}))[
        "2_Testing"
    ]["confusion"]
    assert 5 * bad[1] + good[0] < 5 * plain_bad[1] + plain_good[0]


def test_a_regression_is_judged_by_its_errors():
    results = example("credit-amount-regression", nodes=["scored", "accuracy"])
    testing = results["scored"].frame.query("Partition == '2_Testing'")
    errors = testing["credit_amount"].astype(float) - testing["$R-credit_amount"]
    assert partitions(results)["2_Testing"] == pytest.approx(
        {
            "total": 300,
            "mean_error": errors.mean(),
            "mean_absolute_error": errors.abs().mean(),
            "mean_squared_error": (errors**2).mean(),
            "root_mean_squared_error": (errors**2).mean() ** 0.5,
            "correlation": testing["credit_amount"].astype(float).corr(testing["$R-credit_amount"]),
        }
    )
    assert testing.groupby("$RI-credit_amount")["$R-credit_amount"].nunique().max() == 1
