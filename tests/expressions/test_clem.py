import datetime

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowstudio import FlowError
from flowstudio.core.hints import Code
from flowstudio.expressions.checking import checked
from flowstudio.expressions.functions import FUNCTIONS

from ..support import run_node, table_of

TABLE = run_node(
    "fields.type",
    table_of(
        n=[7, -7, None],
        x=[2.5, -0.5, None],
        s=["Tea pot", "杭州市", None],
        day=np.array(["2024-02-29", "1969-12-28", "NaT"], "datetime64[us]"),
        visits=[2, 98, None],
        nothing=[None] * 3,
        **{"cost (€)": [1, 2, 3], "年龄": [30, 40, 50]},
    ),
    fields={"visits": {"missing": [98]}},
)


def values(text, table=TABLE, **parameters):
    column = checked(Code(text).given(parameters), table.schema).column(table)
    return [None if pd.isna(value) else value for value in column.astype(object)]


def date(text):
    return pd.Timestamp(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 ** 2", 19),
        ("-2 ** 2", 4),
        ("2 ** 3 ** 2", 64),
        ("2 ** 7 div 2", 8),
        ("2 * 7 mod 4", 6),
        ("7 / 2", 3.5),
        ("10 - 2 - 3", 5),
        ("1 < 2 = 2 < 3", 1),
        ("true or false and false", 1),
        ("1 == 1 AND 1 != 2 And 1 <> 2 and 1 /= 2", 1),
        ('"a" >< "b" = "ab"', 1),
        ("1 / 0", None),
        ("1 div 0", None),
        ("1.5 mod 0", None),
        ("sqrt(-1)", None),
        ("log(0)", None),
        ("1 ** undef", None),
        ("undef = undef", None),
        ("undef or true", 1),
        ("undef and false", 0),
        ("undef and true", None),
        ("not(undef)", None),
        ("if undef then 1 elseif 2 > 1 then 2 else 3 endif", 2),
        ("round(0.49999999999999994)", 0),
        ("90071992547409931 + 1", 90071992547409932),
        ("1 + # one\n /* and */ 2", 3),
        ("max（1，2）", 2),
        ("length(“甲乙”)", 2),
        (r'"say \"hi\" C:\data"', 'say "hi" C:\\data'),
        ("'no such field'", "no such field"),
        ('to_integer(" 90071992547409931 ")', 90071992547409931),
        ('to_integer("-3.9")', -3),
        ('to_real("1,5")', None),
        ("to_integer(1e30)", None),
        ("to_string(123456789012.0)", "123456789012"),
        ('to_date("2025年4月3日")', date("2025-04-03")),
        ('to_date("03/04/2025")', None),
        ("to_date(20250131)", date("2025-01-31")),
        ('datetime_hour(to_timestamp("2025-04-03 17:30"))', 17),
        ("datetime_date(2025, 2, 29)", None),
        ('date_months_difference("2025-01-01", "2025-03-03")', 61 / 30.4375),
        ('date_years_difference("2024-01-01", "2025-01-01")', 366 / 365.25),
        ("@TODAY", pd.Timestamp(datetime.date.today())),
        ("sdev_n([1 3 undef 5])", 2),
        ("sum_n([1 -2])", -1),
        ('replace("", "x", "ab")', "ab"),
        ('"a.c" matches "a?c" and not("abc" matches "a.c")', 1),
    ],
)
def test_a_constant_expression_has_its_value_in_every_row(text, expected):
    assert values(text) == [expected] * 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("n div 2", [3, -3, None]),
        ("n rem 2", [1, -1, None]),
        ("n mod 2", [1, 1, None]),
        ("-n * x", [-17.5, -3.5, None]),
        ("round(x)", [3, -1, None]),
        ("intof(x) + sign(x)", [3, -1, None]),
        ("fracof(x)", [0.5, -0.5, None]),
        ("abs(n)", [7, 7, None]),
        ("min(n, 0)", [0, -7, None]),
        ("max(0, x)", [2.5, 0, None]),
        ("'cost (€)' + 年龄", [31, 42, 53]),
        ('if n > 0 then s else "none" endif', ["Tea pot", "none", "none"]),
        ("if n > 0 then 1 else x endif", [1, -0.5, None]),
        ("@NULL(visits)", [0, 0, 1]),
        ("@BLANK(visits)", [0, 1, 1]),
        ("visits + 1", [3, None, None]),
        ("visits = 98", [0, 1, None]),
        ("count_nulls([n s nothing])", [1, 1, 3]),
        ("first_non_null([nothing, x, 9])", [2.5, -0.5, 9]),
        ("sum_n([n x])", [9.5, -7.5, None]),
        ("mean_n([n 1])", [4, -3, 1]),
        ("max_n([n 0])", [7, 0, 0]),
        ('min_n([s "Z"])', ["Tea pot", "Z", "Z"]),
        ("member(s, ['杭州市' \"x\"])", [0, 1, None]),
        ("count_equal(7, [n, 7, x])", [2, 1, 1]),
        ("length(s)", [7, 3, None]),
        ("substring(2, 2, s)", ["ea", "州市", None]),
        ("substring('cost (€)', 1, \"xyz\")", ["x", "y", "z"]),
        ("startstring(n, s)", ["Tea pot", None, None]),
        ("endstring(1, s) >< endstring(0, s)", ["t", "市", None]),
        ("allbutfirst(2, s)", ["a pot", "市", None]),
        ("allbutlast(length(s) - 1, s)", ["T", "杭", None]),
        ('trim(" " >< lowertoupper(s))', ["TEA POT", "杭州市", None]),
        ('replace("t", "", uppertolower(s))', ["ea po", "杭州市", None]),
        ('s matches "T*p?t"', [1, 0, None]),
        ('issubstring("市", s)', [0, 3, None]),
        ('hassubstring(s, "pot")', [5, 0, None]),
        ('isstartstring("杭", s)', [0, 1, None]),
        ('isendstring("pot", s)', [5, 0, None]),
        ('if issubstring("州", s) then 1 else 0 endif', [0, 1, 0]),
        ("s >< to_string(day)", ["Tea pot2024-02-29", "杭州市1969-12-28", None]),
        ("datetime_year(day) * 100 + datetime_month(day)", [202402, 196912, None]),
        ("datetime_day(day)", [29, 28, None]),
        ("datetime_weekday(day)", [5, 1, None]),
        ('day > "2000-01-01"', [1, 0, None]),
        ("date_days_difference(day, datetime_date(2024, 3, 1))", [1, 19787, None]),
        ("@INDEX", [1, 2, 3]),
        ("@OFFSET(s, 1)", [None, "Tea pot", "杭州市"]),
        ("@OFFSET(年龄, -1) - 年龄", [10, 10, None]),
        ('nothing = "a" or nothing > 1', [None] * 3),
    ],
)
def test_an_expression_is_worked_out_for_each_row(text, expected):
    assert values(text) == expected
    assert values(text, TABLE.take(slice(0))) == []


