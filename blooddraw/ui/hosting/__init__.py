"""The parts of the teacher's screens."""
