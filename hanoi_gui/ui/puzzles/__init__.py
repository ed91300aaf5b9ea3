"""For each kind of puzzle, a package with its `scene.Scene` and its `form.Form`."""
