"""The shapes that the API, the socket and `--json` share."""
