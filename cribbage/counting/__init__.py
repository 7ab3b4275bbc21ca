"""What is in a count, how it goes wrong, and the words for both. For the table and for learning."""
