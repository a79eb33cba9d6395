"""Building snapshots: from a recipe to certified tasks, their exports and their manifest."""
