"""An encounter's foes and a scene's exits: what their text means, and whether it is valid."""
