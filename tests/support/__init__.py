"""What tests and tools drive the game with: a page in memory, a browser, a server, players."""
