"""Benchmarks of loading and posing."""
