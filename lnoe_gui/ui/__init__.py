"""The window and all that is seen or heard in it. No rule is decided here."""
