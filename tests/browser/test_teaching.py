"""People teach words, look back over their answers, and keep collections."""

import re

from playwright.sync_api import expect

from tests.instance import wait_for
from tests.pictures import jpeg, shape

SEARCH_PAGE = re.compile(r"/search/(\d+)")
COLOURS, KINDS = ("red", "blue"), ("circle", "square", "triangle")


def shapes():
    return {f"{c} {kind}.jpg": jpeg(shape(c, kind)) for c in COLOURS for kind in KINDS}


def add_searchable(visitor, files):
    visitor.add_privately(files)
    status = "/api/v1/status/"
    wait_for(lambda: not visitor.page.request.get(status).json()["unindexed"], "the photos")


def add_word(visitor, word):
    visitor.follow("Words")
    visitor.enter("Word or phrase", word)
    expect(visitor.heading(f"Which is more {word}?")).to_be_visible()


def pictures_asked_about(visitor):
    pictures = visitor.find("region", "Questions").get_by_role("img")
    expect(pictures.first).to_be_visible()
    return pictures.evaluate_all("all => all.map(picture => picture.alt)")


def answer(visitor, key, *, total):
    visitor.page.keyboard.press(key)
    expect(visitor.page.get_by_text(f"{total} of about 20 answers")).to_be_visible()


def teach_by_colour(visitor, colour, answers):
    for total in range(1, answers + 1):
        left, right = (name.startswith(colour) for name in pictures_asked_about(visitor))
        key = "ArrowDown" if left == right else "ArrowLeft" if left else "ArrowRight"
        answer(visitor, key, total=total)
    expect(visitor.items("Your answers")).to_have_count(answers)


def wait_until_learned(visitor):
    spectra = visitor.page.url.replace("/words/", "/api/v1/attributes/") + "/spectra/"
    wait_for(lambda: not visitor.page.request.get(spectra).json()["updating"], "the training")


def first_result(visitor):
    expect(visitor.page).to_have_url(SEARCH_PAGE)
    return visitor.page.get_by_role("main").get_by_role("link", name=re.compile(r"\.jpg")).first


def test_two_people_teach_one_word_in_opposite_ways(new_member):
    tastes = {"red": new_member(), "blue": new_member()}
    for colour, visitor in tastes.items():
        add_searchable(visitor, shapes())
        add_word(visitor, "striking")
        teach_by_colour(visitor, colour, answers=12)

    for colour, visitor in tastes.items():
        wait_until_learned(visitor)
        most = visitor.items("As you see it").last.get_by_role("img")
        expect(most).to_have_accessible_name(re.compile(colour))
        visitor.enter("Search photos", "more:striking")
        expect(first_result(visitor)).to_have_accessible_name(re.compile(colour))


def test_answers_can_be_undone_deleted_and_reset(new_member):
    ada = new_member(viewport={"width": 390, "height": 800})
    add_searchable(ada, shapes())
    add_word(ada, "bold")
    answers = ada.items("Your answers")

    asked = pictures_asked_about(ada)
    answer(ada, "ArrowLeft", total=1)
    answer(ada, "u", total=0)
    assert pictures_asked_about(ada) == asked
    answer(ada, "ArrowRight", total=1)
    skipped = pictures_asked_about(ada)
    ada.press("Skip")
    assert set(pictures_asked_about(ada)).isdisjoint(skipped)

    ada.press("Add an opposite")
    ada.find("textbox", "Opposite").press_sequentially("unassuming")
    ada.press("Save")
    expect(ada.page.get_by_text("The opposite of unassuming")).to_be_visible()
    expect(ada.page.get_by_role("dialog")).to_be_hidden()

    ada.press("Ask me yes or no")
    for total, key in enumerate("yn", start=2):
        assert len(pictures_asked_about(ada)) == 1
        answer(ada, key, total=total)
    expect(answers).to_contain_text(["This is not bold", "This is bold", "The right is more bold"])

    answers.first.get_by_role("button", name="Delete answer").click()
    ada.page.get_by_role("alertdialog").get_by_role("button", name="Delete answer").click()
    expect(answers).to_contain_text(["This is bold", "The right is more bold"])
    expect(answers).to_have_count(2)
    ada.press("Reset")
    ada.press("Reset word")
    expect(ada.page.get_by_text("0 of about 20 answers")).to_be_visible()

    ada.press("Find what is not bold")
    expect(ada.page).to_have_url(SEARCH_PAGE)
    search = ada.page.request.get(f"/api/v1/searches/{SEARCH_PAGE.search(ada.page.url)[1]}/")
    assert search.json()["text"].replace('"', "") == "NOT is:bold"
    ada.page.go_back()
    ada.press("Remove")
    ada.press("Remove word")
    expect(ada.heading("What does “cosy” mean to you?")).to_be_visible()


def test_a_collection_is_filled_searched_and_shared(new_member):
    ada, ben = new_member(), new_member()
    add_searchable(ada, {"dot.jpg": jpeg(), "box.jpg": jpeg(shape("blue", "square"))})
    ada.follow("box.jpg")
    ada.press("Add to a collection")
    ada.find("menuitem", "New collection").click()
    ada.enter("Name", "Shortlist")
    ada.press("Take out of Shortlist")
    expect(ada.find("link", "Shortlist")).to_be_hidden()
    ada.press("Add to a collection")
    ada.find("menuitem", "Shortlist").click()
    ada.follow("Shortlist")
    expect(ada.tiles).to_have_count(1)

    ada.press("Rename or share")
    ada.flip("Share this collection")
    ada.enter("Name", "Best of May")
    expect(ada.heading("Best of May")).to_be_visible()
    ben.follow("Collections")
    ben.items("Collections").get_by_text("Best of May").click()
    expect(ben.page.get_by_text("has added nothing that you can see")).to_be_visible()
    expect(ben.find("button", "Delete")).to_be_hidden()

    ada.press("Search")
    expect(first_result(ada)).to_have_accessible_name(re.compile("box"))
    ada.page.go_back()
    ada.press("Delete")
    ada.press("Delete collection")
    expect(ada.heading("No collections yet")).to_be_visible()
