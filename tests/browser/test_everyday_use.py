import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.pictures import jpeg, shape

UPLOADS_AT_ONCE = 3
MARKUP = "<img src=x onerror=alert(1)>"


def album(count):
    """Photos that the grid shows in the order of their names."""
    return {f"{n}.jpg": jpeg(taken=f"{2020 - n}:06:01 12:00:00") for n in range(1, count + 1)}


def test_a_corrupt_file_is_named_and_the_rest_are_added(new_member):
    member = new_member()
    member.allow_refusal(400)
    member.drop({"first.jpg": jpeg(), "broken.jpg": b"not a picture", "last.jpg": jpeg()})
    member.press("Add privately")
    member.follow("People")

    expect(member.activity).to_contain_text("2 added, 1 failed")
    expect(member.items("Problems")).to_have_text([re.compile(r"^broken\.jpg: \w+")])
    member.follow("Library")
    expect(member.tiles).to_have_count(2)


def test_sharing_can_be_taken_back_in_mid_upload(new_member):
    member = new_member()
    held = []
    member.page.route(
        "**/api/v1/resources/",
        lambda route: held.append(route) if len(held) < UPLOADS_AT_ONCE else route.continue_(),
    )
    member.drop(album(5))
    member.flip()
    member.press("Add and share")
    member.press("Make private")
    expect(member.find("button", "Make private")).to_be_disabled()
    assert len(held) == UPLOADS_AT_ONCE
    for route in held:
        route.continue_()

    expect(member.activity).to_contain_text("5 added")
    expect(member.find("img", "Private")).to_have_count(5)
    member.drop(album(1))
    expect(member.find("switch", "Share with everyone")).not_to_be_checked()


def test_the_viewer_works_by_keyboard_alone(new_member):
    member = new_member()
    member.add_privately(album(3))
    keyboard = member.page.keyboard

    member.tiles.first.press("Enter")
    expect(member.heading("1.jpg")).to_be_visible()
    keyboard.press("ArrowRight")
    expect(member.heading("2.jpg")).to_be_visible()

    field = member.find("textbox", "Add a tag")
    field.press_sequentially("circle")
    keyboard.press("ArrowLeft")
    keyboard.press("Enter")
    expect(member.items("Tags by weight")).to_contain_text(["circle"])
    expect(member.heading("2.jpg")).to_be_visible()

    member.find("button", "Next").press("Enter")
    expect(member.heading("3.jpg")).to_be_visible()
    field.press_sequentially("ci")
    expect(member.find("option", "circle")).to_be_visible()
    keyboard.press("ArrowDown")
    expect(field).to_have_attribute("aria-activedescendant", re.compile("circle"))
    keyboard.press("Enter")
    expect(member.find("region", "Your tags").get_by_role("listitem")).to_contain_text("circle")

    keyboard.press("Escape")
    expect(member.find("dialog", "Viewer")).to_be_hidden()
    expect(member.tiles.first).to_be_focused()


def test_deleting_asks_first(new_member):
    member = new_member()
    member.add_privately(album(2))
    member.follow("1.jpg")
    member.press("Delete")
    member.press("Cancel")
    member.press("Delete")
    member.press("Delete photo")
    expect(member.tiles).to_have_count(1)
    expect(member.tiles).to_have_accessible_name("2.jpg")


def test_every_page_fits_a_phone(new_member):
    member = new_member(**PHONE)
    member.add_privately({"panorama.jpg": jpeg(shape(size=(3000, 200))), **album(2)})
    member.save_link("https://example.org/", "long" * 40)

    for name in ["Search", "People", "Places", "Settings", "Library"]:
        member.find("link", name).tap()
        expect(member.page).to_have_title(f"{name} · Morelike")
        assert member.page.evaluate("document.documentElement.scrollWidth") == 390

    member.find("link", "1.jpg").tap()
    member.find("button", "Details").tap()
    member.tag("circle")
    expect(member.find("button", "Remove circle")).to_be_in_viewport(ratio=1)


def test_what_people_write_stays_text(new_member):
    member = new_member()
    member.save_link("https://example.org/", MARKUP)
    member.follow(MARKUP)
    member.press("Edit title and caption")
    member.fill("Caption", MARKUP)
    member.press("Save")
    member.tag(MARKUP)

    expect(member.heading(MARKUP)).to_be_visible()
    expect(member.page).to_have_title(f"{MARKUP} · Morelike")
    expect(member.page.locator("img")).to_have_count(0)


def test_the_time_taken_is_the_cameras_in_any_zone(new_member):
    member = new_member(timezone_id="America/Los_Angeles")
    member.add_privately({"dawn.jpg": jpeg(taken="2021:03:04 05:06:07", offset="+09:00")})
    member.follow("dawn.jpg")
    expect(member.find("region", "About")).to_contain_text("4 Mar 2021, 05:06 (UTC+09:00)")


def test_a_chosen_theme_outlasts_a_reload(new_member):
    member = new_member(color_scheme="light")
    member.follow("Settings")
    member.choose("Theme", "Dark")
    member.page.goto("/no/such/page")
    expect(member.heading("There is nothing here")).to_be_visible()
    expect(member.page.locator("html")).to_have_css("color-scheme", "dark")
