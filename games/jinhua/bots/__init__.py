"""The bots of Jinhua, one level to a module. None searches: a move takes microseconds."""
