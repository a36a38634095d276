"""A person at a browser, who finds things by their roles and labels."""

import base64

from playwright.sync_api import expect

from tests.instance import PASSWORD

# Only ends a test that would hang; the first search has a model to load.
PATIENCE_MS = 45_000

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}

# What a browser withholds from a page served over plain http on a home network.
WITHOUT_SECURE_APIS = "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of Object.entries(files)) {
        const bytes = Uint8Array.from(atob(content), letter => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    for (const type of ["dragenter", "drop"]) {
        document.body.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true}));
    }
}"""


class Visitor:
    def __init__(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(WITHOUT_SECURE_APIS)
        self.page = context.new_page()
        self.errors = []
        self._refusals = set()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def allow_refusal(self, status):
        """Chromium logs every 4xx reply as an error, also one that the test brings about."""
        self._refusals.add(f"responded with a status of {status}")

    def _note(self, message):
        if message.type == "error" and not any(each in message.text for each in self._refusals):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def find(self, role, name):
        return self.page.get_by_role(role, name=name, exact=True)

    def heading(self, name):
        return self.find("heading", name)

    def items(self, list_name):
        return self.find("list", list_name).get_by_role("listitem")

    @property
    def tiles(self):
        return self.find("list", "Photos and links").get_by_role("link")

    @property
    def activity(self):
        return self.find("complementary", "Activity")

    def press(self, name):
        self.find("button", name).click()

    def follow(self, name):
        self.find("link", name).click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def enter(self, label, text):
        self.fill(label, text)
        self.page.keyboard.press("Enter")

    def choose(self, group, option):
        self.find("radiogroup", group).get_by_text(option, exact=True).click()

    def flip(self, switch="Share with everyone"):
        self.page.get_by_text(switch, exact=True).click()

    def give_credentials(self, username):
        self.fill("Username", username)
        self.enter("Password", PASSWORD)
        expect(self.heading("Library")).to_be_visible()

    def drop(self, files):
        encoded = {name: base64.b64encode(content).decode() for name, content in files.items()}
        self.page.evaluate(DROP, encoded)

    def pick(self, opener, files):
        with self.page.expect_file_chooser() as chooser:
            opener.click()
        chooser.value.set_files(
            [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
        )

    def add_privately(self, files):
        self.drop(files)
        self.press("Add privately")
        expect(self.tiles).to_have_count(len(files))
        self.press("Dismiss")

    def save_link(self, address, title):
        self.press("Add")
        self.find("menuitem", "A link").click()
        self.fill("Address", address)
        self.enter("Title", title)
        expect(self.find("link", title)).to_be_visible()

    def tag(self, typed):
        self.enter("Add a tag", typed)
        expect(self.items("Tags by weight").filter(has_text=typed.split(",")[0])).to_be_visible()
