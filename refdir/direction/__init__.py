"""Finding, validating and storing the refusal direction."""
