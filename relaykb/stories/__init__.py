"""Notes in, ranked stories with claims out. It knows no knowledge file."""
