"""What is done to partners, and what they do: launches and transfers."""
