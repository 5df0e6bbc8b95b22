"""Worksheets, cards and reports as print-ready HTML."""
