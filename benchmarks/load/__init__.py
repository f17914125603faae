"""A real server under load, over real sockets on loopback. Run `python -m benchmarks.load`."""
