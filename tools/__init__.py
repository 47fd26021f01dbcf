"""Scripts that make the art, the sound and the screenshots."""
