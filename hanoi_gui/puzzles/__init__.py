"""A package for each puzzle, which `catalog` alone imports. `kind` says what each offers."""
