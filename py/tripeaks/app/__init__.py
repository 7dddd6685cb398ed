"""What the page shows and keeps. Start reading at `api.py`."""
