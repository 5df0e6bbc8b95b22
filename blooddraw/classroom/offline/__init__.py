"""A class with no network: lesson codes, a plan run on one machine, and what is handed in."""
