"""The release. The build reads it from here, and saves record it."""

__version__ = "0.3.0"
