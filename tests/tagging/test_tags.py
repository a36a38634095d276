from math import exp

import pytest

from apps.tagging.events import tags_changed
from tests.member import run_jobs
from tests.tagging.steps import make_admin, mine, tagged, words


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
    "tags",
    [
        [("a", 0)],
        [("a", 6)],
        [("a", 2.5)],
        [""],
        [" # "],
        ["\u200b"],
        ["x" * 101],
        ["\0"],
        ["a"] * 201,
    ],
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
    tagged(other, "dog")

    assert words(other, "DO") == ["dog", "doe"]
    assert words(other, "dogs") == ["dog"]
    assert words(other, "%") == []


def test_spellings_meet_under_the_commonest_one_that_the_viewer_may_see(owner, other, link):
    for number in range(2):
        owner.tag(owner.save_link(f"https://example.org/{number}"), "Street-Art")
    other.tag(link, "#streetArts")

    assert (words(owner, "street a"), words(other, "STREET_")) == (["street-art"], ["street arts"])
    assert len(owner.ids("resources/", {"tag": "streetart"})) == 3


def test_a_selection_is_tagged_after_what_is_there_and_can_be_undone(owner, link):
    second = owner.save_link("https://example.org/2")
    owner.tag(link, ("dogs", 5), "park")
    both = [link["id"], second["id"]]

    reply = owner.post("tags/changes/", {"resources": both, "add": [{"name": "Dog"}]})

    assert reply == {"added": [{"name": "Dog", "resources": [second["id"]]}]}
    assert (mine(owner, link), mine(owner, second)) == ([("dogs", 5), ("park", 3)], [("Dog", 3)])
    owner.post("tags/changes/", {"resources": both, "remove": ["dog"]})
    assert (mine(owner, link), mine(owner, second)) == ([("park", 3)], [])


def test_a_selection_that_cannot_be_tagged_whole_is_not_tagged(owner, other, link):
    private, full = (
        owner.save_link("https://example.org/2"),
        other.save_link("https://example.org/"),
    )
    other.tag(full, *map(str, range(200)))

    for spoiler, code in ((private, 404), (full, 400)):
        changes = {"resources": [link["id"], spoiler["id"]], "add": [{"name": "dog"}]}
        other.post("tags/changes/", changes, expect=code)

    assert mine(other, link) == []


def test_a_merge_keeps_the_earlier_place_and_the_higher_confidence(owner, other, link):
    owner.tag(link, ("pup", 2), "park", ("dog", 5))
    other.tag(link, "pup")
    changed = []

    def note(person, resource, **_):
        changed.append((person.username, resource.id))

    tags_changed.connect(note)
    owner.post("tags/rename/", {"name": "pups", "to": "Dog"})

    assert (mine(owner, link), mine(other, link)) == ([("Dog", 5), ("park", 3)], [("pup", 3)])
    assert changed == [("owner", link["id"])]


def test_only_an_administrator_renames_everyones_and_only_a_tag_they_see(owner, other, link):
    other.tag(link, "colour")
    other.tag(other.save_link("https://example.org/private"), "secret")
    rename = {"name": "colour", "to": "color", "everyone": True}

    owner.post("tags/rename/", rename, expect=403)
    owner.post("tags/rename/", rename | {"everyone": False}, expect=404)
    make_admin(owner)
    owner.post("tags/rename/", rename | {"name": "secret"}, expect=404)
    owner.post("tags/rename/", rename | {"to": "#"}, expect=400)
    owner.post("tags/rename/", rename)

    assert mine(other, link) == [("color", 3)]
    assert words(owner, "colo") == ["color"]
