"""What each tap does. A command takes the state and the store, and names no element."""

# The modules that jobs load first, for `steps.loading`. Each comes after those that it imports.
REACH = "solver.boards", "solver.reach"
SOLVER = *REACH, "solver.scoring", "solver.solutions"
COACH = "coach.features", "coach.evaluation", "coach.endgame", "coach.weighing"
