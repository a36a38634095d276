import pytest
from sklearn.datasets import load_sample_images

from apps.tagging import reading
from apps.tagging.methods.context import Word, choose_meanings
from apps.tagging.methods.meanings import meanings_of
from apps.tagging.models import Unread
from apps.tagging.tasks import read_new_pictures, read_tags
from tests.member import run_jobs
from tests.tagging.steps import senses, tagged


def gloss(member, resource, name):
    return (senses(member, resource)[name]["sense"] or {}).get("gloss", "")


def correct(member, resource, name, wanted, **more):
    option = next(o for o in senses(member, resource)[name]["options"] if wanted in o["gloss"])
    choice = {"name": name, "sense": option["id"], **more}
    member.post(f"resources/{resource['id']}/my-tags/senses/", choice)


@pytest.mark.parametrize(
    ("tags", "wanted"),
    [
        ("java python compiler", "programming language"),
        ("java bali volcano", "island"),
        ("java espresso", "beverage"),
        ("rock jazz pop", "popular music"),
        ("rock granite cliff", "mineral"),
        ("crane marsh bird", "wading bird"),
        ("mouse keyboard", "electronic device"),
        ("dog man woman", "Canis"),
        ("dog zxqv", "Canis"),
    ],
)
def test_the_other_tags_choose_the_sense(tags, wanted):
    words = [Word(tag, meanings_of(tag)) for tag in tags.split()]

    assert wanted in choose_meanings(words)[0].gloss


def test_phrases_on_one_noun_are_no_evidence_for_each_other():
    tags = ["rock", "indie rock", "hard rock", "classic rock", "jazz", "pop"]

    assert "popular music" in choose_meanings([Word(t, meanings_of(t)) for t in tags])[0].gloss


def test_a_phrase_means_a_kind_of_its_main_noun():
    assert meanings_of("alpine lakes") == meanings_of("lake at dawn") == meanings_of("lake")
    assert meanings_of("css") == meanings_of("plan b") == []


def test_one_tag_has_its_own_sense_on_each_resource_and_others_give_context(owner, other):
    code, trip = tagged(owner, "java", "zxqv"), tagged(owner, "java", "bali", "volcano")
    other.tag(code, "python", "compiler")
    assert owner.get(f"resources/{code['id']}/my-tags/senses/")["updating"]
    run_jobs()

    assert "programming language" in gloss(owner, code, "java")
    assert "island" in gloss(owner, trip, "java")
    assert senses(owner, code)["zxqv"]["sense"] is None


def test_the_picture_chooses_a_sense_once_it_has_a_vector(owner):
    with open(load_sample_images().filenames[1], "rb") as flower:  # noqa: PTH123
        photo = owner.upload(flower.read())
    owner.tag(photo, "plant")
    read_tags.run()
    assert "industrial" in gloss(owner, photo, "plant")

    run_jobs()
    read_new_pictures.run()
    run_jobs()

    assert "botany" in gloss(owner, photo, "plant")
    assert not Unread.objects.exists()


def test_a_correction_survives_new_context_retyping_and_renaming(owner, other):
    link = tagged(owner, "java", "python", "compiler")
    other.tag(link, "java")
    correct(owner, link, "java", "beverage")

    owner.tag(link, "bali")
    run_jobs()
    owner.tag(link, "bali", "java", "volcano")
    owner.post("tags/rename/", {"name": "java", "to": "joe"})
    run_jobs()

    assert "beverage" in gloss(owner, link, "joe")
    assert senses(owner, link)["joe"]["corrected"]
    assert "island" in gloss(other, link, "java")


def test_a_correction_can_hold_everywhere_and_yields_to_one_for_a_resource(owner):
    first, second = tagged(owner, "java"), tagged(owner, "java", "bali")
    correct(owner, first, "java", "language", everywhere=True)
    later = tagged(owner, "java", "volcano")
    owner.post(f"resources/{first['id']}/my-tags/senses/", {"name": "java", "sense": None})
    run_jobs()

    assert ["language" in gloss(owner, each, "java") for each in (second, later)] == [True, True]
    assert senses(owner, first)["java"]["sense"] is None


@pytest.mark.parametrize("choice", [("java", "n02084071"), ("java", "x"), ("tea", None)])
def test_a_sense_must_be_one_of_the_tags_own(owner, choice):
    link = tagged(owner, "java")
    given = dict(zip(("name", "sense"), choice, strict=True))

    owner.post(f"resources/{link['id']}/my-tags/senses/", given, expect=400)


def test_a_resource_edited_while_it_is_read_is_read_again(owner):
    link = tagged(owner, "java", "bali")
    backlog = list(Unread.objects.all())
    owner.tag(link, "java", "python", "compiler")

    reading.read(backlog)

    assert Unread.objects.exists()
