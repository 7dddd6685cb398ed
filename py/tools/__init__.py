"""Benchmarks, screenshots and training. Run one with `python3 build.py tool NAME`."""
