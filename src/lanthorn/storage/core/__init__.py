"""The database connection, its schema, and the tables that every request uses."""
