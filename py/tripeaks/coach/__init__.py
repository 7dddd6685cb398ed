"""What is wise, knowing only what a player has seen. `docs/coach.md` explains the method."""
