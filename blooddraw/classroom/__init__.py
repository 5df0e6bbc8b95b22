"""A class: its host, plans, codes, rosters and marks."""
