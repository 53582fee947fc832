"""PostgreSQL: the journal and the rota."""
