"""What every puzzle shares: rules, plans, solutions and the history of a game."""
