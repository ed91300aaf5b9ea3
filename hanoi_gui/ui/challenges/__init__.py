"""The Challenges menu: set distances, the ladder, personal bests and problem sets."""
