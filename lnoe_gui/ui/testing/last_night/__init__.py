"""The puppet and the benchmarks of Last Night on Earth."""
