import re

from playwright.sync_api import expect

from tests.browser.searcher import SHAPES
from tests.pictures import jpeg, shape

PASTE = """bytes => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg"));
    document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_steering_outlasts_back_a_reload_and_saving(new_searcher):
    ada = new_searcher()
    ada.start("a red circle")
    expect(ada.tiles.first).to_have_accessible_name("red-circle.jpg")
    expect(ada.results).to_contain_text("The good matches end here")

    ada.on_tile("red-circle.jpg", "More… than red-circle.jpg")
    ada.enter("Word", "blue")
    expect(ada.tiles.first).not_to_have_accessible_name("red-circle.jpg")
    ada.on_tile("green-square.jpg", "Less… than green-square.jpg")
    offered = ada.items("Choices").nth(1)
    word = offered.inner_text()
    offered.click()
    both = ["more blue than", f"less {word} than"]
    expect(ada.statements).to_have_text(both)
    expect(ada.statements.last.get_by_role("img")).to_have_accessible_name("green-square.jpg")

    expect(ada.page).to_have_url(re.compile("step=3"))
    ada.page.go_back()
    expect(ada.statements).to_have_text(both[:1])
    ada.page.reload()
    expect(ada.statements).to_have_text(both[:1])
    ada.page.go_forward()
    expect(ada.statements).to_have_text(both)
    ada.press("Take back “more blue”")
    expect(ada.statements).to_have_text(both[1:])
    ada.press("Undo")
    expect(ada.statements).to_have_text(both)

    ada.pick_option("blue-circle.jpg", "Why here?")
    expect(ada.items("Reasons")).to_contain_text(["a red circle", "More blue than this"])
    ada.page.keyboard.press("Escape")
    ada.pick_option("blue-circle.jpg", "Found it")
    expect(ada.page.get_by_text("taught Morelike what you mean by “blue”")).to_be_visible()

    ada.press("Save")
    ada.enter("Name", "Bluer")
    expect(ada.find("button", "Saved")).to_be_visible()
    ada.follow("Start afresh")
    ada.press("Rename Bluer")
    ada.enter("Name", "Blue circles")
    ada.follow("Blue circles")
    expect(ada.statements).to_have_text(both)
    expect(ada.page).to_have_url(re.compile("step="))
    ada.page.go_back()
    ada.press("Delete")
    ada.press("Delete search")
    expect(ada.find("region", "Saved searches")).to_be_hidden()


def test_questions_are_answered_from_the_keyboard(new_searcher):
    ada = new_searcher()
    ada.press("Start without words")
    ada.find("button", "Ask me").press("Enter")
    question = ada.find("region", "Question")

    def answer(key, step):
        expect(question).to_have_attribute("aria-busy", "false")
        word = re.search(r"more or less (.+) than this", question.inner_text())[1]
        ada.page.keyboard.press(key)
        expect(ada.page).to_have_url(re.compile(f"step={step}"))
        return word

    more = answer("ArrowRight", step=2)
    answer("ArrowDown", step=3)
    less = answer("ArrowLeft", step=4)
    expect(ada.statements).to_have_text([f"more {more} than", f"less {less} than"])
    ada.page.keyboard.press("Escape")
    expect(question).to_be_hidden()


def test_a_picture_from_outside_is_searched_for_and_not_kept(new_searcher):
    ada = new_searcher()
    ada.pick(ada.find("button", "Start from a picture"), {"a.jpg": jpeg(shape("red", "square"))})
    expect(ada.tiles.first).to_have_accessible_name("red-square.jpg")
    expect(ada.find("img", "Your example")).to_be_visible()

    ada.page.evaluate(PASTE, list(jpeg(shape("blue", "triangle"))))
    expect(ada.tiles.first).to_have_accessible_name("blue-triangle.jpg")
    ada.drop({"b.jpg": jpeg(shape("green"))})
    expect(ada.tiles.first).to_have_accessible_name("green-circle.jpg")
    expect(ada.page.get_by_role("dialog")).to_have_count(0)
    ada.follow("Library")
    expect(ada.heading("Library")).to_be_visible()
    expect(ada.tiles).to_have_count(SHAPES)
