"""Gathering the results of a class from wherever they are, and turning them into marks."""
