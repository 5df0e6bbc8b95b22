"""The card table: what is on it, how each part is drawn, and how moves are acted out."""
