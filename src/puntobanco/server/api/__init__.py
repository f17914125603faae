"""The routes under `/api/v1`. They read from the store, and write through the service."""
