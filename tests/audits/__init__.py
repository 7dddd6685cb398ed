"""Long checks. The tests run a little of each, and `python3 build.py tool NAME` all of it."""
