"""The screens before, between and after a campaign's nights."""
