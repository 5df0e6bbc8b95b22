"""One module for each command.

A module defines `register(commands)`, which calls `add_command`. Every module here is imported
at each start, so anything heavy is imported inside the function that runs the command.
"""
