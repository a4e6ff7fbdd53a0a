"""Questions to practise on, and their marking."""
