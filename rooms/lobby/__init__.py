"""How people come to play each other: rooms, seats, formats, the queue and chat."""
