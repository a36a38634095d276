from tests.member import run_jobs
from tests.tagging.steps import tagged


def listed(member, name, **query):
    page, ids = member.get("tags/resources/", {"name": name, "limit": 1, **query}), []
    while True:
        ids += [each["resource"]["id"] for each in page["results"]]
        if not page["next"]:
            return ids
        page = member.get(page["next"])


def test_a_tag_finds_narrower_ones_but_a_phrase_does_not_find_its_siblings(owner):
    beagle, dog = tagged(owner, "beagle"), tagged(owner, "dog")
    alpine, frozen = tagged(owner, "alpine lake"), tagged(owner, "frozen lake")
    run_jobs()

    def found(tag):
        return set(owner.ids("resources/", {"tag": tag}))

    assert found("dog") == found("animals") == {beagle["id"], dog["id"]}
    assert found("beagle") == {beagle["id"]}
    assert found("lake") == {alpine["id"], frozen["id"]}
    assert found("alpine lake") == {alpine["id"]}


def test_the_page_shows_relatives_resources_by_weight_and_people(owner, other):
    unsure, sure = tagged(owner, ("dog", 1), "park"), tagged(owner, ("dog", 5), ("beagle", 1))
    other.tag(sure, "dog")
    poodle = tagged(other, "poodle")
    run_jobs()

    page = other.get("tags/about/", {"name": "Dogs"})

    assert (page["name"], page["resources"], page["sense"]["depth"]) == ("dog", 2, 9)
    assert "canine" in page["broader"]
    assert [tag["name"] for tag in page["narrower"]] == ["beagle", "poodle"]
    assert [tag["name"] for tag in page["related"]] == ["park"]
    assert listed(other, "dog") == [sure["id"], unsure["id"]]
    assert listed(other, "dog", narrower=True) == [sure["id"], poodle["id"], unsure["id"]]
    people = other.get("tags/people/", {"name": "dog"})["results"]
    assert [each["person"]["username"] for each in people] == ["owner", "other"]
