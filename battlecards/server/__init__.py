"""What `serve` is made of: start-up checks, the database's migration and daphne."""
