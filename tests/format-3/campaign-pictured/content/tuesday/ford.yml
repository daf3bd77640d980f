kind: place
name: The Ford
picture: ford.png
