"""The methods that a student carries out by hand."""
