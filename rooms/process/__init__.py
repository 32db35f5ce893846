"""What a server process needs to share a database with others, and to die at any time."""
