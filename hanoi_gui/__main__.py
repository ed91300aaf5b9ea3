"""`python -m hanoi_gui` opens the window."""

from hanoi_gui.ui.app import main

if __name__ == "__main__":
    main()
