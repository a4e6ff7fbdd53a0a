"""All that a learner reads or types. Internal: only `solver` and the command are public."""
