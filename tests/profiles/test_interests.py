import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.profiles.models import Interest, Profile
from apps.profiles.strength import RANKINGS, Uses, strengths
from apps.profiles.tasks import refresh_outdated_profiles
from tests.member import run_jobs


def interests(viewer, username, rank="classic"):
    profile = viewer.get(f"people/{username}/interests/", {"rank": rank})
    return {interest["tag"]: interest["strength"] for interest in profile["interests"]}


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


use = st.tuples(
    st.integers(0, 3), st.floats(0.1, 99), st.floats(1, 20) | st.just(np.nan), st.floats(0, 9999)
)


@given(st.lists(use, min_size=1))
def test_classic_sums_weights_and_popularity_counts_uses(rows):
    uses = Uses(*map(np.array, zip(*rows, strict=True)))

    tags, classic = strengths(uses, RANKINGS["classic"])
    _, popularity = strengths(uses, RANKINGS["popularity"])
    _, strength = strengths(uses, RANKINGS["strength"])

    assert classic == pytest.approx([uses.weights[uses.tags == tag].sum() for tag in tags])
    assert popularity.tolist() == [(uses.tags == tag).sum() for tag in tags]
    assert (strength > 0).all()


def test_strength_prefers_the_recent_and_the_specific():
    old, plain, specific = strengths(
        Uses(np.arange(3), np.ones(3), np.array([8, 8, 12.0]), np.array([0, 900, 900.0])),
        RANKINGS["strength"],
    )[1]

    assert old < plain < specific
