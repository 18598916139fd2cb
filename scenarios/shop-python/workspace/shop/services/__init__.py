"""What the shop can do with an order."""
