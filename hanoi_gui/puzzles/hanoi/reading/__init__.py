"""From anybody's Hanoi log to a problem and the moves played on it. docs/checking.md tells how.

`reader` joins the stages, and `listing` holds what passes between them:

    text       takes single lines apart
    wordings   finds how the moves are worded
    lists      finds the one list of moves that counts, as a `Listing`
    problem    settles the problem, and plays the moves up to the first illegal one
"""
