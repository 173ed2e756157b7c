"""What all systems share: scenes, commands, events, audiences and the System interface."""
