"""Search and questions."""
