"""One module a topic, each turning the solver's records into steps."""
