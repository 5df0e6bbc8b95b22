"""What the lesson screen is made of: pictures, and a pad of controls for each kind of task."""
