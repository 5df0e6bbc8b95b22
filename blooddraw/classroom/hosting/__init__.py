"""The teacher's side of a class: its state, its file, its tables and its server."""
