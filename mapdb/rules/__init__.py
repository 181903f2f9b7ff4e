"""The rule language, which the tables, the generator and the translator share. See docs/rules.md."""
