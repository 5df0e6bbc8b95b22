"""A table and a lesson as one student meets them, whatever the front end."""
