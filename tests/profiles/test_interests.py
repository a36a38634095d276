from datetime import UTC, datetime

import numpy as np
import pytest

from apps.library.models import Resource
from apps.profiles.models import Interest, Profile
from apps.profiles.tasks import refresh_outdated_profiles
from apps.tagging.services import set_tags
from tests.member import Member, run_jobs
from tests.tagging.steps import interests, tagged


@pytest.fixture
def links(owner):
    return [owner.save_link(f"https://example.org/{n}", visibility="shared") for n in range(2)]


def test_classic_profiles_match_values_worked_out_by_hand(owner, other, links):
    """WordNet 3.0 gives the depths: animal 7, dog 9, beagle 12, and none for zxqv.

    Expertise is (12 + 9) / 2 = 10.5 for the owner, and (9 + 7) / 2 = 8 for the other. Weights:

        first link   beagle  e^-0.1 * 10.5^1                      = 9.5008
                     dog     e^-0.2 * 10.5^0.6 + e^-0.1 * 8^0.8   = 3.3563 + 4.7758 = 8.1320
                     animal  e^-0.2 * 8^0.2                       = 1.2410
        second link  dog     e^-0.1 * 10.5^0.4                    = 2.3176
                     zxqv    e^-0.2 * 10.5^0.4                    = 2.0971
    """
    owner.tag(links[0], ("beagle", 5), ("dog", 3))
    owner.tag(links[1], "dog", "zxqv", confidence=2)
    run_jobs()
    other.tag(links[0], ("dog", 4), ("animal", 1))
    run_jobs()

    by_hand = {"dog": 8.1320 + 2.3176, "beagle": 9.5008, "zxqv": 2.0971}
    assert interests(owner, "owner") == pytest.approx(by_hand, abs=2e-4)
    assert list(interests(owner, "owner")) == list(by_hand)
    assert interests(owner, "other") == pytest.approx({"dog": 8.1320, "animal": 1.2410}, abs=2e-4)
    assert interests(owner, "owner", "popularity") == {"dog": 2, "beagle": 1, "zxqv": 1}
    assert other.get("people/owner/interests/")["expertise"] == 10.5
    assert other.get("people/other/interests/")["expertise"] == 8


def test_a_change_of_expertise_reaches_those_who_agree_elsewhere(owner, other, links):
    owner.tag(links[0], ("dog", 5))
    other.tag(links[0], ("dog", 5))
    run_jobs()

    other.tag(links[1], "entity")  # Expertise falls from 9 to 5.
    run_jobs()

    assert interests(owner, "owner") == pytest.approx({"dog": np.exp(-0.1) * (9 + 5)})


def test_others_see_a_profile_from_shared_resources_only(owner, other, links):
    owner.tag(links[0], "dog")
    owner.tag(owner.save_link("https://example.org/private"), "dog", "secret")
    run_jobs()

    assert interests(owner, "owner", "popularity") == {"dog": 2, "secret": 1}
    assert interests(other, "owner", "popularity") == {"dog": 1}


def test_removed_tags_and_deleted_resources_leave_the_profile(owner, links):
    owner.tag(links[0], "dog")
    owner.tag(links[1], "cat")
    run_jobs()

    owner.tag(links[0])
    owner.delete(f"resources/{links[1]['id']}/")
    assert owner.get("people/owner/interests/")["updating"] is True
    run_jobs()

    assert owner.get("people/owner/interests/") == {
        "expertise": 1,
        "interests": [],
        "updating": False,
    }


def test_profiles_from_an_older_formula_are_made_again(owner, links):
    owner.tag(links[0], "dog")
    run_jobs()
    Profile.objects.update(version=0)
    Interest.objects.update(popularity=99)

    refresh_outdated_profiles.run()
    run_jobs()

    assert interests(owner, "owner", "popularity") == {"dog": 1}


def test_an_unknown_person_or_ranking_is_refused(owner):
    owner.get("people/nobody/interests/", expect=404)
    owner.get("people/owner/interests/", {"rank": "person__password"}, expect=400)


