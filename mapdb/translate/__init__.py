"""Translation between the two module models."""
