"""Moves going out: any range of any plan, in any format, in constant memory."""
