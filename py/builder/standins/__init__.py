"""Stand-ins for parts of Pyodide that the game never uses. See `bytecode.REPLACED`."""
