"""The pages that browsers load, and what all of them share."""
