"""The class database: its tables, their migrations, and the connection."""
