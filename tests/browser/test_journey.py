"""Two people use a new instance, from the link that it prints to a photo with a place."""

import json
import re

from playwright.sync_api import expect

from tests.instance import wait_for
from tests.pictures import flower, jpeg, shape, temple

LAKE = (39.9990, 116.2680)


def test_two_people_from_first_start(instance, new_visitor, tmp_path):
    ada, ben = new_visitor(instance.url), new_visitor(instance.url)
    join_and_invite(instance, ada, ben)
    add_and_share(instance, ada, ben, tmp_path)
    tag_together(ada, ben)
    read_profile(ben)
    steer_a_search(ada)
    place_a_photo(ada, ben)


def join_and_invite(instance, ada, ben):
    ada.page.goto("/")
    expect(ada.page.get_by_text("link printed in the terminal")).to_be_visible()
    ada.page.goto(instance.first_admin_link)
    ada.give_credentials("ada")

    ada.follow("Settings")
    ada.press("Invite someone")
    expect(ada.page.get_by_text("only work on this computer")).to_be_visible()
    invitation = ada.find("textbox", "Invitation link").input_value()
    ada.press("Copy")
    expect(ada.find("button", "Copied")).to_be_visible()
    ada.press("Close")

    ben.page.goto(invitation)
    expect(ben.page.get_by_text("ada invited you")).to_be_visible()
    ben.give_credentials("ben")
    ben.follow("Settings")
    ben.press("Sign out")
    expect(ben.heading("Sign in")).to_be_visible()
    ben.allow_refusal(404)
    ben.page.goto(invitation)
    expect(ben.heading("This link no longer works")).to_be_visible()
    ben.follow("Sign in")
    ben.give_credentials("ben")


def add_and_share(instance, ada, ben, tmp_path):
    ada.flip("Share what I add")
    ada.follow("Library")
    shared = {"flower.jpg": jpeg(flower()), "temple.jpg": jpeg(temple(), position=LAKE)}
    ada.pick(ada.find("button", "Choose photos"), shared)
    expect(ada.find("switch", "Share with everyone")).to_be_checked()
    ada.press("Add and share")
    expect(ada.tiles).to_have_count(2)
    ada.press("Dismiss")

    folder = tmp_path / "shapes"
    folder.mkdir()
    for colour in ["red", "blue"]:
        (folder / f"{colour}.jpg").write_bytes(jpeg(shape(colour)))
    instance.run("import", "--user", "ada", folder)
    expect(ada.activity).to_contain_text("Import finished")
    expect(ada.tiles).to_have_count(4)
    ada.press("Dismiss")
    ada.save_link("https://example.org/dahlias", "Growing dahlias")

    ben.page.reload()
    expect(ben.tiles).to_have_count(3)
    ada.follow("red.jpg")
    ben.page.goto(ada.page.url)
    expect(ben.find("dialog", "Viewer")).to_contain_text("not shared with you")
    ben.press("Close viewer")
    ada.page.go_back()
    expect(ada.find("dialog", "Viewer")).to_be_hidden()


def tag_together(ada, ben):
    ada.follow("flower.jpg")
    ada.tag("garden, dahlia")
    ada.press("Move dahlia up")
    ada.choose("How sure are you?", "5")
    ada.press("How sure of garden: 5 of 5")
    ada.find("menuitemradio", "2 · Not very sure").click()
    saved = [{"name": "dahlia", "confidence": 5}, {"name": "garden", "confidence": 2}]
    route = f"/api/v1/resources/{ada.page.url.split('view=')[1]}/my-tags/"
    wait_for(lambda: ada.page.request.get(route).json()["tags"] == saved, "the tags to be saved")
    ada.press("Close viewer")

    ben.follow("flower.jpg")
    ben.fill("Add a tag", "dah")
    ben.find("option", "dahlia").click()
    expect(ben.items("Tags by weight")).to_contain_text([re.compile("dahlia.*ben"), "garden"])
    ben.press("Close viewer")


def read_profile(ben):
    ben.follow("People")
    ben.page.get_by_role("link", name="@ada").click()
    expect(ben.items("Interests")).to_contain_text(["dahlia", "garden"])
    expect(ben.find("region", "Expertise")).to_contain_text(re.compile(r"\d\.\d"))
    ben.choose("Ranking", "Most used")
    expect(ben.items("Interests")).to_have_text([re.compile(r"^[a-z]+1$")] * 2)
    ben.items("Interests").filter(has_text="dahlia").click()
    expect(ben.items("Evidence")).to_contain_text(["flower.jpg"])
    ben.follow("Open the tag's page")
    expect(ben.tiles).to_have_count(1)


def steer_a_search(ada):
    wait_for(lambda: not ada.page.request.get("/api/v1/status/").json()["unindexed"], "the index")
    ada.enter("Search photos", "a red circle")
    expect(ada.heading("a red circle")).to_be_visible()
    expect(ada.tiles.first).to_have_accessible_name("red.jpg")

    ada.press("More… than red.jpg")
    ada.enter("Word", "blue")
    expect(ada.tiles.first).to_have_accessible_name("blue.jpg")
    ada.press("Take back “more blue”")
    expect(ada.tiles.first).to_have_accessible_name("red.jpg")

    ada.follow("blue.jpg")
    ada.press("More like this")
    expect(ada.heading("More like this")).to_be_visible()
    expect(ada.tiles.first).to_have_accessible_name(re.compile("red|blue"))
    ada.page.go_back()
    ada.press("Close viewer")
    expect(ada.heading("a red circle")).to_be_visible()


def place_a_photo(ada, ben):
    point = {"type": "Point", "coordinates": LAKE[::-1]}
    feature = {"type": "Feature", "geometry": point, "properties": {"name": "Summer Palace"}}
    places = json.dumps({"type": "FeatureCollection", "features": [feature]}).encode()
    ada.follow("Places")
    ada.press("Import")
    ada.pick(ada.find("button", "Choose file"), {"places.geojson": places})
    ada.press("Import places")
    expect(ada.find("dialog", "Places imported")).to_contain_text("1 added")
    ada.press("Done")
    ada.press("New place")
    ada.enter("Name", "Allotment")
    expect(ada.heading("No photos here yet")).to_be_visible()

    ada.follow("Library")
    ada.follow("temple.jpg")
    expect(ada.items("Suggested places").first).to_contain_text("Summer Palace")
    ada.press("Accept Summer Palace")
    expect(ada.find("button", "Not here")).to_be_visible()
    ada.press("Close viewer")
    ada.follow("flower.jpg")
    ada.press("Choose a place")
    ada.page.get_by_role("option", name="Allotment").click()
    expect(ada.find("region", "Place").get_by_role("link")).to_contain_text("Allotment")

    ben.follow("Places")
    ben.page.get_by_role("link", name="Summer Palace").click()
    expect(ben.tiles).to_have_accessible_name("temple.jpg")
