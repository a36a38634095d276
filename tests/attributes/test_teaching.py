import pytest

from apps.attributes.models import Attribute, Meaning
from apps.attributes.tasks import train_outdated
from tests.member import Member, run_jobs
from tests.searching import found, names, say

REDS, BLUES = ("red circle", "red triangle"), ("blue circle", "blue triangle")


class Teacher:
    def __init__(self, member, photos, word="zxqv"):
        self.member, self.photos, self.word = member, photos, word
        self.path = f"attributes/{member.post('attributes/', {'name': word})['id']}/"

    def label(self, first, answer, second=None, **options):
        body = {"first": self.photos[first], "second": self.photos.get(second), "answer": answer}
        return self.member.post(f"{self.path}labels/", body, **options)

    def teach(self, more, less):
        for first in more:
            for second in (*less, "flower", "temple"):
                self.label(first, "more", second)
        run_jobs()

    def labels(self):
        return [
            (each["first"]["filename"], each["second"]["filename"], each["origin"])
            for each in self.member.get(f"{self.path}labels/")["results"]
        ]

    def top(self, whose="mine"):
        return {photo["filename"] for photo in self.member.get(f"{self.path}spectra/")[whose][-2:]}

    def searched(self):
        search = self.member.post("searches/", {})
        return names(say(self.member, search, "more", self.word, self.photos["temple"]))


def listed(member):
    return [attribute["name"] for attribute in member.get("attributes/")["results"]]


def test_any_word_works_at_once_and_an_opposite_is_optional(owner, photos):
    teacher = Teacher(owner, photos, "Blue")
    assert teacher.top() == set(BLUES)

    attribute = owner.patch(teacher.path, {"opposite": "Red"})

    assert (attribute["name"], attribute["opposite"], attribute["label_count"]) == (
        "blue",
        "red",
        0,
    )
    assert owner.get(f"{teacher.path}spectra/")["mine"][0]["filename"] in REDS
    assert owner.patch(teacher.path, {"opposite": ""})["opposite"] == ""
    owner.patch(teacher.path, {"opposite": "blue"}, expect=400)


def test_two_people_teach_one_word_in_opposite_ways(owner, other, photos):
    first, second = Teacher(owner, photos), Teacher(other, photos)

    first.teach(REDS, BLUES)
    second.teach(BLUES, REDS)

    assert (set(first.searched()[:2]), set(second.searched()[:2])) == (set(REDS), set(BLUES))


def test_the_group_follows_the_majority_and_a_dissenter_sees_how_they_differ(owner, other, photos):
    dissenter = Teacher(Member("third"), photos)
    dissenter.teach(BLUES, REDS)
    for member in (owner, other):
        Teacher(member, photos).teach(REDS, BLUES)

    assert set(Teacher(Member("newcomer"), photos).searched()[:2]) == set(REDS)
    assert (dissenter.top("group"), dissenter.top("mine")) == (set(REDS), set(BLUES))
    spectra = dissenter.member.get(f"{dissenter.path}spectra/")
    assert set(BLUES) <= {photo["filename"] for photo in spectra["more_to_me"]}

    dissenter.member.delete(f"{dissenter.path}labels/")
    assert (dissenter.top("mine"), dissenter.labels()) == (set(REDS), [])


def test_yes_and_no_teach_a_filter(owner, photos):
    teacher = Teacher(owner, photos)
    for name in photos:
        teacher.label(name, "yes" if name in REDS else "no")
    assert owner.get(f"{teacher.path}spectra/")["updating"] is True
    run_jobs()

    assert set(found(owner, "is:zxqv")) == set(REDS)
    assert set(found(owner, "NOT is:zxqv")) == set(photos) - set(REDS)


def test_a_word_is_listed_for_others_only_while_it_is_taught_on_shared_photos(owner, other, photos):
    owner.set_visibility({"id": photos["flower"]}, "private")
    teacher = Teacher(owner, photos)
    teacher.label("flower", "more", "temple")
    run_jobs()
    assert (listed(owner), listed(other), Attribute.objects.get().model) == (["zxqv"], [], None)
    other.get(teacher.path, expect=404)

    owner.set_visibility({"id": photos["flower"]}, "shared")
    run_jobs()
    counts = [
        [member.get(teacher.path)[field] for field in ("is_mine", "answer_count", "teachers")]
        for member in (owner, other)
    ]
    assert counts == [[True, 1, 1], [False, 0, 1]]
    assert other.get(f"{teacher.path}labels/")["results"] == []
    assert Attribute.objects.get().model

    owner.set_visibility({"id": photos["flower"]}, "private")
    assert listed(other) == []
    run_jobs()
    assert Attribute.objects.get().model is None


def test_a_words_id_does_not_tell_who_used_it_first(owner, other):
    def ids(member, *words):
        return {word: member.post("attributes/", {"name": word})["id"] for word in words}

    alone = ids(owner, "plain", "secret")
    Attribute.objects.all().delete()
    ids(other, "secret")

    assert ids(owner, "plain", "secret") == alone


