import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.searcher import SHAPES, centre
from tests.browser.visitor import PHONE


def drag(searcher, picture, target):
    searcher.await_round()
    mouse = searcher.page.mouse
    picture.hover()
    mouse.down()
    mouse.move(**centre(target), steps=5)
    expect(searcher.page.locator("[data-dragging]")).to_be_attached()
    mouse.up()


def test_dragging_onto_between_and_off_the_rings(new_searcher):
    ada = new_searcher()
    ada.start("circle colour:blue")
    drag(ada, ada.find("link", "red-circle.jpg"), ada.zone("Close"))
    ada.expect_placed("Close", ["red-circle.jpg"])
    drag(ada, ada.find("link", "blue-square.jpg"), ada.zone("Not this"))
    ada.expect_placed("Not this", ["blue-square.jpg"])
    expect(ada.find("region", "What matters")).to_contain_text("“circle” matters most")
    expect(ada.page.get_by_role("meter")).to_have_count(2)

    drag(ada, ada.find("button", "red-circle.jpg"), ada.zone("Very close"))
    ada.expect_placed("Very close", ["red-circle.jpg"])
    drag(ada, ada.find("button", "blue-square.jpg"), ada.box)
    ada.expect_placed("Not this", [])
    expect(ada.tiles).to_have_count(SHAPES - 1)


def test_placing_by_keyboard_faster_than_the_server_answers(new_searcher):
    ada = new_searcher()
    ada.start("a shape")
    held = []
    ada.page.route("**/rings/", lambda route: held.append(route), times=1)
    with ada.page.expect_request("**/rings/"):
        ada.find("link", "red-circle.jpg").press("1")
    ada.find("link", "red-square.jpg").press("3")
    ada.find("link", "blue-circle.jpg").press("x")
    ada.find("button", "red-square.jpg").press("2")
    ada.expect_placed("Close", ["red-square.jpg"])
    expect(ada.tiles.first).to_be_focused()

    held[0].continue_()
    expect(ada.page).to_have_url(re.compile("step=5"))
    ada.page.reload()
    ada.expect_placed("Very close", ["red-circle.jpg"])
    ada.expect_placed("Close", ["red-square.jpg"])
    ada.expect_placed("Not this", ["blue-circle.jpg"])
    ada.find("button", "blue-circle.jpg").press("Delete")
    expect(ada.find("link", "blue-circle.jpg")).to_be_visible()


def test_a_finger_scrolls_unless_it_rests_first(new_searcher):
    ada = new_searcher(**PHONE, reduced_motion="reduce")
    ada.start("a red circle")
    screen = ada.page.context.new_cdp_session(ada.page)

    def touch(phase, *points):
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    touch("Start", centre(ada.tiles.first))
    expect(ada.zone("Close")).to_be_visible()
    touch("Move", centre(ada.zone("Close")))
    expect(ada.zone("Close").locator("..")).to_have_attribute("data-over", "true")
    touch("End")
    expect(ada.page).to_have_url(re.compile("step=2"))
    ada.find("button", "Rings 1 placed").tap()
    ada.expect_placed("Close", ["red-circle.jpg"])
    ada.find("button", "Rings 1 placed").tap()

    # With the page's clock stopped, a slow machine cannot turn the swipe into a rest.
    ada.page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))
    start = centre(ada.tiles.first)
    touch("Start", start)
    for distance in (50, 100, 150):
        touch("Move", start | {"y": start["y"] - distance})
    touch("End")
    ada.page.clock.resume()
    ada.page.wait_for_function("() => scrollY > 0")
    expect(ada.zone("Close")).to_be_hidden()
    assert ada.page.evaluate("document.documentElement.scrollWidth") == 390


def test_each_way_out_of_a_conflict_can_be_undone(new_searcher):
    ada = new_searcher()
    ada.start("a shape")
    ada.on_tile("red-circle.jpg", "Very close: red-circle.jpg")
    ada.await_round()
    ada.on_tile("blue-square.jpg", "Not this: blue-square.jpg")
    ada.await_round()
    ada.press("blue-square.jpg")
    ada.find("menuitem", "Prefer this over…").click()
    ada.press("…over red-circle.jpg")

    conflict, pair = ada.find("region", "Conflict"), ada.items("Pairs")
    pair_is_overruled = {
        "Give up blue-square.jpg over red-circle.jpg": True,
        "The newer wins": False,
        "The older wins": True,
        "Let them cancel out": True,
    }
    for way_out, is_overruled in pair_is_overruled.items():
        expect(conflict.get_by_role("img", name="red-circle.jpg")).to_have_count(2)
        ada.press(way_out)
        expect(conflict).to_be_hidden()
        expect(pair.get_by_text("Overruled")).to_have_count(int(is_overruled))
        ada.press("Undo")

    expect(conflict).to_be_visible()
    ada.press("Take back blue-square.jpg over red-circle.jpg")
    expect(conflict).to_be_hidden()
    expect(pair).to_have_count(0)


def test_a_choice_that_the_query_cannot_explain_brings_a_condition_to_add(new_searcher):
    ada = new_searcher()
    ada.start("a red circle")
    ada.on_tile("blue-square.jpg", "Very close: blue-square.jpg")
    ada.await_round()
    ada.on_tile("red-circle.jpg", "Not this: red-circle.jpg")

    offer = ada.page.get_by_role("button", name="Also look for")
    offer.click()

    expect(offer).to_be_hidden()
    expect(ada.box).to_have_value(re.compile(r"^a red circle \w+:"))
