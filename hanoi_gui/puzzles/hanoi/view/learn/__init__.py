"""The Learn views: each puts controls around a diagram."""
