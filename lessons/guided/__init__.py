"""The format of the guided lessons. Each lesson's own screens are in `course/<slug>/guided.py`."""
