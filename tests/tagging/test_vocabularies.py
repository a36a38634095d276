import pytest

from apps.tagging.methods.keyword_list import BadKeywordList, read_keyword_list
from apps.tagging.methods.meanings import keyword_meaning
from tests.member import run_jobs
from tests.tagging.steps import make_admin, senses, tagged

LIST = "Dogs\n\tDoodles\n\t\tCavapoo\n\t\t\t{cavoodle}\n\tBeagle\n[Où]\n\tParis, France\n"


@pytest.fixture
def admin(owner):
    make_admin(owner)
    return owner


def test_a_list_gives_paths_synonyms_and_categories():
    assert [(entry.word, entry.path) for entry in read_keyword_list(LIST.encode())][2:] == [
        ("Cavapoo", ("Dogs", "Doodles", "Cavapoo")),
        ("cavoodle", ("Dogs", "Doodles", "Cavapoo")),
        ("Beagle", ("Dogs", "Beagle")),
        ("Où", ("Où",)),
        ("Paris, France", ("Où", "Paris, France")),
    ]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + LIST.replace("\n", "\r\n"),
        LIST.replace("\n", "\r"),
        LIST.replace("\t", "  "),
        LIST.replace("\n", " \t\t\n\n"),
        LIST.replace("Paris, France", '"Paris, France"').rstrip(),
        LIST + "Dogs\n\tBeagle\n",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(saved):
    assert read_keyword_list(saved.encode()) == read_keyword_list(LIST.encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LIST.encode("utf-16"), "UTF-8"),
        (b"D\0o\0g\0", "UTF-8"),
        (b" \n", "no keywords"),
        (b"Dogs\n{hound}", "Line 2"),
        (b"Dogs\tBeagle", "Line 1"),
        (b"Dogs\n\t[]", "Line 2"),
        (b"x" * 101, "100 characters"),
        (b"x\n" * 100_001, "100,000"),
        (b"".join(b"\t" * level + b"x\n" for level in range(31)), "30 levels"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(BadKeywordList, match=cause):
        read_keyword_list(content)


def test_an_entry_lies_below_its_parent_and_no_higher_than_in_wordnet():
    paths = [("Dogs",), ("Dogs", "Zxqv"), ("Dogs", "Beagle"), ("Zxqv",), ("Zxqv", "Beagle")]

    assert [keyword_meaning(path).depth for path in paths] == [9, 10, 12, 8, 9]


def test_a_vocabulary_gives_depths_and_narrower_tags_until_it_is_removed(admin, other):
    links = [tagged(other, name) for name in ("cavoodle", "poodle")]
    vocabulary = admin.send_file("vocabularies/", "dogs.txt", LIST.encode())
    run_jobs()

    assert senses(other, links[0])["cavoodle"]["sense"]["gloss"] == "Dogs > Doodles > Cavapoo"
    assert other.get("people/other/interests/")["expertise"] == (11 + 10) / 2
    found = [len(other.ids("resources/", {"tag": tag})) for tag in ("cavapoo", "dog", "animal")]
    assert found == [1, 2, 2]

    admin.delete(f"vocabularies/{vocabulary['id']}/")
    run_jobs()
    assert other.get("people/other/interests/")["expertise"] == 10


def test_only_administrators_load_and_a_bad_file_replaces_nothing(admin, other):
    vocabulary = admin.send_file("vocabularies/", "dogs.txt", LIST.encode())

    other.send_file("vocabularies/", "dogs.txt", b"Cats", expect=403)
    other.delete(f"vocabularies/{vocabulary['id']}/", expect=403)
    admin.send_file("vocabularies/", "dogs.txt", b"\xff", expect=400)
    assert admin.get("vocabularies/")["results"] == [vocabulary]

    admin.send_file("vocabularies/", "dogs.txt", b"Cats")
    assert [each["size"] for each in admin.get("vocabularies/")["results"]] == [1]