def test_deleting_a_photo_takes_its_labels_out_of_the_models(owner, other, photos):
    Teacher(other, photos).label("flower", "yes")
    run_jobs()

    owner.delete(f"resources/{photos['flower']}/")
    run_jobs()

    assert (Attribute.objects.get().model, Meaning.objects.get().model) == (None, None)


@pytest.mark.parametrize(("kind", "answer", "count"), [("pair", "same", 15), ("single", "no", 6)])
def test_each_question_is_asked_once(owner, photos, kind, answer, count):
    teacher, asked = Teacher(owner, photos), []

    while question := owner.get(f"{teacher.path}question/", {"kind": kind})["question"]:
        shown = [photo["filename"] for photo in question.values() if photo]
        assert set(shown) not in asked
        asked.append(set(shown))
        teacher.label(shown[0], answer, *shown[1:])

    assert len(asked) == count


def test_a_skipped_question_gives_way_to_other_photos(owner, photos):
    path = f"{Teacher(owner, photos).path}question/"
    skipped = [photo["id"] for photo in owner.get(path)["question"].values()]

    question = owner.get(path, {"avoid": ",".join(map(str, skipped))})["question"]

    assert not {photo["id"] for photo in question.values()} & set(skipped)


def test_a_new_answer_replaces_the_old_and_can_be_deleted(owner, other, photos):
    teacher = Teacher(owner, photos)
    teacher.label("flower", "more", "temple")
    label = teacher.label("temple", "more", "flower")
    assert teacher.labels() == [("temple", "flower", "explicit")]

    other.delete(f"{teacher.path}labels/{label['id']}/", expect=404)
    owner.delete(f"{teacher.path}labels/{label['id']}/")
    assert teacher.labels() == []

    owner.delete(teacher.path)
    assert listed(owner) == []


def test_bad_labels_are_refused(owner, other, photos):
    teacher = Teacher(owner, photos | {"hidden": other.upload()["id"]})

    teacher.label("flower", "more", "hidden", expect=404)
    teacher.label("flower", "more", "flower", expect=400)
    teacher.label("flower", "yes", "temple", expect=400)
    teacher.label("flower", "same", expect=400)

    assert teacher.labels() == []


def test_statements_imply_labels_until_they_are_taken_back(owner, other, photos):
    teacher, search = Teacher(owner, photos, "blue"), owner.post("searches/", {})
    say(owner, search, "more", "blue", photos["red circle"])
    search = say(owner, search, "less", "blue", photos["blue circle"])
    run_jobs()

    assert teacher.labels() == [("blue circle", "red circle", "transitivity")]
    assert owner.get(f"{teacher.path}labels/")["results"][0]["inferred"] is True
    assert (owner.get(f"searches/{search['id']}/"), listed(other)) == (search, [])

    owner.delete(f"searches/{search['id']}/feedback/{search['statements'][0]['id']}/")
    run_jobs()
    assert teacher.labels() == []


def test_inferred_labels_train_only_the_person_once_the_search_is_over(owner, photos):
    search = owner.post("searches/", {})
    say(owner, search, "more", "blue", photos["red circle"])
    say(owner, search, "less", "blue", photos["blue circle"])
    run_jobs()
    assert Meaning.objects.get().model is None

    owner.post("searches/", {})
    run_jobs()

    assert Meaning.objects.get().model
    assert Attribute.objects.get().model is None


def test_found_it_turns_statements_into_labels_and_a_deleted_one_stays_deleted(owner, photos):
    teacher, search = Teacher(owner, photos), owner.post("searches/", {})
    say(owner, search, "more", "zxqv", photos["temple"])
    owner.patch(f"searches/{search['id']}/", {"found": photos["flower"]})
    run_jobs()
    assert teacher.labels() == [("flower", "temple", "found")]
    assert Meaning.objects.get().model

    owner.delete(f"{teacher.path}labels/{owner.ids(f'{teacher.path}labels/')[0]}/")
    say(owner, search, "more", "zxqv", photos["red circle"])
    run_jobs()

    assert teacher.labels() == [("flower", "red circle", "found")]


def test_models_from_an_older_version_are_trained_again(owner, photos):
    teacher = Teacher(owner, photos)
    teacher.teach(REDS, BLUES)
    for trained in (Attribute, Meaning):
        trained.objects.update(model=b"unreadable now", model_version="older")
    assert teacher.searched()

    train_outdated.run()
    run_jobs()

    assert teacher.top() == teacher.top("group") == set(REDS)


def test_starter_words_leave_out_those_in_use(owner, photos):
    first, *rest = owner.get("attributes/starters/")["results"]

    owner.post("attributes/", first)

    assert owner.get("attributes/starters/")["results"] == rest != []


def test_the_list_takes_two_queries(owner, photos, django_assert_num_queries):
    for word in ("one", "two", "three"):
        Teacher(owner, photos, word).label("flower", "yes")

    with django_assert_num_queries(2):
        assert len(listed(owner)) == 3
