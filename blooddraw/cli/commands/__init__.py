"""One module for each command.

A module defines `register(commands)`, which calls `add_command`. `--help` imports every
module here, so anything heavy is imported inside the function that runs the command.
"""
