"""The scenes that every game shares: menus and dialogs."""
