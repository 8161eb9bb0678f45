"""What a tap, a drag or a key means."""
