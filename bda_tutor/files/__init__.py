"""Files in and out: text, YAML, spreadsheets, and the typed fields read from them."""
