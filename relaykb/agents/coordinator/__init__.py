"""What the coordinator looks for."""
