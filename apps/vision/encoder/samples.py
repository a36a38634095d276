"""Pictures and texts that every installation has, to tune int8 on and to check it with."""

from PIL import Image, ImageDraw, ImageOps
from sklearn.datasets import load_sample_images

TUNING_TEXTS = (
    "dog",
    "formal",
    "a photo of a wedding.",
    "two children building a sandcastle on the beach at sunset",
    "black leather boots with high heels",
    "Straßenbahn im Schnee",
    "un marché aux fleurs, tôt le matin",
    "夜の東京タワー",
    "старый деревянный дом",
    "How to repair a bicycle chain: 7 steps, with pictures and a list of the tools you need",
)
CHECK_TEXTS = (
    "cat",
    "a photo of something shiny.",
    "an old stone bridge over a river in the fog",
    "cumpleaños de la abuela",
    "山上的寺庙",
    "Annual report 2019 (PDF)",
)


def tuning_pictures() -> list[Image.Image]:
    temple, flower = _photos()
    return [
        temple,
        flower,
        temple.crop((60, 100, 330, 400)),
        ImageOps.grayscale(temple.crop((300, 150, 640, 427))),
        _on_white(flower.crop((170, 80, 470, 380))),
        _poster(),
    ]


def check_pictures() -> list[Image.Image]:
    temple, flower = _photos()
    return [
        ImageOps.mirror(temple.crop((0, 0, 420, 427))),
        temple.crop((320, 0, 640, 320)),
        ImageOps.mirror(flower.crop((120, 40, 520, 400))),
        flower.crop((0, 120, 400, 427)),
        _on_white(temple.crop((80, 20, 340, 330))),
    ]


def _photos() -> list[Image.Image]:
    return [Image.fromarray(pixels) for pixels in load_sample_images().images]


def _on_white(picture: Image.Image) -> Image.Image:
    """Like a product shot, whose flat background is the hardest case for int8."""
    page = Image.new("RGB", (400, 400), "white")
    page.paste(picture.resize((200, 200)), (100, 120))
    return page


def _poster() -> Image.Image:
    poster = Image.new("RGB", (320, 320), "ivory")
    draw = ImageDraw.Draw(poster)
    for index, colour in enumerate(("navy", "crimson", "gold", "seagreen")):
        left = 20 + 70 * index
        draw.ellipse((left, 170 + 15 * index, left + 80, 250 + 15 * index), fill=colour)
    draw.text((20, 30), "Summer fair\nJune 21", fill="black", font_size=44)
    return poster
