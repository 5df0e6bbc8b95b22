"""Settings, students and saved games on disk."""
