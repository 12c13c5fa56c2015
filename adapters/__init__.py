"""The way out: foreign formats in, domain types out."""
