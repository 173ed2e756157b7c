"""What a scene is made of, and the events that tell how it changed."""
