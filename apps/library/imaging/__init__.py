"""From a photo's bytes to pixels and facts. Nothing here knows Django."""
