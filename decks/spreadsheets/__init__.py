"""Sets as spreadsheets. `importing.read` is the way in, and `exporting` the way out."""
