"""What is kept on disk: records, settings and board files."""
