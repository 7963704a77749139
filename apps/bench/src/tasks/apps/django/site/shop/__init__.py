"""A small wholesale shop, run through the stock admin."""
