"""For a module that Pyodide imports at its start, and that nothing here ever uses."""
