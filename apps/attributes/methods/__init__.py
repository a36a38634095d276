"""How attributes are made from words and learned from labels. See docs/attributes.md."""
