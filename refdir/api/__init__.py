"""The studies as Python functions, with results made for notebooks."""
