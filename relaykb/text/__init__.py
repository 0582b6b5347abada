"""Pure functions over text: passages, quantities, names, identifiers and dates."""
