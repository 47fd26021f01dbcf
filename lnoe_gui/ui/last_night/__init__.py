"""The screens of Last Night on Earth."""
