"""The back office's queries. Lists are paged by key, so a late page costs what the first does."""
