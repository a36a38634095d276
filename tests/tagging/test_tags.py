from math import exp

import pytest

from tests.member import run_jobs


@pytest.fixture
def link(owner):
    return owner.save_link("https://example.org/", visibility="shared")


def test_tags_keep_their_order_and_can_override_the_posts_confidence(owner, link):
    owner.tag(link, "Zebra", ("apple", 1), "mango", confidence=4)

    assert owner.get(f"resources/{link['id']}/my-tags/") == {
        "confidence": 4,
        "tags": [
            {"name": "Zebra", "confidence": 4},
            {"name": "apple", "confidence": 1},
            {"name": "mango", "confidence": 4},
        ],
    }


def test_a_post_replaces_only_its_authors_tags(owner, other, link):
    other.tag(link, "theirs")
    owner.tag(link, "a", "b", "c")

    assert [tag["name"] for tag in owner.tag(link, "c", "a")["tags"]] == ["c", "a"]
    assert owner.tag(link)["tags"] == []
    assert [tag["name"] for tag in owner.get(f"resources/{link['id']}/tags/")["results"]] == [
        "theirs"
    ]


def test_a_tag_typed_twice_counts_once(owner, link):
    tags = owner.tag(link, ("New  York", 5), "#new york", "dog")["tags"]

    assert tags == [{"name": "New  York", "confidence": 5}, {"name": "dog", "confidence": 3}]


@pytest.mark.parametrize(
    "tags", [[("a", 0)], [("a", 6)], [("a", 2.5)], [""], [" # "], ["x" * 101], ["\0"], ["a"] * 201]
)
def test_a_bad_post_changes_nothing(owner, link, tags):
    before = owner.tag(link, "dog")
    typed = [
        {"name": t} if isinstance(t, str) else {"name": t[0], "confidence": t[1]} for t in tags
    ]

    owner.put(f"resources/{link['id']}/my-tags/", {"tags": typed}, expect=400)

    assert owner.get(f"resources/{link['id']}/my-tags/") == before


def test_everyones_tags_are_listed_by_weight(owner, other, link):
    owner.tag(link, ("animal", 1), ("dog", 5))  # Depths 7 and 9.
    other.tag(link, ("Dog", 2))
    run_jobs()

    tags = other.get(f"resources/{link['id']}/tags/")["results"]

    assert [(tag["name"], tag["people"]) for tag in tags] == [
        ("dog", ["owner", "other"]),
        ("animal", ["owner"]),
    ]
    assert [tag["weight"] for tag in tags] == pytest.approx(
        [exp(-0.2) * 8 + exp(-0.1) * 9**0.4, exp(-0.1) * 8**0.2]
    )


def test_completion_puts_common_tags_first_and_reads_wildcards_as_text(owner, other, link):
    owner.tag(link, "doe", "dog", "cat")
    other.tag(link, "dog")

    assert other.get("tags/", {"q": "DO"})["results"] == [{"name": "dog"}, {"name": "doe"}]
    assert other.get("tags/", {"q": "%"})["results"] == []
