"""What a lesson's page shows, as a function of the table and the link's settings."""
