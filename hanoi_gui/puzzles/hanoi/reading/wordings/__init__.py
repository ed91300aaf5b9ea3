"""Finds how a log words its moves: by a template, a header, or the shape of its lines."""
