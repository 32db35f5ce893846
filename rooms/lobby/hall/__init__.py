"""Finding somebody to play, and talking: the list of rooms, the queue and chat."""
