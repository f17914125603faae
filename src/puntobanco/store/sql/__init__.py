"""Connections, threads and generic row handling. Nothing here knows a particular table."""
