"""A module for each benchmark, named after it, with `run(data: Path) -> dict[str, float]`."""
