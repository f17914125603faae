"""Who may come in: users, their names, their passes, and invitations."""
