class RefdirError(ValueError):
    """A problem that the user can fix. The command line prints its message and exits 2."""
