from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.search.methods.cqql import And, Not, Or
from apps.search.syntax import TEXT, QueryError, Term, joined, parse, period, with_term


def terms(text):
    return [(term.field, term.value) for term in parse(text).terms]


@pytest.mark.parametrize(
    "text",
    [
        "black and white, not colour or sepia",
        "ANDREW at NOTRE DAME, ORLY",
        "re:invent at 12:30",
        "https://example.org/a?b=c",
        "a 5\" nail isn't long",
        "犬と雪",
    ],
)
def test_plain_words_need_no_syntax(text):
    assert terms(text) == [(TEXT, text.lower())]


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("tag:a tag:b", And((0, 1))),
        ("red car OR bus AND NOT snow", Or((0, And((1, Not(2)))))),
        ("(car OR bus)NOT(tag:x)", And((Or((0, 1)), Not(2)))),
        ("dog AND Dog", And((0, 0))),
    ],
)
def test_not_binds_tighter_than_and_and_and_than_or(text, formula):
    assert parse(text).formula == formula


@pytest.mark.parametrize(
    "text", ['place:"New York"', "Place: “new  york”", 'PLACE:"New York" ', 'place:"new\\ york"']
)
def test_a_condition_reads_the_same_however_it_is_typed(text):
    assert terms(text) == [("place", "new york")]


@pytest.mark.parametrize(
    ("text", "spot", "cause"),
    [
        ("dog AND", "AND", "needs something after"),
        ("OR dog", "OR", "needs something before"),
        ("dog AND OR cat", "OR", "needs something before"),
        ("(a (b) c", "(", "never closed"),
        ("dog) cat", ")", "never opened"),
        ("dog ()", ")", "needs something before"),
        ('dog "red ball', '"red ball', "never closed"),
        ("dog tag:", "tag:", "needs a value"),
        ("dog tga:pet", "tga:", "Write tag:"),
        ("(" * 11 + "a" + ")" * 11, "(a)", "at most 10 deep"),
        ("NOT " * 11 + "a", "NOT a", "at most 10 deep"),
        (" ".join(f"tag:{n}" for n in range(21)), "tag:20", "at most 20 conditions"),
        (" OR ".join(["dog"] * 21), "dog", "at most 20 conditions"),
        (" ".join(f"tag:{n} tag:{n}" for n in range(5)), "tag:4", "more than once"),
        ("x" * 1000 + "yz", "yz", "at most 1000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_pointed_at(text, spot, cause):
    with pytest.raises(QueryError, match=cause) as caught:
        parse(text)

    assert text[caught.value.start : caught.value.end] == spot


pieces = st.sampled_from(
    ["(", ")", '"', "\\", " ", " AND ", " OR ", " NOT ", "tag:", "a", "é", ":"]
)


@given(st.lists(pieces, max_size=12).map("".join) | st.text())
def test_any_text_is_a_query_or_a_mistake_within_it(text):
    try:
        parsed = parse(text)
    except QueryError as error:
        spot = (error.start, error.end)
        assert 0 <= spot[0] < spot[1] <= len(text)
    else:
        assert parse(joined(parsed.parts)).formula == parsed.formula


@given(
    st.sampled_from(["place", "by"]), st.text(min_size=1).filter(str.strip) | st.just("“a b” OR")
)
def test_any_value_survives_being_added_to_a_query(field, value):
    parsed = parse(with_term("cat OR dog", Term(field, value), negated=True))

    assert parsed.formula == And((Or((0, 1)), Not(2)))
    plain = value.translate(str.maketrans("“”„", '"""'))
    assert parsed.terms[2] == Term(field, " ".join(plain.split()).lower())


def test_names_are_read_as_tags_and_words_are_spelled():
    typed = "\u0130s:wellLit tag:\u0130stanbul l\u0131ke:3"

    assert terms(typed) == [("is", "well lit"), ("tag", "istanbul"), ("like", "3")]


def test_taking_a_part_out_leaves_the_others_apart():
    first, _, last = parse("NOT dog tag:x red ball").parts

    assert joined([first, last]) == "NOT dog AND red ball"


@pytest.mark.parametrize(
    ("field", "value", "start", "end"),
    [
        ("date", "2024", (2024, 1, 1), (2025, 1, 1)),
        ("date", "2023", (2023, 1, 1), (2024, 1, 1)),
        ("date", "2024/2", (2024, 2, 1), (2024, 3, 1)),
        ("date", "2024.12.31", (2024, 12, 31), (2025, 1, 1)),
        ("date", "2019-06..2021", (2019, 6, 1), (2022, 1, 1)),
        ("before", "2024-07", (1, 1, 1), (2024, 7, 1)),
    ],
)
def test_a_date_is_a_period(field, value, start, end):
    expected = (datetime(*start, tzinfo=UTC), datetime(*end, tzinfo=UTC))

    assert period(Term(field, value)) == expected


@pytest.mark.parametrize("value", ["01/02/2024", "2024-13", "..", "2024..2020", "9999", "may"])
def test_an_unclear_date_is_refused(value):
    with pytest.raises(QueryError):
        period(Term("date", value))
