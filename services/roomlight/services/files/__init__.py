"""Maps and estimates as files."""
