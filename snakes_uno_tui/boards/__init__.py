"""Reading, writing, generating and measuring boards."""
