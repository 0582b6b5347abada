"""What a shift does: extract, route, relate, rank, write and propose."""
