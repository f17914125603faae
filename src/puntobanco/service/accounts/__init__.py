"""Users, their passwords and their credits. `AccountService` is the way in for routes."""
