"""Ranking by evidence. Arrays in, arrays out; nothing here knows Django."""
