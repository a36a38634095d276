"""Measures the product's own methods against baselines. See docs/benchmarks.md."""
