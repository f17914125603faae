"""A generated video in place of the webcam. A test moves it on, so nothing depends on speed."""

import base64

from playwright.sync_api import expect

from tests.browser.console import open_console
from tests.support.felt import SIZE, felt, jpeg

CAMERA = """
const canvas = Object.assign(document.createElement("canvas"), {width: %d, height: %d});
let picture = null;
const paint = () => canvas.getContext("2d")[picture ? "drawImage" : "fillRect"](
  ...(picture ? [picture] : []), 0, 0, canvas.width, canvas.height);
setInterval(paint, 150);
navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
window.film = async (text) => {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  picture = await createImageBitmap(new Blob([bytes]));
  paint();
};
window.sounds = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) { super(audio, options); sounds.push(options.frequency); }
};
"""
CHIME = 880


class FilmedTable:
    """A console, and the felt under its camera."""

    def __init__(self, visit, room, dealer, **options):
        def with_camera(**more):
            page = visit(**more)
            page.add_init_script(f"{{{CAMERA % SIZE}}}")
            return page

        self.console = open_console(with_camera, room, dealer, **options)
        self.page, self.cards = self.console.page, []
        self.question = self.page.locator(".reader-question")
        self.status = self.page.locator(".reader-controls p")

    def film(self, hand=None):
        self.page.evaluate("film", base64.b64encode(jpeg(felt(*self.cards, hand=hand))).decode())

    def wait(self, frames):
        for _ in range(frames):
            with self.page.expect_response(lambda r: r.url.endswith("/frames") and r.ok):
                pass

    def lay(self, name, x, y=300, angle=0):
        """A hand brings the card in from the top of the picture, and leaves."""
        for way in 0.5, 1:
            self.cards.append((name, x, round(y * way), angle))
            self.film(hand=(x + 50, round(y * way) - 110))
            self.wait(1)
            self.cards.pop()
        self.cards.append((name, x, y, angle))
        self.film()

    def pass_hand_over(self, *places, frames=1):
        for x in places:
            self.film(hand=(x, 290))
            self.wait(frames)
        self.film()

    def drag_area(self, left, right):
        box = self.page.locator(".reader-overlay[data-marking]").bounding_box()
        self.page.mouse.move(box["x"] + box["width"] * left, box["y"] + box["height"] * 0.25)
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + box["width"] * right, box["y"] + box["height"] * 0.9)
        self.page.mouse.up()

    def expect_question(self, title):
        expect(self.question.get_by_role("heading")).to_have_text(title)

    def chimes(self):
        return self.page.evaluate("sounds").count(CHIME)
