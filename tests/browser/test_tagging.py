import re

from playwright.sync_api import expect

from tests.instance import wait_for


def with_links(member, *titles):
    """Links stand in for photos, which would each wait for the picture model. Newest is first."""
    for number, title in enumerate(reversed(titles)):
        member.save_link(f"https://example.org/{number}", title)
    return [each["id"] for each in member.page.request.get("/api/v1/resources/").json()["results"]]


def expect_saved(member, id, *tags):
    def saved():
        post = member.page.request.get(f"/api/v1/resources/{id}/my-tags/").json()
        return tuple((tag["name"], tag["confidence"]) for tag in post["tags"])

    wait_for(lambda: saved() == tags, f"the tags {tags}", 30)


def test_one_after_another_is_tagged_without_the_mouse(new_member):
    member = new_member()
    first, second = with_links(member, "First", "Second")
    keyboard, field = member.page.keyboard, member.find("textbox", "Add a tag")

    member.find("link", "First").press("Enter")
    expect(field).to_be_visible()
    keyboard.press("t")
    keyboard.type("35mm, bali, typo, java\n")
    expect_saved(member, first, ("35mm", 3), ("bali", 3), ("typo", 3), ("java", 3))
    for key in ("ArrowUp", "5", "Shift+ArrowUp", "Shift+ArrowUp", "ArrowDown", "ArrowDown"):
        keyboard.press(key)
    keyboard.press("Delete")
    expect_saved(member, first, ("35mm", 3), ("java", 5), ("bali", 3))
    expect(member.find("region", "Your tags")).to_contain_text("south of Borneo")

    keyboard.press("t")
    keyboard.press("ArrowRight")
    expect(member.heading("Second")).to_be_visible()
    expect(field).to_be_focused()
    member.find("button", "Dismiss bali").press("Enter")
    member.find("button", "Add java").press("Enter")
    expect(field).to_be_focused()
    expect_saved(member, second, ("java", 3))
    expect(member.find("button", "Add bali")).to_be_hidden()

    member.allow_refusal(400)
    keyboard.type("x" * 101 + "\n")
    expect(member.page.get_by_text("no more than 100 characters")).to_be_visible()
    expect(field).to_have_value("x" * 101)


def test_a_selection_is_tagged_and_the_tag_corrected_renamed_and_hidden(new_member):
    member = new_member()
    ids = with_links(member, "One", "Two", "Three")

    member.press("Select One")
    member.find("link", "Three").click(modifiers=["Shift"])
    member.press("Tag")
    member.enter("Add a tag", "java, oops")
    member.press("Undo oops")
    expect(member.items("Added")).to_have_text([re.compile("java.*3 items")])
    member.press("Done")
    expect_saved(member, ids[1], ("java", 3))

    member.press("Clear selection")
    member.follow("Two")
    member.page.get_by_role("button", name=re.compile("^java")).click()
    member.flip("Wherever I use this tag")
    member.page.get_by_role("option", name="beverage").click()
    expect(member.find("region", "Your tags")).to_contain_text("beverage")

    member.items("Tags by weight").click()
    expect(member.items("Broader tags").first).to_have_text("beverage")
    member.press("Rename or merge")
    member.enter("New name", "c#/coffee")
    expect(member.heading("c#/coffee")).to_be_visible()
    expect(member.tiles).to_have_count(3)

    member.page.goto(f"/people/{member.page.request.get('/api/v1/me/').json()['username']}")
    member.items("Interests").filter(has_text="c#/coffee").click()
    expect(member.items("Evidence")).to_have_count(3)
    member.press("Hide from my profile")
    member.press("Show c#/coffee again")
    expect(member.items("Interests")).to_have_count(1)
