"""For `pyodide.webloop`. The engine is synchronous, and needs no event loop."""


def _initialize_event_loop() -> None:
    pass
