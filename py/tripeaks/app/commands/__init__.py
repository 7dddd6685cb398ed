"""What each tap does. A command takes the state and the store, and names no element."""

# The modules that jobs load first, for `steps.loading`. Each comes after those that it imports.
REACH = "analysis.boards", "analysis.reach"
SOLVER = *REACH, "analysis.scoring", "analysis.solver"
COACH = "coach.features", "coach.evaluation", "coach.endgame", "coach.weighing"
