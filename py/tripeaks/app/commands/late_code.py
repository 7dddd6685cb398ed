"""The modules that jobs load first, for `steps.loading`. Each comes after those that it imports."""

REACH = "analysis.boards", "analysis.reach"
SOLVER = *REACH, "analysis.scoring", "analysis.solver"
COACH = "coach.features", "coach.evaluation", "coach.endgame", "coach.weighing"
