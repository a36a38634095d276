"""Writes encoder_reference.npz: what the `transformers` implementation makes of fixed inputs.

Run it in an environment of its own, with torch, transformers, pillow and scikit-learn:

    python tests/vision/make_reference.py [MODEL_FOLDER]
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from sklearn.datasets import load_sample_images

REFERENCE = Path(__file__).with_name("encoder_reference.npz")

TEXTS = [
    "A Chinese temple beside a lake",
    "an orange flower",
    "a red circle and a blue square",
    "Ein Fahrrad lehnt an der Kirchentür",
    "湖边的寺庙",
    "زهرة برتقالية 🌼",
    "",
    "a very long caption that goes on and on, " * 20,
]


def pictures():
    shapes = Image.new("RGB", (300, 170), "white")
    draw = ImageDraw.Draw(shapes)
    draw.ellipse((20, 30, 130, 140), fill="red")
    draw.rectangle((170, 30, 280, 140), fill="blue")
    return [*map(Image.fromarray, load_sample_images().images), shapes]


def main(source="google/siglip2-base-patch16-224"):
    from transformers import AutoModel, AutoProcessor

    inputs = AutoProcessor.from_pretrained(source)(
        images=pictures(),
        text=[text.lower() for text in TEXTS],  # As in the model's training.
        padding="max_length",
        max_length=64,
        truncation=True,
        return_tensors="pt",
    )
    model = AutoModel.from_pretrained(source).requires_grad_(False)
    output = model(input_ids=inputs["input_ids"], pixel_values=inputs["pixel_values"])
    np.savez(
        REFERENCE,
        images=output.image_embeds.numpy(),
        texts=output.text_embeds.numpy(),
        logits=output.logits_per_image.numpy(),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
