"""The parts of the reference screen."""
