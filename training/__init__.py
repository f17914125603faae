"""Makes the card reader's model from generated pictures. See docs/reader-model.md."""
