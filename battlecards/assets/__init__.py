"""Static files, with no build step: versioned, compressed and preloaded as they are served."""
