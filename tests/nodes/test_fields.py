import pytest

from flowstudio import FlowError
from flowstudio.authoring import Level, Role


def table_of(bench, data, node="types", **options):
    return bench.modelling(data, **options).run(nodes=[node])[node].table


def partitioned(bench, data, **settings):
    return table_of(bench, data, "partition", before=[("fields.partition", settings)]).frame


def test_nineteen_and_one_give_fourteen_and_six_on_every_run(bench):
    frame = partitioned(bench, "x,y / 1,A x19 / 2,B")
    assert frame["Partition"].value_counts()[["1_Training", "2_Testing"]].tolist() == [14, 6]
    assert frame.equals(partitioned(bench, "x,y / 1,A x19 / 2,B"))


def test_a_seed_gives_the_same_partition_in_every_release(bench):
    frame = partitioned(bench, "x,y / 1,A x10 / 2,B x10", seed=1)
    assert frame.index[frame["Partition"] == "2_Testing"].tolist() == [1, 3, 6, 10, 11, 13]


def test_each_partition_has_the_targets_mix(bench):
    shares = {"training": 60, "testing": 20, "validation": 20}
    frame = partitioned(bench, "x,y / 1,A x90 / 2,B x10 / 3, x5", **shares)
    counts = frame.groupby("Partition", observed=True)["y"].value_counts(dropna=False)
    assert counts.tolist() == [54, 6, 3, 18, 2, 1, 18, 2, 1]


def test_a_numeric_target_is_stratified_by_deciles(bench):
    frame = partitioned(bench, "x,y / " + " / ".join(f"1,{n}.5" for n in range(1000)))
    assert (frame["Partition"] == "2_Testing").groupby(frame.index // 100).sum().tolist() == [
        30
    ] * 10


def test_an_unstratified_partition_ignores_the_target(bench):
    first = partitioned(bench, "x,y / 1,A x15 / 2,B x15", stratified=False)
    second = partitioned(bench, "x,y / 1,B x3 / 2,A x27", stratified=False)
    assert first["Partition"].equals(second["Partition"])


def test_shares_must_add_up(bench):
    with pytest.raises(FlowError, match="add up to 110"):
        partitioned(bench, "x,y / 1,A", training=80)


def test_a_partition_field_whose_values_are_unclear_is_refused(bench):
    with pytest.raises(FlowError, match="'p' has the value '0'"):
        bench.modelling("p,y / 0,A / 1,B", fields={"p": {"role": "partition"}}).run()


def test_two_values_make_a_flag_whatever_their_storage(bench):
    schema = table_of(bench, "n,t,three,y / 0,u,a,1 / 1,v,b,2 / ,,c,3").schema
    assert [field.level for field in schema] == ["flag", "flag", "nominal", "continuous"]


def test_many_categories_are_typeless_until_the_user_says_otherwise(bench):
    data = "code,y / " + " / ".join(f"c{n // 2},A" for n in range(502))
    field = table_of(bench, data).schema["code"]
    assert (field.level, field.role) == (Level.TYPELESS, Role.NONE)
    for overruling in ({"level": "nominal"}, {"role": "input"}):
        field = table_of(bench, data, fields={"code": overruling}).schema["code"]
        assert (field.level, field.role) == (Level.NOMINAL, Role.INPUT)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"Colour": {"role": "none"}}, "no field 'Colour'. Did you mean 'colour'"),
        ({"colour": {"level": "continuous"}}, "holds text"),
        ({"colour": {"level": "flag"}}, "cannot be a flag"),
        ({"colour": {"true_value": "rde"}}, "Did you mean 'red'"),
        ({"colour": {"level": "ordinal", "values": ["red"]}}, "leaves out 'blue', 'green'"),
        ({"colour": {"rol": "none"}}, "'fields.colour.rol'. Did you mean 'role'"),
    ],
)
def test_type_refuses_what_the_data_contradicts(bench, fields, message):
    with pytest.raises(FlowError, match=f"'types'.*{message}"):
        table_of(bench, "colour,y / red,A / blue,B / green,A", fields=fields)


@pytest.mark.parametrize("declared", [-999, -999.0, "-999.0", "-999"])
def test_a_missing_value_is_declared_by_its_value_not_its_spelling(bench, declared):
    table = table_of(bench, "x,y / -999.0,A / 1.5,A / 2,B", fields={"x": {"missing": [declared]}})
    assert table.categories("x").labels == ("1.5", "2")


def test_the_row_numbers_that_pandas_writes_are_no_input(bench):
    data = ",x,y / " + " / ".join(f"{n},{n % 3},{'AB'[n // 20]}" for n in range(40))
    assert table_of(bench, data).schema["field1"].role is Role.RECORD_ID
