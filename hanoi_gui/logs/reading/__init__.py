"""From anybody's log to a problem and the moves played on it. docs/checking.md tells how.

`kinds.read_log` is the way in, and `model` holds what passes from stage to stage:

    text       cleans the text, and takes single lines apart
    wordings   finds how the moves are worded
    lists      finds the one list of moves that counts, as a `Listing`
    problem    settles the problem, and plays the moves up to the first illegal one

`hanoi` joins these into a `Reading`. `simple` reads the other puzzles, and `own` our JSON.
"""
