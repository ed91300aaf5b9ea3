"""From anybody's log to a problem and the moves played on it. docs/checking.md tells how.

    text -> finding -> Listing -> posing -> Problem -> playing -> Reading

`kinds.read_log` is the way in, and `model` holds what passes from stage to stage.
"""