@pytest.mark.parametrize("rank", ["strength", "classic", "popularity"])
def test_an_interests_evidence_multiplies_out_to_its_strength(owner, other, rank):
    agreed, alone = tagged(owner, ("beagle", 5)), tagged(owner, "park", ("beagles", 1))
    other.tag(agreed, "beagle")
    run_jobs()

    found = other.get("people/owner/interests/evidence/", {"name": "Beagle", "rank": rank})

    strength = pytest.approx(interests(other, "owner", rank)["beagle"])
    assert found["uses"] * np.prod([*found["factors"].values()]) == strength
    assert sum(each["strength"] for each in found["exhibits"]) == strength
    assert [
        (each["resource"]["id"], each["position"], each["confidence"], each["other_people"])
        for each in found["exhibits"]
    ] == [(agreed["id"], 1, 5, 1), (alone["id"], 2, 1, 0)]


def test_interests_rise_and_fade(owner):
    for month in range(1, 13):
        link = Resource.objects.get(id=owner.save_link(f"https://example.org/{month}")["id"])
        tags = [{"name": "tea"}, {"name": "chess" if month < 9 else "sailing"}]
        at = datetime(2020, month, 15, tzinfo=UTC)
        set_tags(person=owner.person, resource=link, tags=tags, at=at)
    run_jobs()

    trends = owner.get("people/owner/trends/")

    assert [[each["tag"] for each in trends[way]] for way in trends] == [["sailing"], ["chess"]]
    assert trends["rising"][0]["shares"] == {f"2020-{month:02}-15": 1 for month in range(9, 13)}


def test_similar_people_come_with_what_they_share(owner, other):
    third = Member("third")
    tagged(owner, "chess", "tea")
    tagged(other, "tea", "rugby", "opera")
    tagged(third, "chess", "tea")
    run_jobs()

    people = owner.get("people/owner/similar/")["results"]

    assert [(each["person"]["username"], set(each["common"])) for each in people] == [
        ("third", {"chess", "tea"}),
        ("other", {"tea"}),
    ]
    assert people[0]["similarity"] == pytest.approx(1)


def test_a_hidden_interest_is_gone_at_once_and_stays_so_under_a_new_name(owner, other):
    tagged(owner, "chess", "tea")
    tagged(other, "chess")
    run_jobs()

    owner.post("me/hidden-interests/", {"name": "chess"})

    assert list(interests(other, "owner")) == ["tea"]
    assert other.get("people/other/similar/")["results"] == []
    assert len(other.get("tags/people/", {"name": "chess"})["results"]) == 1
    other.get("people/owner/interests/evidence/", {"name": "chess"}, expect=404)
    assert other.get("people/owner/profile/")["hidden_interests"] == []

    owner.post("tags/rename/", {"name": "chess", "to": "Schach"})
    run_jobs()
    assert list(interests(other, "owner")) == ["tea"]
    assert owner.get("people/owner/profile/")["hidden_interests"] == ["schach"]
    owner.delete("me/hidden-interests/?name=schach")
    assert interests(other, "owner").keys() == {"schach", "tea"}


def test_a_hidden_profile_shows_others_only_a_name(owner, other):
    other.tag(tagged(owner, "chess"), "chess")
    run_jobs()

    owner.patch("me/profile/", {"is_hidden": True, "about": "I play chess."})

    assert other.get("people/owner/profile/")["about"] == ""
    hidden = other.get("people/owner/interests/")
    assert (hidden["expertise"], hidden["interests"]) == (None, [])
    assert other.get("people/other/similar/")["results"] == []
    assert list(interests(owner, "owner")) == ["chess"]
    owner.patch("me/profile/", {"is_hidden": False})
    assert other.get("people/owner/profile/")["about"] == "I play chess."
    assert list(interests(other, "owner")) == ["chess"]


def test_the_feed_offers_unseen_shared_resources_with_reasons(owner, other):
    own = tagged(owner, "chess", "opening")
    match, unrelated, untagged = tagged(other, "chess"), tagged(other, "rugby"), tagged(other)
    tagged(other, "chess", visibility="private")
    owner.put(f"resources/{tagged(other, 'chess')['id']}/seen/")
    owner.tag(tagged(other, "chess"), "later")
    run_jobs()
    assert owner.get("feed/")["updating"]
    run_jobs()

    feed = owner.get("feed/")

    assert not feed["updating"]
    assert [(each["resource"]["id"], each["tags"]) for each in feed["results"]] == [
        (match["id"], ["chess"]),
        (untagged["id"], []),
        (unrelated["id"], []),
    ]
    assert feed["results"][0]["like"]["id"] == own["id"]
