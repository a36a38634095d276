"""Spellings, meanings, weights and suggestions, with no Django. See docs/tagging.md."""
