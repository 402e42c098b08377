"""What `hard` and the review think of a position: features of it, and the trained network that reads them."""
