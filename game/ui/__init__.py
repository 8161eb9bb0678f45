"""What input means, what is shown and what is said. No browser is needed to run any of it."""
