"""HTTP and the socket. It reads from the store, writes through the service, and decides nothing."""
