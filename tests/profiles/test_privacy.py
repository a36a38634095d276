"""Every page of tags and profiles: what it gives away, and how its queries grow."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.member import Member, run_jobs
from tests.tagging.steps import tagged


def pages(link):
    return [
        "tags/",
        "tags/?q=s",
        "tags/?q=zxq",
        *(
            f"tags/{part}/?name={name}&narrower=true"
            for part in ("about", "resources", "people")
            for name in ("java", "dog", "secret")
        ),
        "resources/?tag=dog",
        *(
            f"resources/{link['id']}/{part}/"
            for part in ("tags", "tag-suggestions", "my-tags/senses")
        ),
        *(
            f"people/{name}/{part}"
            for name in ("owner", "other")
            for part in ("interests/", "interests/evidence/?name=java", "trends/", "similar/")
        ),
        "feed/",
    ]


def look(viewer, link):
    return {page: viewer.request("get", page).json() for page in pages(link)}


def settled_look(viewer, link):
    run_jobs()
    viewer.get("feed/")
    run_jobs()
    return look(viewer, link)


def test_private_tags_change_nothing_that_others_see(owner, other):
    link = tagged(owner, "java", "bali", "zx qv")
    other.tag(link, "java", "dog")
    tagged(owner, "java")
    before = settled_look(other, link)

    # Words outside WordNet and words used before, so that expertise stays as it is.
    for _ in range(3):
        tagged(owner, "zxqvsecret", "ZX-QV", "bali", "szxqv", visibility="private")

    assert settled_look(other, link) == before


def test_unsharing_hides_before_any_worker_has_run(owner, other):
    link = tagged(owner, "java")
    other.tag(link, "java")
    secrets = [tagged(owner, "java", "secret", "beagle", title="Hush") for _ in range(2)]
    other.tag(secrets[0], "java", "secret")
    assert "Hush" in str(settled_look(other, link))

    for secret in secrets:
        owner.set_visibility(secret, "private")

    shown = look(other, link)
    assert shown.pop("tags/about/?name=secret&narrower=true")["resources"] == 0
    assert [word for word in ("secret", "beagle", "Hush") if word in str([*shown.values()])] == []


def test_no_page_makes_more_queries_in_a_larger_library(owner, other):
    link = tagged(owner, "java", "dog")
    other.tag(link, "java")

    def queries_after_adding(numbers):
        for number in numbers:
            member = Member(f"member{number}")
            other.tag(tagged(member, "java", "beagle", f"secret {number}"), "java", "dog")
            tagged(member, "java", "secret", f"word{number}")
        settled_look(other, link)
        counts = {}
        for page in pages(link):
            with CaptureQueriesContext(connection) as captured:
                other.get(page)
            counts[page] = len(captured)
        return counts

    small = queries_after_adding(range(1))

    assert queries_after_adding(range(1, 4)) == small
    assert max(small.values()) <= 24
