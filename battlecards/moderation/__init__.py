"""Reports, the powers of moderators, and the Django admin through which they use them."""
