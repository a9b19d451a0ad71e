"""Tool calls: their syntax, their schemas and the rules over them."""
