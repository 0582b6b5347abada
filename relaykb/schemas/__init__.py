"""The types that cross a boundary, and the settings."""
