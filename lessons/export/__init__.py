"""What leaves the app: JSON, handouts and worksheets."""
