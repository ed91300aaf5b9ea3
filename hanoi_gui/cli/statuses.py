"""The exit statuses of `hanoi`."""

NEGATIVE_ANSWER = 1
BAD_INPUT = 2
INTERRUPTED = 130
