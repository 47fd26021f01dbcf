"""Places, and what lies in them."""
