"""The pages Teach and Join, and the button that adds to a plan."""
