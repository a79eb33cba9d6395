"""What the assistant says and thinks in a transcript, for every kind of task."""
