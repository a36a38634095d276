"""Interests, their trends and the feed, with no Django. See docs/interests.md."""
