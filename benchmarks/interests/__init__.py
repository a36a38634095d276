"""The parts of the `interests` benchmark. See docs/interests.md."""
