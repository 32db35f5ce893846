"""Everything live: sockets, rooms, turns and clocks."""
