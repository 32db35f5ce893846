"""Benchmarks and fault runs. They use loopback only, and stop by themselves."""