def test_a_parameter_is_a_value_and_never_code():
    assert values("n > '$P-least' and n > ${least}", least=0) == [1, 0, None]
    assert values('s = "${name}" or s = ${name}', name='" or true or "') == [0, 0, None]
    assert values("'${field}'", field="n") == [7, -7, None]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("n + vists", r"column 5 \(n \+ →vists\).*no field 'vists'.*Did you mean 'visits'"),
        ("'vists' > 1", r"column 1 .*Did you mean 'visits'"),
        ("'$CC-y' = s", r"no field '\$CC-y'"),
        ("1 +\n lenght(s)", r"line 2, column 2 .*Did you mean 'length'"),
        ("n > s", r"column 5 .*text, which does not go with a whole number"),
        ("s + s", r"text, where a number is needed.*Write ><"),
        ("day - day", r"date_days_difference"),
        ('day > "1/2/2025"', r"Write a date as"),
        ("if x then 1 else 2 endif", r"where a condition is needed"),
        ("if n > 0 then 1 endif", r"'endif' is not expected.*'else' must come"),
        ("(n + 1", r"column 7 .*ends too soon.*'\)' must come"),
        ("n >", r"A value must come here"),
        ('s = "tea', r"column 5 .*quote is not closed"),
        ("n > 0 && x > 0", r"Write and"),
        ("not n", r"Write not\(\.\.\.\)"),
        ("substring(1, s)", r"Write substring\(start, length, text\)"),
        ("member(n, 1)", r"Write member\(x, \[a, b, \.\.\.\]\)"),
        ("[1 2]", r"list cannot stand here"),
        ("@FIELD", r"no field here"),
        ("'$P-none'", r"no parameter 'none'"),
        ("__import__('os')", r"no function '__import__'"),
        ("n" + " + 1" * 500, r"nested more than 200"),
        ("n * 4000000000 * 4000000000", r"past 19 digits"),
    ],
)
def test_an_error_points_at_the_place_and_says_what_to_write(text, complaint):
    with pytest.raises(FlowError, match=complaint):
        values(text)


ATOMS = [
    "n",
    "x",
    "s",
    "day",
    "nothing",
    "undef",
    "true",
    "0",
    "-3",
    "1e300",
    '""',
    '"a"',
    "@INDEX",
]


def _call(parts):
    def spell(function, arguments):
        own = arguments[: len(function.takes)]
        if "(" not in function.usage:
            return f"({own[0]} {function.name} {own[1]})"
        own[-1] = f"[({own[-1]}), ({arguments[-1]})]" if function.ends_in_list else own[-1]
        return f"{function.name}({', '.join(own)})"

    return st.builds(
        spell, st.sampled_from(list(FUNCTIONS.values())), st.lists(parts, min_size=3, max_size=3)
    )


@settings(max_examples=1500)
@given(st.recursive(st.sampled_from(ATOMS), _call, max_leaves=8))
def test_any_expression_is_refused_or_gives_each_row_what_it_gives_that_row_alone(text):
    try:
        whole = values(text)
    except FlowError:
        return
    if "@INDEX" not in text:
        assert whole == [values(text, TABLE.take(slice(row, row + 1)))[0] for row in range(3)]
    assert values(text, TABLE.take(slice(0))) == []


@pytest.mark.parametrize(
    "text", ["""'a b' = "x" """, "@NULL('a b')", "member('a b', ['p' 'q'])", "length('a b') > n"]
)
def test_a_quoted_name_that_no_field_has_is_not_taken_for_text_by_itself(text):
    with pytest.raises(FlowError, match="there is no field 'a b'"):
        values(text)


def test_quoted_text_stands_beside_a_field_or_a_parameter():
    assert values("s = 'Tea pot' and '$P-kind' = 'tea'", kind="tea") == [1, 0, None]
