"""The Qt parts that every puzzle’s view builds on. None knows a puzzle."""
