"""Everything recorded: the log, results and the history API."""
