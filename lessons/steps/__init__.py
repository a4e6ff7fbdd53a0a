"""Steps of explanation that several lessons share."""
