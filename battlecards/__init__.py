"""The site: settings, URLs, pages and the `serve` command."""
