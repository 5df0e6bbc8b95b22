"""One module for each screen, beside its style sheet."""
