"""The host's web pages. A tab shows a process on the host, which is an ordinary client of it."""
