"""What an order is. This layer imports from no other."""
