"""The database, the answer cache and the files on disk. All SQL is here."""
