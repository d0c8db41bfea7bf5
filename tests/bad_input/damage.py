"""Ways to make bad input. `pick(items)` chooses one of them, so any fuzzer can steer."""

import copy

from flowstudio.expressions.checking import FUNCTIONS

NUMBERS = [0, 1, -1, 2, 3, -2, 7, 99, 0.5, 2**31, 2**63, 10**400, 5e-324, 1e15, 9e299, -1.7e308]
TEXTS = ["", "x", "1", "\0", "\ud800", "${x}", "~", "a:", "*", "NaT", "2025-01-01T00:00+01:00"]
WORDS = ["string", "integer", "real", "date", "flag", "ordinal", "continuous", "typeless", "sum"]
ODD = [*NUMBERS, float("inf"), float("nan"), *TEXTS, *WORDS, None, True, [], [[]], {}, [0], ["x"]]
#: Keys that a saved model leaves out while they are at their defaults.
OMITTED = [
    *[{"cuts": cuts} for cuts in ([], [1], [2, 1], [1e300])],
    *[{"categories": labels} for labels in ([], [0], [""], ["1", "1.0"], ["x", "x"])],
    *[{key: True} for key in ("missing_category", "has_leaves", "as_rules", "shows_competitors")],
    *[{key: [1e-99, 1e99]} for key in ("scale", "emphasis", "correction")],
    *[{"above": 1e300}, {"at_most": 0}, {"true_value": "x"}, {"learned_through": "x"}],
    *[{"labels": {"north": ""}}, {"ranked_by": "interval"}, {"interval": 1}],
]


def changes_to(value):
    """What may stand in its place."""
    if isinstance(value, dict):
        less = [{key: own for key, own in value.items() if key != lost} for lost in value]
        return [*less, *(value | more for more in OMITTED), None, [], {}]
    if isinstance(value, list):
        alike = [[own] * len(value) for own in (*value[:1], 0, -1, 5e-324, 9e299)]
        return [value[1:], value[:-1], value[:1], value[::-1], value * 2, [value], [], None, *alike]
    return [value + 1, value - 1, *ODD] if type(value) in (int, float) and value < 1e300 else ODD


def damaged(value, pick):
    """A copy of some JSON with one part changed."""
    places = list(value) if isinstance(value, dict) else []
    places = range(len(value)) if isinstance(value, list) else places
    if not places or not pick([True, True, True, True, True, False]):
        return pick(changes_to(value))
    place, changed = pick(places), copy.copy(value)
    changed[place] = damaged(value[place], pick)
    return changed


def spliced(text, pieces, pick):
    """With one stretch replaced."""
    start = pick(range(len(text) + 1))
    return text[:start] + pick(pieces) + text[start + pick([0, 1, 2, 5, 20]) :]


ATOMS = [
    *["whole", "real", "text", "day", "blank", "'text'", "''", "undef", "true", "@INDEX", "@TODAY"],
    *["0", "1", "-1", "2.5", "1e999", "-1e308", "9223372036854775807", "-9223372036854775808"],
    *['""', '"a"', '"é*?"', '"1e999"', '"2025-01-31"', '"0000-00-00"', '"9999-12-31 23:59:60"'],
    *["99991231", '"٢٠٢٥-٠١-٠١"', "@FIELD", "${p}", "'$P-p'", "to_real(undef)", "to_date(0)"],
]
OPERATORS = [own.usage for own in FUNCTIONS.values() if "(" not in own.usage]
CALLS = [own.usage for own in FUNCTIONS.values() if "(" in own.usage] + ["@OFFSET(field, rows)"]
CLEM_PIECES = ["", *"()[],'\"\\#\n\0\ud800（“.@$e-", "/*", "${", " if ", " else ", "9" * 5000]


def expression(pick, depth=3):
    """One that the grammar allows, so that checking and evaluation are reached."""

    def part():
        return expression(pick, depth - 1)

    match pick(["atom", "atom", "call", "call", "operator", "if"]) if depth else "atom":
        case "call":
            name, _, rest = pick(CALLS).partition("(")
            lists = ["list" in own for own in rest.split(",")]
            return f"{name}({', '.join(f'[{part()}, {part()}]' if n else part() for n in lists)})"
        case "operator":
            return f"({part()} {pick(OPERATORS)} {part()})"
        case "if":
            return f"if {part()} then {part()} else {part()} endif"
    return pick(ATOMS)


ARFF = """% Made up.
@relation r
@attribute a numeric
@attribute 'b c' {x, 'y z'}
@attribute d date "yyyy-MM-dd HH:mm"
@attribute e date
@attribute f string
@data
1.5,x,"2025-01-31 10:00",2025-01-31,'it\\'s'
?,'y z',?,?,w,{2}
{0 3, 1 x, 4 v}
"""
NAMES = """yes, no. | Made up.
a: continuous.
b: [ordered] x,
   y\\, z.
c: date. d: timestamp.
e: label.
f: discrete 5.
"""
CASES = "1.5,x,2025/01/31,2025-01-31 10:00:00,r1,u,yes\n?,y\\, z,?,N/A,r2,v,no.\n"
FILE_PIECES = [
    *["", *"{},'\"\\%|:.?\n\r\0 -+é٣²", "@data\n", "@attribute a real\n", "{}", ",{-1}", "weight"],
    *["yyyy", "yy", "Z", "SSS", "EEE", "a", "1e999", "inf", "9" * 30, "9" * 5000, "0000", ":="],
    *["[ordered]", "ignore", "class", "x, x", "1_Training", "31.02.2025", "+99:99", "now"],
]
