"""What the sockets are sent after a commit, and how it reaches each of them."""
