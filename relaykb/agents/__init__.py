"""The judgement: what a note claims, what is new, and what a person should be told."""
