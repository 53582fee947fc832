"""PostgreSQL: the journal, the rota, patients, agenda intents and call-backs."""
