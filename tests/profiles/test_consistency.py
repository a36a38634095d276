"""The caches against the tags that they come from."""

from collections import Counter
from math import exp

import pytest
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from apps.jobs.models import Job
from apps.profiles.models import Interest, Profile
from apps.profiles.tasks import refresh_outdated_profiles
from apps.tagging.models import Assignment, Expertise, Usage, Weight
from apps.tagging.selectors import expertise_of
from tests.member import Member, run_jobs
from tests.tagging.steps import make_admin, senses, tagged

people, links = st.integers(0, 2), st.integers(0, 2)
names = st.sampled_from(["java", "bali", "compiler", "dog", "Dogs", "zxqv"])
tags = st.lists(st.tuples(names, st.integers(1, 5)), max_size=3)
edits = st.one_of(
    st.tuples(st.just("tag"), people, links, tags),
    st.tuples(st.just("add"), people, links, names),
    st.tuples(st.just("rename"), people, links, st.tuples(names, names)),
    st.tuples(st.just("share"), people, links, st.sampled_from(["private", "shared"])),
    st.tuples(st.sampled_from(["correct", "delete", "work", "work"]), people, links, st.none()),
    st.tuples(st.just("hide"), people, links, names),
)


def apply(edit, members, resources):
    """Some edits are refused, such as tagging what has been un-shared."""
    action, who, which, detail = edit
    member, link = members[who], resources[which]
    route = f"resources/{link['id']}/"
    match action:
        case "tag":
            typed = [{"name": name, "confidence": rating} for name, rating in detail]
            member.put(f"{route}my-tags/", {"tags": typed}, expect=(200, 404))
        case "add":
            change = {"resources": [link["id"], resources[0]["id"]], "add": [{"name": detail}]}
            member.post("tags/changes/", change, expect=(200, 404))
        case "rename":
            rename = {"name": detail[0], "to": detail[1], "everyone": who == 0}
            member.post("tags/rename/", rename, expect=(204, 404))
        case "share":
            members[which].patch(route, {"visibility": detail}, expect=(200, 404))
        case "correct":
            if member.request("get", route).status_code == 200:
                for name, tag in list(senses(member, link).items())[:1]:
                    last = tag["options"][-1]["id"] if tag["options"] else None
                    choice = {"name": name, "sense": last, "everywhere": which == 0}
                    member.post(f"{route}my-tags/senses/", choice)
        case "hide":
            member.post("me/hidden-interests/", {"name": detail}, expect=(204, 404))
        case "delete":
            member.delete(route, expect=(204, 403, 404))
        case "work":
            run_jobs()


def caches():
    def rows(model):
        columns = [field.attname for field in model._meta.concrete_fields if field.name != "id"]
        return Counter(
            repr([round(each, 9) if isinstance(each, float) else each for each in row])
            for row in model.objects.values_list(*columns)
        )

    expertise = [expertise_of(each.person) for each in Profile.objects.order_by("pk")]
    return [expertise, *map(rows, (Assignment, Weight, Usage, Interest))]


def recompute_everything():
    for model in (Weight, Usage, Interest, Expertise):
        model.objects.all().delete()
    Assignment.objects.update(sense=None)
    Profile.objects.update(version=0)
    refresh_outdated_profiles.run()
    run_jobs()


def classic_by_the_book(person, tag, seen_by_others):
    uses = Assignment.objects.filter(tag=tag).select_related("resource", "person")
    return sum(
        exp(-min(use.position, 10) / 10) * expertise_of(use.person) ** (use.confidence / 5)
        for own in uses.filter(person=person)
        if own.resource.visibility == "shared"
        or (own.resource.owner_id == person and not seen_by_others)
        for use in uses.filter(resource=own.resource)
    )


@pytest.fixture
def club(owner, other):
    members = [owner, other, Member("third")]
    make_admin(owner)
    resources = [tagged(member, "java", "dog") for member in members]
    other.tag(resources[0], "dog", "bali")
    run_jobs()
    return members, resources


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(sequence=st.lists(edits, min_size=3, max_size=10))
@example(sequence=[("share", 0, 0, "private"), ("share", 0, 0, "shared")])
@example(sequence=[("tag", 1, 0, []), ("work", 0, 0, None), ("delete", 2, 2, None)])
def test_any_sequence_of_edits_ends_equal_to_a_full_recomputation(club, sequence):
    with transaction.atomic():
        for edit in sequence:
            apply(edit, *club)
        run_jobs()
        incremental = caches()

        recompute_everything()

        assert caches() == incremental
        for each in Interest.objects.all():
            expected = classic_by_the_book(each.person_id, each.tag_id, each.seen_by_others)
            assert each.classic == pytest.approx(expected)
        transaction.set_rollback(True)


def test_an_edit_refreshes_only_the_profiles_that_it_affects(club):
    (owner, other, third), (agreed, _, alone) = club

    def refreshed_by(edit):
        Profile.objects.update(refreshed_at=None)
        edit()
        run_jobs()
        refreshed = Profile.objects.exclude(refreshed_at=None)
        return set(refreshed.values_list("person__username", flat=True))

    assert refreshed_by(lambda: third.tag(alone, "beagle")) == {"third"}
    assert refreshed_by(lambda: owner.tag(agreed, ("java", 5), "dog")) == {"owner"}
    assert refreshed_by(lambda: tagged(other, "entity")) == {"other", "owner"}


def test_a_burst_of_edits_makes_no_more_jobs_than_one_does(owner):
    tagged(owner, "dog")
    jobs = Job.objects.count()

    for number in range(10):
        tagged(owner, "dog", str(number))

    assert Job.objects.count() == jobs
