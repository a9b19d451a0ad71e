"""Loading, prompting, reading and editing a chat model."""
