"""What can be done with every card known. `docs/solver.md` explains the method."""
