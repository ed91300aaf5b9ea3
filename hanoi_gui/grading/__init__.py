"""A log, or a batch of them, against its problem."""
