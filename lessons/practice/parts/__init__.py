"""The parts that questions are made of, each with its mark scheme. They work for any game."""
