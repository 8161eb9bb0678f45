"""Games as they are played and saved."""
