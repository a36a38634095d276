"""A visitor at the search page, and a small library for them to search."""

from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.instance import wait_for
from tests.pictures import jpeg, shape

COLOURS = ["red", "blue", "green"]
KINDS = ["circle", "square", "triangle"]
SHAPES = len(COLOURS) * len(KINDS)


def share_shapes(host):
    """Each is named as `red-circle.jpg` is, and tagged with its kind. The red ones are oldest."""
    for year, colour in enumerate(COLOURS, start=2020):
        for kind in KINDS:
            content = jpeg(shape(colour, kind), taken=f"{year}:06:01 12:00:00")
            file = {"file": (f"{colour}-{kind}.jpg", content)}
            added = host.post("resources/", files=file, data={"visibility": "shared"}).json()
            tags = {"tags": [{"name": kind, "confidence": 5}]}
            host.put(f"resources/{added['id']}/my-tags/", json=tags).raise_for_status()
    wait_for(lambda: not host.get("status/").json()["unindexed"], "the index")


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Searcher(Visitor):
    @property
    def results(self):
        return self.find("region", "Results")

    @property
    def box(self):
        return self.find("searchbox", "Search photos")

    @property
    def statements(self):
        return self.items("What you said")

    def start(self, words):
        self.enter("Describe the picture", words)
        expect(self.tiles).to_have_count(SHAPES)

    def await_round(self):
        expect(self.results).to_have_attribute("aria-busy", "false")

    def on_tile(self, photo, button):
        self.find("link", photo).hover()
        self.press(button)

    def pick_option(self, photo, option):
        self.on_tile(photo, f"Options: {photo}")
        self.find("menuitem", option).click()

    def zone(self, name):
        """The name that is written on a ring, or on the tray outside the rings."""
        return self.find("complementary", "Rings").get_by_text(name, exact=True)

    def expect_placed(self, zone, photos):
        expect(self.items(zone)).to_have_count(len(photos))
        for photo in photos:
            expect(self.items(zone).get_by_role("button", name=photo)).to_be_visible()
            expect(self.find("link", photo)).to_have_count(0)
