"""What `build.py` does. Start reading at `site.py`."""
