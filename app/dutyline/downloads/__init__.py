"""Models and programs that are fetched once and kept in the cache."""
