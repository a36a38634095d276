import pytest

from tests.searching import names


class Judge:
    """Gives preferences in one search, by the photos' names."""

    def __init__(self, member, photos, start):
        self.member, self.photos = member, photos
        self.path = f"searches/{member.post('searches/', start)['id']}/"

    def place(self, *rings, outside=(), **options):
        *rings, outside = ([self.photos[name] for name in ring] for ring in (*rings, outside))
        return self.member.put(
            f"{self.path}rings/", {"rings": rings, "outside": outside}, **options
        )

    def prefer(self, better, worse, **options):
        pair = {"better": self.photos[better], "worse": self.photos[worse]}
        return self.member.post(f"{self.path}pairs/", pair, **options)

    def resolve(self, resolution, *pair, **options):
        named = dict(zip(("better", "worse"), map(self.photos.get, pair), strict=False))
        return self.member.post(
            f"{self.path}conflict/", {"resolution": resolution, **named}, **options
        )


def pairs(preferences):
    return [(each["better"]["filename"], each["worse"]["filename"]) for each in preferences]


def test_rings_rank_at_once_and_are_kept(owner, photos):
    judge = Judge(owner, photos, {})

    search = judge.place(["red circle"], [], ["blue circle"], outside=["flower"])

    assert names(search)[0] == "red circle"
    assert names(search).index("red triangle") < names(search).index("temple")
    assert names(search)[-1] == "flower"
    assert [len(ring) for ring in search["rings"]] == [1, 0, 1]
    assert owner.get(judge.path) == search


@pytest.mark.parametrize(
    ("liked", "passed_over", "stronger", "weaker"),
    [
        ("red triangle", "blue circle", "colour", "layout"),
        ("blue circle", "red triangle", "layout", "colour"),
    ],
)
def test_preferences_teach_what_matters(owner, photos, liked, passed_over, stronger, weaker):
    search = Judge(owner, photos, {"example": photos["red circle"]}).place([liked], [passed_over])

    weights = {each["name"]: each["weight"] for each in search["lesson"]["weights"]}
    assert weights[stronger] > weights[weaker]
    assert stronger in search["lesson"]["summary"].lower()


def test_a_preference_that_no_weights_satisfy_brings_an_offer_that_does(owner, photos):
    judge = Judge(owner, photos, {"text": "a red circle"})

    lesson = judge.prefer("blue triangle", "red circle")["lesson"]

    assert pairs(lesson["unmet"]) == [("blue triangle", "red circle")]
    assert lesson["offer"]["text"].startswith("a red circle ")
    assert owner.patch(judge.path, {"text": lesson["offer"]["text"]})["lesson"]["unmet"] == []


@pytest.fixture
def cycle(owner, photos):
    """The paper's example: d1 > d4 > d2 > d1, beside d2 > d5 and d6 > d3."""
    numbered = {f"d{number}": id for number, id in enumerate(photos.values(), start=1)}
    judge = Judge(owner, numbered, {})
    for pair in [("d1", "d4"), ("d4", "d2"), ("d2", "d5"), ("d6", "d3")]:
        assert judge.prefer(*pair)["conflict"] == []
    judge.conflicted = judge.prefer("d2", "d1")
    return judge


def numbers(judge, preferences):
    number = {id: name for name, id in judge.photos.items()}
    return [(number[each["better"]["id"]], number[each["worse"]["id"]]) for each in preferences]


def test_the_papers_cycle_is_caught(cycle):
    conflict = numbers(cycle, cycle.conflicted["conflict"])

    assert conflict == [("d2", "d1"), ("d1", "d4"), ("d4", "d2")]


@pytest.mark.parametrize(
    ("resolution", "overruled"),
    [
        (("drop", "d4", "d2"), [("d4", "d2")]),
        (("newer",), [("d1", "d4")]),
        (("older",), [("d2", "d1")]),
        (("pareto",), [("d1", "d4"), ("d4", "d2"), ("d2", "d1")]),
    ],
)
def test_the_papers_cycle_is_resolved_each_way_and_undone(owner, cycle, resolution, overruled):
    search = cycle.resolve(*resolution)

    assert search["conflict"] == []
    assert numbers(cycle, [each for each in search["pairs"] if each["overruled"]]) == overruled
    order = [result["id"] for result in search["results"]]
    for each in search["pairs"]:
        assert each["overruled"] or order.index(each["better"]["id"]) < order.index(
            each["worse"]["id"]
        )
    assert owner.patch(cycle.path, {"step": search["previous_step"]}) == cycle.conflicted


def test_taking_a_pair_back_also_ends_a_cycle(owner, cycle):
    path = f"{cycle.path}pairs/{cycle.photos['d1']}/{cycle.photos['d4']}/"

    assert owner.delete(path)["conflict"] == []
    owner.delete(path, expect=404)
    cycle.resolve("pareto", expect=400)


def test_a_cycle_across_a_pair_and_the_rings_is_caught_whichever_comes_last(owner, photos):
    judge = Judge(owner, photos, {})
    judge.place(["flower"], ["temple"])
    conflict = judge.prefer("temple", "flower")["conflict"]
    assert [each["stated"] for each in conflict] == [True, False]

    order = names(judge.resolve("newer"))
    assert order.index("temple") < order.index("flower")

    assert pairs(judge.place(["flower"], outside=["temple"])["conflict"]) == pairs(conflict)[::-1]


def test_bad_preferences_leave_the_search_as_it_was(owner, other, photos):
    extra = {"hidden": other.upload()["id"], "link": owner.save_link("https://example.org/")["id"]}
    judge = Judge(owner, photos | extra | {"unknown": 10**30}, {})
    search = judge.place(["flower"])

    judge.place(["temple"], outside=["temple"], expect=400)
    judge.place(["hidden"], expect=404)
    judge.place(["unknown"], expect=400)
    judge.place(["link"], expect=400)
    judge.place(*[[]] * 11, expect=400)
    judge.prefer("flower", "flower", expect=400)
    judge.prefer("flower", "hidden", expect=404)

    assert owner.get(judge.path) == search


def test_a_photo_that_is_no_longer_shared_leaves_the_rings(owner, other, photos):
    judge = Judge(other, photos, {})
    judge.place(["flower"], ["temple"])
    judge.prefer("flower", "red circle")

    owner.set_visibility({"id": photos["flower"]}, "private")

    search = other.get(judge.path)
    assert ([len(ring) for ring in search["rings"]], search["pairs"]) == ([0, 1], [])
    assert "flower" not in str(search)
