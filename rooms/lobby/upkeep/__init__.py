"""What the server does to rooms by itself, as time passes and people vanish."""
