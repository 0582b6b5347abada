"""The Markdown under `organized/`: written from the tables, and read back where a person has edited it."""
