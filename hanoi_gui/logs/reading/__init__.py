"""What every puzzle’s reader builds on. `model` has what goes in and what comes out."""
