"""Balance reports on players' sets, as stored jobs."""
