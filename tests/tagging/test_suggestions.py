import io

from PIL import Image, ImageOps
from sklearn.datasets import load_sample_images

from apps.tagging.methods import seeing
from apps.tagging.methods.suggesting import Clues, PastPost, likelihoods
from tests.member import run_jobs
from tests.tagging.steps import interests, mine, suggested, tagged


def test_the_persons_own_word_for_such_a_resource_beats_their_other_habits():
    history = [
        PastPost([own], days_ago, {theirs: 3})
        for days_ago in range(1, 6)
        for own, theirs in (("woof", "dog"), ("meow", "cat"))
    ]

    chances = likelihoods(Clues(history, here={"dog": 3}, neighbours=[], favourites={}))

    assert max(chances, key=chances.get) == "woof"
    assert likelihoods(Clues([], {}, [], {})) == {}


def test_habits_other_peoples_tags_and_their_companions_are_offered(owner, other):
    tagged(owner, "to read")
    for _ in range(2):
        tagged(other, "espresso", "grinder")
    link = tagged(other, "espresso")

    assert suggested(owner, link) == {
        "to read": "habit",
        "espresso": "others",
        "grinder": "related",
    }


def test_a_first_link_gets_words_from_its_title_or_address(owner):
    titled = owner.save_link("https://example.org/", title="How to bake bread in a Dutch oven")
    bare = owner.save_link("https://example.org/2024/urban-gardening.html")

    assert {"bread", "dutch oven"} <= suggested(owner, titled).keys()
    assert not {"how", "in", "a"} & suggested(owner, titled).keys()
    assert list(suggested(owner, bare)) == ["gardening"]


def test_a_suggestion_counts_for_nothing_and_a_dismissal_lasts(owner, other):
    link = tagged(other, "dog", "park")
    route = f"resources/{link['id']}/tag-suggestions/dismissed/"
    other.tag(link, "dog", "park", "ball")
    owner.tag(link, "Balls")

    owner.post(route, {"name": "Dogs"})
    other.post("tags/rename/", {"name": "park", "to": "lawn"})
    run_jobs()

    assert list(suggested(owner, link)) == ["lawn"]
    assert (mine(owner, link), list(interests(owner, "owner"))) == ([("Balls", 3)], ["balls"])
    owner.delete(f"{route}?name=dog")
    assert "dog" in suggested(owner, link)


def test_the_picture_and_photos_like_it_speak_in_the_groups_words(owner, monkeypatch):
    monkeypatch.setattr(seeing, "EVERYDAY_WORDS", ["car", "flower", "dog"])  # All would be slow.
    picture = Image.fromarray(load_sample_images().images[1])
    photos = []
    for variant in (picture, ImageOps.mirror(picture)):
        variant.save(content := io.BytesIO(), "JPEG")
        photos.append(owner.upload(content.getvalue()))
    run_jobs()
    assert owner.get(f"resources/{photos[0]['id']}/tag-suggestions/")["updating"]
    run_jobs()
    assert suggested(owner, photos[0]) == {"flower": "picture"}

    owner.tag(photos[1], "zxqv")
    tagged(owner, "Flowers")
    run_jobs()
    suggested(owner, photos[0])
    run_jobs()

    found = suggested(owner, photos[0])
    assert (found.keys(), found["zxqv"]) == ({"zxqv", "flowers"}, "lookalike")
