"""Briefs, knowledge files and changes as Markdown, in English and Chinese."""
