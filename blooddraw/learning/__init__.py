"""Content from YAML, and the questions, marking and progress built on it."""
