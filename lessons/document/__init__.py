"""The format that all working is written in: text, equations, tables and pictures."""
