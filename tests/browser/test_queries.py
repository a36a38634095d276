from playwright.sync_api import expect


def test_a_mistake_is_marked_and_leaves_the_search_as_it_was(new_searcher):
    ada = new_searcher()
    ada.allow_refusal(400)
    alert = ada.page.get_by_role("alert")
    ada.enter("Describe the picture", "🔴 circle AND (red")
    expect(alert).to_contain_text("this bracket is never closed")
    expect(alert.get_by_role("mark")).to_have_text("(")

    ada.start("circle")
    ada.find("link", "red-circle.jpg").press("1")
    ada.await_round()
    ada.enter("Search photos", "square colour:beige")
    expect(alert.get_by_role("mark")).to_have_text("colour:beige")
    expect(ada.heading("circle")).to_be_attached()

    ada.enter("Search photos", "square")
    expect(ada.heading("square")).to_be_attached()
    ada.expect_placed("Very close", ["red-circle.jpg"])
    ada.box.fill("a giraffe in the snow")
    ada.press("Start afresh with these words")
    expect(ada.results).to_contain_text("Nothing matches this well")
    ada.expect_placed("Very close", [])


def test_the_filter_bar_writes_the_query(new_searcher):
    ada = new_searcher()
    ada.press("Start without words")
    ada.press("Filters")
    ada.press("Tag")
    ada.choose("Keep or avoid", "Not tagged")
    ada.press("circle")
    expect(ada.tiles).to_have_count(6)
    ada.press("Dates")
    ada.fill("From", "2021-01-01")
    ada.press("Show them")
    expect(ada.tiles).to_have_count(4)
    ada.press("Colour")
    ada.press("blue")
    expect(ada.box).to_have_value("NOT tag:circle date:2021-01-01.. colour:blue")
    expect(ada.tiles.first).to_have_accessible_name("blue-square.jpg")

    ada.press("Kind")
    ada.press("A link")
    expect(ada.heading("Nothing matches")).to_be_visible()
    ada.press("Remove kind:link")
    ada.press("Remove NOT tag:circle")
    expect(ada.box).to_have_value("date:2021-01-01.. colour:blue")
    expect(ada.tiles).to_have_count(6)

    ada.press("How to search")
    expect(ada.find("dialog", "How to search")).to_contain_text("tag:garden")


def test_places_collections_and_words_are_filters_too(new_searcher):
    ada = new_searcher()

    def call(method, path, **data):
        token = next(c["value"] for c in ada.page.context.cookies() if c["name"] == "csrftoken")
        options = {"method": method, "data": data, "headers": {"X-CSRFToken": token}}
        return ada.page.request.fetch(f"/api/v1/{path}", **options)

    ada.press("Start without words")
    call("POST", "places/", name="Old Mill", latitude=60, longitude=25)
    album = call("POST", "collections/", name="Short list").json()
    for photo in ada.page.request.get("/api/v1/resources/").json()["results"]:
        if photo["filename"].endswith("circle.jpg"):
            call("PUT", f"collections/{album['id']}/resources/{photo['id']}/")

    ada.press("Filters")
    ada.press("Collection")
    ada.press("Short list")
    expect(ada.tiles).to_have_count(3)
    ada.press("Place")
    ada.choose("Keep or avoid", "Not at")
    ada.press("Old Mill")
    ada.await_round()
    ada.press("Near")
    ada.press("Old Mill")
    ada.await_round()
    ada.press("Is or is not")
    ada.enter("Word", "green")

    expect(ada.box).to_have_value('in:"Short list" NOT place:"Old Mill" near:"Old Mill" is:green')
    expect(ada.tiles).to_have_accessible_name("green-circle.jpg")
